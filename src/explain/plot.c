#include "explain/plot.h"

#define LEAST_HALF_WIDTH 0.25 /* of a plot, whose height is 1 */

static GArray *corners_new(void)
{
    return g_array_new(false, false, sizeof(Corner));
}

static void add_corner(GArray *corners, Dyadic t, Dyadic x)
{
    g_array_append_vals(corners, &(Corner){t, x}, 1);
}

static Dyadic slanted(DyadicPool *pool, Wall wall, int slope, Dyadic t)
{
    return dyadic_add(pool, wall_at(pool, wall, t), dyadic_multiply(pool, DYADIC_INT(slope), t));
}

GArray *wall_corners(Script *script, Wall wall, int slope, Dyadic top)
{
    GArray *corners = corners_new();
    add_corner(corners, DYADIC_ZERO, wall_at(script->pool, wall, DYADIC_ZERO));
    for (size_t i = 0; i < wall.count; i++) {
        Dyadic t = wall.corners[i].t;
        if (dyadic_sign(t) > 0 && dyadic_less(t, top))
            add_corner(corners, t, slanted(script->pool, wall, slope, t));
    }
    if (dyadic_sign(top) > 0)
        add_corner(corners, top, slanted(script->pool, wall, slope, top));
    return corners;
}

static Wall facing_wall(Script *script, Value option, Player player)
{
    return value_thermograph(script->store, option)->walls[opponent_of(player)];
}

static Dyadic scaffold_at(Script *script, Options options, Player player, Dyadic t)
{
    Dyadic best = DYADIC_ZERO;
    for (size_t i = 0; i < options.count && budget_tick(script->budget); i++) {
        Dyadic x = slanted(script->pool, facing_wall(script, options.at[i], player),
                           player == LEFT ? -1 : 1, t);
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
    add_corner(corners, t, x);
}

/* Between two levels each taxed wall is diagonal or vertical, so the best of them is diagonal
 * first and vertical after. */
GArray *scaffold_corners(Script *script, Options options, Player player, Dyadic top)
{
    DyadicPool *pool = script->pool;
    GArray *corners = corners_new();
    Dyadic t = DYADIC_ZERO, x = scaffold_at(script, options, player, t);
    add_corner(corners, t, x);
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

Dyadic plot_ceiling(Script *script, Options games)
{
    Dyadic hottest = DYADIC_ZERO;
    for (size_t i = 0; i < games.count; i++)
        hottest = dyadic_max(hottest, value_temperature(script->store, games.at[i]));
    if (dyadic_is_zero(hottest))
        return DYADIC_ONE;
    return dyadic_add(script->pool, hottest, dyadic_shift(script->pool, hottest, -2));
}

static void clear_point(void *data)
{
    PlotPoint *point = data;
    g_free(point->t_label);
    g_free(point->x_label);
}

static void clear_trace(void *data)
{
    PlotTrace *trace = data;
    g_free(trace->label);
    g_array_unref(trace->points);
}

Easel easel_open(Script *script, const Wording *title, Dyadic origin, Dyadic ceiling)
{
    WallPlot plot = {.title = phrase_label(title),
                     .ceiling = 1,
                     .least_x = -LEAST_HALF_WIDTH,
                     .most_x = LEAST_HALF_WIDTH,
                     .traces = array_owning(sizeof(PlotTrace), clear_trace)};
    g_array_append_val(script->picture->plots, plot);
    return (Easel){script, origin, ceiling};
}

void easel_trace(const Easel *easel, TraceKind kind, Player player, Emphasis emphasis,
                 const Wording *label, GArray *corners)
{
    const double farthest = 1e9; /* anything beyond looks the same */
    Script *script = easel->script;
    GArray *plots = script->picture->plots;
    WallPlot *plot = &g_array_index(plots, WallPlot, plots->len - 1);
    PlotTrace trace = {kind, player, emphasis, phrase_label(label),
                       array_owning(sizeof(PlotPoint), clear_point)};
    for (unsigned i = 0; i < corners->len; i++) {
        Corner corner = g_array_index(corners, Corner, i);
        double x = dyadic_place(corner.x, easel->origin, easel->ceiling);
        PlotPoint point = {dyadic_place(corner.t, DYADIC_ZERO, easel->ceiling),
                           CLAMP(x, -farthest, farthest), NULL, NULL};
        if (emphasis != EMPHASIS_FAINT && dyadic_less(corner.t, easel->ceiling)) {
            point.t_label = phrase_label(phrase_number(script, corner.t));
            point.x_label = phrase_label(phrase_number(script, corner.x));
        }
        plot->least_x = MIN(plot->least_x, point.x);
        plot->most_x = MAX(plot->most_x, point.x);
        g_array_append_val(trace.points, point);
    }
    g_array_append_val(plot->traces, trace);
    g_array_unref(corners);
}

static GArray *foot_of_mast(Script *script, Value g)
{
    const Thermograph *thermograph = value_thermograph(script->store, g);
    GArray *corners = corners_new();
    add_corner(corners, dyadic_max(thermograph->temperature, DYADIC_ZERO), thermograph->mean);
    return corners;
}

void easel_meeting(const Easel *easel, Value g)
{
    easel_trace(easel, TRACE_MEETING, LEFT, EMPHASIS_CHOSEN, NULL, foot_of_mast(easel->script, g));
}

void easel_thermograph(const Easel *easel, Value g, Emphasis emphasis)
{
    Script *script = easel->script;
    GArray *mast = foot_of_mast(script, g);
    Corner foot = g_array_index(mast, Corner, 0);
    for (Player player = LEFT; player <= RIGHT; player++)
        easel_trace(
            easel, TRACE_WALL, player, emphasis, NULL,
            wall_corners(script, value_thermograph(script->store, g)->walls[player], 0, foot.t));
    add_corner(mast, easel->ceiling, foot.x);
    easel_trace(easel, TRACE_MAST, LEFT, emphasis, NULL, mast);
}

void plots_share_frame(Script *script, unsigned first)
{
    g_autoptr(GPtrArray) plots = g_ptr_array_new();
    double least = 0, most = 0;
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
