/* A thermograph from those of the canonical options, and that of a sum beside its parts'. */
#include "explain/moves.h"
#include "explain/plot.h"
#include "explain/topics.h"
#include "value/kind.h"
#include "value/sorting.h"

enum { MOST_WALLS_A_SIDE = 6, MOST_PLOTS = 5 };

typedef struct {
    Script *script;
    Value g;
    Options options[2];
    Dyadic mean, temperature, ceiling;
} Building;

static Easel begin(const Building *building, WorkingStepKind kind, const Wording *sentence)
{
    script_step(building->script, kind, PICTURE_PLOTS, sentence);
    return easel_open(building->script, NULL, building->mean, building->ceiling);
}

static void trace_options(const Building *building, const Easel *easel, TraceKind kind,
                          Emphasis emphasis)
{
    Script *script = building->script;
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options options = building->options[player];
        int slope = kind == TRACE_OPTION ? 0 : player == LEFT ? -1 : 1;
        for (size_t i = 0; i < options.count && i < MOST_WALLS_A_SIDE; i++) {
            Wall wall = value_thermograph(script->store, options.at[i])->walls[opponent_of(player)];
            easel_trace(easel, kind, player, emphasis,
                        emphasis == EMPHASIS_FAINT ? NULL : phrase_value(script, options.at[i]),
                        wall_corners(script, wall, slope, building->ceiling));
            if (emphasis != EMPHASIS_FAINT)
                script_claim_wall(script, opponent_of(player), options.at[i],
                                  kind == TRACE_OPTION ? DYADIC_ZERO : building->temperature);
        }
    }
}

static void trace_scaffolds(const Building *building, const Easel *easel, Emphasis emphasis)
{
    for (Player player = LEFT; player <= RIGHT; player++)
        easel_trace(easel, TRACE_SCAFFOLD, player, emphasis, NULL,
                    scaffold_corners(building->script, building->options[player], player,
                                     building->ceiling));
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
    Easel easel =
        begin(building, STEP_START,
              phrase(script,
                     _("In canonical form $G = {1}$. After a move it is the other player’s turn, "
                       "so draw the right walls of Blue’s options and the left walls of Red’s."),
                     phrase_braces(script, building->options[LEFT], building->options[RIGHT])));
    trace_options(building, &easel, TRACE_OPTION, EMPHASIS_PLAIN);
    script_claim_value(script, script->subject, building->g);

    easel = begin(building, STEP_REASON,
                  phrase(script, _("At temperature $t$ each move is taxed $t$: subtract $t$ from "
                                   "the walls of Blue’s options, and add $t$ to those of Red’s.")));
    trace_options(building, &easel, TRACE_OPTION, EMPHASIS_FAINT);
    trace_options(building, &easel, TRACE_TAXED, EMPHASIS_PLAIN);
}

static void show_scaffolds(const Building *building)
{
    Script *script = building->script;
    Easel easel = begin(
        building, STEP_REASON,
        phrase(script,
               _("At each temperature a player takes the best taxed wall. That gives two "
                 "scaffolds, which start from the stops: Blue’s from {1} and Red’s from {2}."),
               phrase_number(script, value_stop(script->store, building->g, LEFT)),
               phrase_number(script, value_stop(script->store, building->g, RIGHT))));
    trace_options(building, &easel, TRACE_TAXED, EMPHASIS_FAINT);
    trace_scaffolds(building, &easel, EMPHASIS_PLAIN);
    script_claim_wall(script, LEFT, building->g, DYADIC_ZERO);
    script_claim_wall(script, RIGHT, building->g, DYADIC_ZERO);

    easel = begin(building, STEP_REASON,
                  phrase(script,
                         _("The scaffolds first meet at $t = {1}$, where both stand at {2}: with "
                           "any higher tax, neither player would want to move."),
                         phrase_number(script, building->temperature),
                         phrase_number(script, building->mean)));
    trace_scaffolds(building, &easel, EMPHASIS_PLAIN);
    easel_meeting(&easel, building->g);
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
    building.ceiling = plot_ceiling(script, value_list_options(&shown));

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
    Easel easel = begin(&building, STEP_RESULT,
                        phrase(script, pattern, phrase_number(script, building.mean),
                               phrase_number(script, building.temperature)));
    if (has_scaffolds)
        trace_scaffolds(&building, &easel, EMPHASIS_FAINT);
    easel_thermograph(&easel, g, EMPHASIS_CHOSEN);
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
    Dyadic ceiling = plot_ceiling(script, value_list_options(&games));
    for (int i = 0; i < parts->count; i++) {
        const Sum *part = script_alone(script, parts->parts[i]);
        const Wording *title = phrase(script, _("Part {1}"), phrase_count(script, i + 1));
        claim_mast(script, part, games.at[i]);
        script_link(script, LINK_OPTION,
                    phrase(script, _("Build that of part {1}"), phrase_count(script, i + 1)),
                    script_inquiry(script, WHY_THERMOGRAPH, part));
        if (i < MOST_PLOTS) {
            Easel easel = easel_open(script, title, value_mean(store, games.at[i]), ceiling);
            easel_thermograph(&easel, games.at[i], EMPHASIS_PLAIN);
        }
    }
    Easel easel =
        easel_open(script, phrase_text(script, _("The whole")), value_mean(store, g), ceiling);
    easel_thermograph(&easel, g, EMPHASIS_CHOSEN);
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
