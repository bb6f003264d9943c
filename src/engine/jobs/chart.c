#include "engine/jobs/chart.h"

#include "notation/write.h"
#include "value/kind.h"
#include "value/thermograph.h"

#define LABEL_CHARACTERS 16
#define FEW_CORNERS 4
#define LEVEL_BITS 4 /* there are 2^LEVEL_BITS levels to a unit */
#define FARTHEST 1e9 /* units: beyond this a second graph looks the same wherever it is */

typedef struct {
    Store *store;
    bool hot;
    Dyadic origin, unit, floor, ceiling;
} Scale;

static double measure(Dyadic x, Dyadic origin, Dyadic unit)
{
    double place = dyadic_place(x, origin, unit);
    return CLAMP(place, -FARTHEST, FARTHEST);
}

static char *label(Store *store, Dyadic x)
{
    return notation_write_folded(store, value_from_number(store, x), LABEL_CHARACTERS, NULL);
}

static Dyadic power_of_two_within(DyadicPool *pool, Dyadic x)
{
    mpz_t numerator;
    mpz_init(numerator);
    dyadic_numerator(numerator, x);
    int64_t power = (int64_t)mpz_sizeinbase(numerator, 2) - 1 - (int64_t)dyadic_exponent(x);
    mpz_clear(numerator);
    return dyadic_shift(pool, DYADIC_ONE, power);
}

/* A hot game is shown from just below 0, where the slant of a wall tells whether the game is
 * confused with its stop. Any other has nothing but its mast above 0, and is shown from −1. */
static Scale scale_for(Store *store, const Value *games, int count)
{
    DyadicPool *pool = store_dyadics(store);
    Dyadic hottest = DYADIC_ZERO;
    for (int i = 0; i < count; i++)
        hottest = dyadic_max(hottest, value_temperature(store, games[i]));

    Scale scale = {.store = store,
                   .hot = !dyadic_is_zero(hottest),
                   .origin = value_mean(store, games[0]),
                   .unit = DYADIC_ONE,
                   .floor = DYADIC_INT(-1),
                   .ceiling = DYADIC_ONE};
    if (scale.hot) {
        scale.unit = power_of_two_within(pool, hottest);
        scale.ceiling = dyadic_add(pool, hottest, dyadic_shift(pool, hottest, -2));
        Dyadic below = dyadic_negate(pool, dyadic_shift(pool, scale.unit, -3));
        scale.floor = dyadic_max(scale.floor, below);
    }
    return scale;
}

static void clear_corner(void *data)
{
    ChartCorner *corner = data;
    g_free(corner->t.label);
    g_free(corner->x.label);
}

static void add_corner(GArray *corners, const Scale *scale, Wall wall, Dyadic t)
{
    Dyadic x = wall_at(store_dyadics(scale->store), wall, t);
    ChartCorner corner = {.t.at = measure(t, DYADIC_ZERO, scale->unit),
                          .x.at = measure(x, scale->origin, scale->unit)};
    /* A long fraction has a corner below 0 for each change of digit, and only its ends matter. */
    bool is_end = dyadic_equal(t, wall.corners[wall.count - 1].t) || dyadic_equal(t, scale->floor);
    if (dyadic_sign(t) >= 0 || (!scale->hot && (is_end || wall.count <= FEW_CORNERS))) {
        corner.t.label = label(scale->store, t);
        corner.x.label = label(scale->store, x);
    }
    g_array_append_val(corners, corner);
}

static GArray *trace_wall(const Scale *scale, Wall wall)
{
    GArray *corners = g_array_new(false, false, sizeof(ChartCorner));
    g_array_set_clear_func(corners, clear_corner);
    add_corner(corners, scale, wall, scale->floor);

    bool has_stop = false;
    for (size_t i = 0; i < wall.count && budget_tick(store_budget(scale->store)); i++) {
        Dyadic t = wall.corners[i].t;
        if (!has_stop && dyadic_sign(t) > 0)
            add_corner(corners, scale, wall, DYADIC_ZERO);
        has_stop = dyadic_sign(t) >= 0;
        if (dyadic_less(scale->floor, t))
            add_corner(corners, scale, wall, t);
    }
    if (!has_stop && scale->hot)
        add_corner(corners, scale, wall, DYADIC_ZERO);
    return corners;
}

static int compare_dyadics(const void *x, const void *y)
{
    return dyadic_compare(*(const Dyadic *)x, *(const Dyadic *)y);
}

/* Even steps from 0 to the ceiling, with the corners of g among them. */
static GArray *list_levels(const Scale *scale, Value g)
{
    DyadicPool *pool = store_dyadics(scale->store);
    GArray *levels = g_array_new(false, false, sizeof(Dyadic));
    Dyadic step = dyadic_shift(pool, scale->unit, -LEVEL_BITS), t = DYADIC_ZERO;
    do {
        g_array_append_val(levels, t);
        t = dyadic_add(pool, t, step);
    } while (!dyadic_less(scale->ceiling, t) && !store_halted(scale->store));

    for (Player player = LEFT; player <= RIGHT; player++) {
        Wall wall = value_thermograph(scale->store, g)->walls[player];
        for (size_t i = 0; i < wall.count; i++) {
            if (dyadic_sign(wall.corners[i].t) > 0)
                g_array_append_val(levels, wall.corners[i].t);
        }
    }

    g_array_sort(levels, compare_dyadics);
    for (unsigned i = levels->len - 1; i > 0; i--) {
        if (dyadic_equal(g_array_index(levels, Dyadic, i), g_array_index(levels, Dyadic, i - 1)))
            g_array_remove_index(levels, i);
    }
    return levels;
}

Chart *chart_new(Store *store, const Value *games, int count)
{
    Scale scale = scale_for(store, games, count);
    Chart *chart = g_new0(Chart, 1);
    chart->count = count;
    chart->floor = measure(scale.floor, DYADIC_ZERO, scale.unit);
    chart->ceiling = measure(scale.ceiling, DYADIC_ZERO, scale.unit);
    for (int i = 0; i < count; i++) {
        const Thermograph *thermograph = value_thermograph(store, games[i]);
        for (Player player = LEFT; player <= RIGHT; player++)
            chart->graphs[i].walls[player] = trace_wall(&scale, thermograph->walls[player]);
    }

    g_autoptr(GArray) levels = list_levels(&scale, games[0]);
    chart->levels = g_array_new(false, false, sizeof(double));
    for (unsigned i = 0; i < levels->len; i++) {
        double at = measure(g_array_index(levels, Dyadic, i), DYADIC_ZERO, scale.unit);
        g_array_append_val(chart->levels, at);
    }
    return chart;
}

void chart_free(Chart *chart)
{
    for (int i = 0; i < chart->count; i++) {
        g_array_unref(chart->graphs[i].walls[LEFT]);
        g_array_unref(chart->graphs[i].walls[RIGHT]);
    }
    g_array_unref(chart->levels);
    g_free(chart);
}

Dyadic chart_level(Store *store, Value g, unsigned level)
{
    Scale scale = scale_for(store, &g, 1);
    g_autoptr(GArray) levels = list_levels(&scale, g);
    return g_array_index(levels, Dyadic, MIN(level, levels->len - 1));
}

IntervalChart *interval_chart_new(Store *store, Value g)
{
    ConfusionInterval interval = value_confusion_interval(store, g);
    Dyadic high = interval.high.at, low = interval.low.at;
    IntervalChart *chart = g_new0(IntervalChart, 1);
    chart->stops[LEFT] = (Mark){0, label(store, high)};
    chart->stops[RIGHT] = (Mark){!dyadic_equal(low, high), label(store, low)};
    chart->confused[LEFT] = !interval.empty && interval.high.kind == BOUND_CLOSED;
    chart->confused[RIGHT] = !interval.empty && interval.low.kind == BOUND_CLOSED;
    if (dyadic_sign(low) < 0 && dyadic_sign(high) > 0) {
        Dyadic length = dyadic_subtract(store_dyadics(store), high, low);
        chart->zero = (Mark){measure(high, DYADIC_ZERO, length), label(store, DYADIC_ZERO)};
    }
    return chart;
}

void interval_chart_free(IntervalChart *chart)
{
    g_free(chart->stops[LEFT].label);
    g_free(chart->stops[RIGHT].label);
    g_free(chart->zero.label);
    g_free(chart);
}
