/* A thermograph from those of the canonical options, and that of a sum beside its parts'. */
#include "explain/moves.h"
#include "explain/plot.h"
#include "explain/topics.h"
#include "value/kind.h"
#include "value/sorting.h"

enum { MOST_WALLS_A_SIDE = 6, MOST_PLOTS = 5 };

#define LEAST_HALF_WIDTH 0.25 /* of a plot, whose height is 1 */

/* Scaffolds */

static Wall facing_wall(Script *script, Value option, Player player)
{
    return value_thermograph(script->store, option)->walls[opponent_of(player)];
}

static Dyadic scaffold_at(Script *script, Options options, Player player, Dyadic t)
{
    Dyadic best = DYADIC_ZERO;
    for (size_t i = 0; i < options.count && budget_tick(script->budget); i++) {
        Dyadic x = wall_at(script->pool, facing_wall(script, options.at[i], player), t);
        x = (player == LEFT ? dyadic_subtract : dyadic_add)(script->pool, x, t);
        if (i == 0 || dyadic_less(best, x) == (player == LEFT))
            best = x;
    }
    return best;
}

/* The lowest corner of any option that is above t, or else `top`. */
static Dyadic next_level(Script *script, Options options, Player player, Dyadic t, Dyadic top)
{
    for (size_t i = 0; i < options.count; i++) {
        Wall wall = facing_wall(script, options.at[i], player);
        for (size_t k = 0; k < wall.count; k++)
            if (dyadic_less(t, wall.corners[k].t) && dyadic_less(wall.corners[k].t, top))
                top = wall.corners[k].t;
    }
    return top;
}

/* Goes on in the same direction without a corner, where it can. */
static void extend(GArray *corners, Dyadic t, Dyadic x)
{
    if (corners->len >= 2) {
        const Corner *last = &g_array_index(corners, Corner, corners->len - 1);
        if (dyadic_equal(last[-1].x, last->x) == dyadic_equal(last->x, x))
            g_array_set_size(corners, corners->len - 1);
    }
    g_array_append_vals(corners, &(Corner){t, x}, 1);
}

/* The best for the player, from t = 0 to `top`, of the options' facing walls less the tax.
 * Between two levels each taxed wall is diagonal or vertical, so the best of them is diagonal
 * first and vertical after. */
static GArray *scaffold_corners(Script *script, Options options, Player player, Dyadic top)
{
    DyadicPool *pool = script->pool;
    GArray *corners = g_array_new(false, false, sizeof(Corner));
    Dyadic t = DYADIC_ZERO, x = scaffold_at(script, options, player, t);
    g_array_append_vals(corners, &(Corner){t, x}, 1);
    while (dyadic_less(t, top) && !budget_halted(script->budget)) {
        Dyadic next_t = next_level(script, options, player, t, top);
        Dyadic next_x = scaffold_at(script, options, player, next_t);
        Dyadic bend = dyadic_add(pool, t,
                                 player == LEFT ? dyadic_subtract(pool, x, next_x)
                                                : dyadic_subtract(pool, next_x, x));
        if (dyadic_less(t, bend) && dyadic_less(bend, next_t))
            extend(corners, bend, next_x);
        extend(corners, next_t, next_x);
        t = next_t;
        x = next_x;
    }
    return corners;
}

/* Plots */

/* Adds one to the step's picture. The title may be NULL. */
static WallPlot *add_plot(Script *script, const PlotScale *scale, const Wording *title)
{
    GArray *plots = script->picture->plots;
    WallPlot plot = plot_make(scale);
    plot.title = phrase_label(title);
    g_array_append_val(plots, plot);
    return &g_array_index(plots, WallPlot, plots->len - 1);
}

/* Gives one frame to all the plots of the steps from `first` on. */
static void plots_share_frame(Script *script, unsigned first)
{
    g_autoptr(GPtrArray) plots = g_ptr_array_new();
    double least = -LEAST_HALF_WIDTH, most = LEAST_HALF_WIDTH;
    for (unsigned i = first; i < script->steps->len; i++) {
        GArray *of_step = ((WorkingStep *)script->steps->pdata[i])->picture->plots;
        for (unsigned k = 0; k < of_step->len; k++) {
            WallPlot *plot = &g_array_index(of_step, WallPlot, k);
            least = MIN(least, plot->least_x);
            most = MAX(most, plot->most_x);
            g_ptr_array_add(plots, plot);
        }
    }
    for (unsigned i = 0; i < plots->len; i++) {
        WallPlot *plot = plots->pdata[i];
        plot->least_x = least;
        plot->most_x = most;
    }
}

/* Steps */

typedef struct {
    Script *script;
    Value g;
    Options options[2];
    Dyadic mean, temperature;
    PlotScale scale;
} Building;

static WallPlot *begin(const Building *building, WorkingStepKind kind, const Wording *sentence)
{
    script_step(building->script, kind, PICTURE_PLOTS, sentence);
    return add_plot(building->script, &building->scale, NULL);
}

static void trace_options(const Building *building, WallPlot *plot, TraceKind kind,
                          Emphasis emphasis)
{
    Script *script = building->script;
    const PlotScale *scale = &building->scale;
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options options = building->options[player];
        int slope = kind == TRACE_OPTION ? 0 : player == LEFT ? -1 : 1;
        for (size_t i = 0; i < options.count && i < MOST_WALLS_A_SIDE; i++) {
            PlotTrace trace = {.kind = kind, .player = player, .emphasis = emphasis};
            if (emphasis != EMPHASIS_FAINT) {
                trace.label = phrase_label(phrase_value(script, options.at[i]));
                script_claim_wall(script, opponent_of(player), options.at[i],
                                  kind == TRACE_OPTION ? DYADIC_ZERO : building->temperature);
            }
            Wall wall = facing_wall(script, options.at[i], player);
            plot_add_trace(plot, scale, trace, wall_corners(scale, wall, slope, scale->ceiling));
        }
    }
}

static void trace_scaffolds(const Building *building, WallPlot *plot, Emphasis emphasis)
{
    for (Player player = LEFT; player <= RIGHT; player++)
        plot_add_trace(plot, &building->scale,
                       (PlotTrace){.kind = TRACE_SCAFFOLD, .player = player, .emphasis = emphasis},
                       scaffold_corners(building->script, building->options[player], player,
                                        building->scale.ceiling));
}

static void claim_mast(Script *script, const Sum *sum, Value g)
{
    script_claim(script, CLAIM_MEAN, LEFT, sum,
                 script_number(script, value_mean(script->store, g)));
    script_claim(script, CLAIM_TEMPERATURE, LEFT, sum,
                 script_number(script, value_temperature(script->store, g)));
}

static void show_walls_and_tax(const Building *building)
{
    Script *script = building->script;
    WallPlot *plot =
        begin(building, STEP_START,
              phrase(script,
                     _("In canonical form $G = {1}$. After a move it is the other player’s turn, "
                       "so draw the right walls of Blue’s options and the left walls of Red’s."),
                     phrase_braces(script, building->options[LEFT], building->options[RIGHT])));
    trace_options(building, plot, TRACE_OPTION, EMPHASIS_PLAIN);
    script_claim_value(script, script->subject, building->g);

    plot = begin(building, STEP_REASON,
                 phrase(script, _("At temperature $t$ each move is taxed $t$: subtract $t$ from "
                                  "the walls of Blue’s options, and add $t$ to those of Red’s.")));
    trace_options(building, plot, TRACE_OPTION, EMPHASIS_FAINT);
    trace_options(building, plot, TRACE_TAXED, EMPHASIS_PLAIN);
}

static void show_scaffolds(const Building *building)
{
    Script *script = building->script;
    WallPlot *plot = begin(
        building, STEP_REASON,
        phrase(script,
               _("At each temperature a player takes the best taxed wall. That gives two "
                 "scaffolds, which start from the stops: Blue’s from {1} and Red’s from {2}."),
               phrase_number(script, value_stop(script->store, building->g, LEFT)),
               phrase_number(script, value_stop(script->store, building->g, RIGHT))));
    trace_options(building, plot, TRACE_TAXED, EMPHASIS_FAINT);
    trace_scaffolds(building, plot, EMPHASIS_PLAIN);
    script_claim_wall(script, LEFT, building->g, DYADIC_ZERO);
    script_claim_wall(script, RIGHT, building->g, DYADIC_ZERO);

    plot = begin(building, STEP_REASON,
                 phrase(script,
                        _("The scaffolds first meet at $t = {1}$, where both stand at {2}: with "
                          "any higher tax, neither player would want to move."),
                        phrase_number(script, building->temperature),
                        phrase_number(script, building->mean)));
    trace_scaffolds(building, plot, EMPHASIS_PLAIN);
    GArray *meeting = g_array_new(false, false, sizeof(Corner));
    g_array_append_vals(meeting, &(Corner){building->temperature, building->mean}, 1);
    plot_add_trace(plot, &building->scale,
                   (PlotTrace){.kind = TRACE_MEETING, .emphasis = EMPHASIS_CHOSEN}, meeting);
    script_claim_wall(script, LEFT, building->g, building->temperature);
    script_claim_wall(script, RIGHT, building->g, building->temperature);
}

static void build(Script *script, Value g)
{
    Store *store = script->store;
    Building building = {.script = script,
                         .g = g,
                         .mean = value_mean(store, g),
                         .temperature = value_temperature(store, g)};
    VALUE_LIST(shown);
    value_list_add(&shown, g);
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options *options = &building.options[player];
        *options =
            is_large_nimber(store, g) ? (Options){NULL, 0} : value_sorted_options(store, g, player);
        for (size_t i = 0; i < options->count && i < MOST_WALLS_A_SIDE; i++)
            value_list_add(&shown, options->at[i]);
    }
    building.scale = plot_scale(store, value_list_options(&shown), phrase_most_characters(script));

    const char *pattern;
    bool has_scaffolds = !value_is_number(store, g) && !is_large_nimber(store, g);
    if (has_scaffolds) {
        show_walls_and_tax(&building);
        show_scaffolds(&building);
        pattern = _("Below that point the scaffolds are the walls, and above it rises the mast: "
                    "the mean is {1} and the temperature is {2}.");
    } else if (value_is_number(store, g)) {
        pattern = _("$G$ is the number {1}, in which nobody wants to move, so its thermograph is a "
                    "bare mast: the mean is {1} and the temperature is {2}.");
    } else {
        pattern = _("$G$ is a nimber away from the number {1}, so any tax at all leaves a bare "
                    "mast: the mean is {1} and the temperature is {2}.");
    }
    WallPlot *plot = begin(&building, STEP_RESULT,
                           phrase(script, pattern, phrase_number(script, building.mean),
                                  phrase_number(script, building.temperature)));
    if (has_scaffolds)
        trace_scaffolds(&building, plot, EMPHASIS_FAINT);
    plot_add_thermograph(plot, &building.scale, g, EMPHASIS_CHOSEN);
    claim_mast(script, script->subject, g);
    plots_share_frame(script, 0);
}

static void show_parts(Script *script, const Sum *parts, Value g)
{
    Store *store = script->store;
    VALUE_LIST(games);
    VALUE_LIST(means);
    VALUE_LIST(temperatures);
    for (int i = 0; i < parts->count; i++) {
        Value part = solver_value(script->solver, parts->parts[i]);
        value_list_add(&games, part);
        value_list_add(&means, value_from_number(store, value_mean(store, part)));
        value_list_add(&temperatures, value_from_number(store, value_temperature(store, part)));
    }
    script_step(script, STEP_REASON, PICTURE_PLOTS,
                phrase(script,
                       _("The means of the parts add up: ${1} = {2}$. Their temperatures ({3}) do "
                         "not: the whole, at {4}, is never hotter than its hottest part."),
                       phrase_addition(script, value_list_options(&means)),
                       phrase_number(script, value_mean(store, g)),
                       phrase_values(script, value_list_options(&temperatures)),
                       phrase_number(script, value_temperature(store, g))));
    PlotScale scale = plot_scale(store, value_list_options(&games), phrase_most_characters(script));
    for (int i = 0; i < parts->count; i++) {
        const Sum *part = script_alone(script, parts->parts[i]);
        const Wording *title = phrase(script, _("Part {1}"), phrase_count(script, i + 1));
        claim_mast(script, part, games.at[i]);
        script_link(script, LINK_OPTION,
                    phrase(script, _("Build that of part {1}"), phrase_count(script, i + 1)),
                    script_inquiry(script, WHY_THERMOGRAPH, part));
        if (i < MOST_PLOTS) {
            scale.origin = value_mean(store, games.at[i]);
            plot_add_thermograph(add_plot(script, &scale, title), &scale, games.at[i],
                                 EMPHASIS_PLAIN);
        }
    }
    scale.origin = value_mean(store, g);
    plot_add_thermograph(add_plot(script, &scale, phrase_text(script, _("The whole"))), &scale, g,
                         EMPHASIS_CHOSEN);
    plots_share_frame(script, script->steps->len - 1);
}

void explain_thermograph(Script *script)
{
    Value g = script_value(script, script->subject);
    build(script, g);
    const Sum *parts = script_parts(script);
    if (parts->count >= 2 && parts->count <= MOST_PARTS_SHOWN)
        show_parts(script, parts, g);
}
