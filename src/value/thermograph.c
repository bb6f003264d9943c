/* Exact thermographs. */
#include "value/temperature.h"

#include "value/kind.h"
#include "value/store-private.h"

static const char thermographs = 0;

/* What a halted computation gives: the thermograph of 0. */
static const Corner foot_of_zero = {{-((int64_t)1 << DYADIC_POINT)}, {0}};
static const Thermograph of_zero = {
    .temperature = {-((int64_t)1 << DYADIC_POINT)},
    .walls = {{&foot_of_zero, 1}, {&foot_of_zero, 1}},
};

Dyadic wall_at(DyadicPool *pool, Wall wall, Dyadic t)
{
    size_t low = 0, high = wall.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(dyadic_less(t, wall.corners[middle].t) ? &high : &low) = middle;
    }
    Corner below = wall.corners[low];
    int slope = high == wall.count ? 0 : dyadic_compare(wall.corners[high].x, below.x);
    if (slope == 0)
        return below.x;
    Dyadic rise = dyadic_subtract(pool, t, below.t);
    return slope > 0 ? dyadic_add(pool, below.x, rise) : dyadic_subtract(pool, below.x, rise);
}

static GArray *corners_new(void)
{
    return g_array_sized_new(FALSE, FALSE, sizeof(Corner), 8);
}

static Wall as_wall(const GArray *corners)
{
    return (Wall){(const Corner *)(const void *)corners->data, corners->len};
}

/* Adds a corner on top, in place of the last if that is no longer a bend. */
static void extend(GArray *corners, Dyadic t, Dyadic x)
{
    Wall wall = as_wall(corners);
    const Corner *end = wall.corners + wall.count;
    if (wall.count >= 1 && dyadic_equal(end[-1].t, t))
        return;
    if (wall.count >= 2 && dyadic_compare(end[-2].x, end[-1].x) == dyadic_compare(end[-1].x, x))
        g_array_set_size(corners, wall.count - 1);
    g_array_append_vals(corners, &(Corner){t, x}, 1);
}

/* Walks up through the temperatures at which either of two walls has a corner. */
typedef struct {
    Wall walls[2];
    size_t next[2];
} CornerWalk;

static bool corner_walk_next(CornerWalk *walk, Dyadic *t)
{
    bool found = false;
    for (int i = 0; i < 2; i++) {
        if (walk->next[i] == walk->walls[i].count)
            continue;
        Dyadic corner = walk->walls[i].corners[walk->next[i]].t;
        if (!found || dyadic_less(corner, *t))
            *t = corner;
        found = true;
    }
    for (int i = 0; i < 2; i++) {
        if (walk->next[i] < walk->walls[i].count &&
            dyadic_equal(walk->walls[i].corners[walk->next[i]].t, *t))
            walk->next[i]++;
    }
    return found;
}

/* At each temperature, whichever wall the player prefers. The walls lean the same way, so where
 * they cross one is vertical, and their gap closes at unit speed. */
static GArray *envelope(DyadicPool *pool, Player player, Wall a, Wall b)
{
    GArray *corners = corners_new();
    CornerWalk walk = {{a, b}, {0, 0}};
    Dyadic t = DYADIC_ZERO, last_t = DYADIC_ZERO, last_gap = DYADIC_ZERO;
    while (corner_walk_next(&walk, &t)) {
        Dyadic x = wall_at(pool, a, t), y = wall_at(pool, b, t);
        Dyadic gap = dyadic_subtract(pool, x, y);
        if (dyadic_sign(gap) * dyadic_sign(last_gap) < 0) {
            Dyadic crossing = dyadic_sign(last_gap) > 0 ? dyadic_add(pool, last_t, last_gap)
                                                        : dyadic_subtract(pool, last_t, last_gap);
            extend(corners, crossing, wall_at(pool, a, crossing));
        }
        extend(corners, t, (dyadic_sign(gap) > 0) == (player == LEFT) ? x : y);
        last_t = t;
        last_gap = gap;
    }
    return corners;
}

/* The player's scaffold before tax: the best of the far walls of the options. */
static GArray *untaxed_scaffold(Store *store, Value g, Player player)
{
    GArray *best = NULL;
    Options options = options_of(store, g, player);
    for (size_t i = 0; i < options.count; i++) {
        Wall wall = value_thermograph(store, options.at[i])->walls[opponent_of(player)];
        GArray *merged =
            envelope(store->tables.dyadics, player, best != NULL ? as_wall(best) : wall, wall);
        g_clear_pointer(&best, g_array_unref);
        best = merged;
    }
    return best;
}

static Dyadic taxed(DyadicPool *pool, Player player, Dyadic x, Dyadic t)
{
    return player == LEFT ? dyadic_subtract(pool, x, t) : dyadic_add(pool, x, t);
}

/* Where the taxed scaffolds first meet. They close at speed 0, 1 or 2, and 2 above all corners. */
static Dyadic meeting(DyadicPool *pool, Wall left, Wall right)
{
    CornerWalk walk = {{left, right}, {0, 0}};
    Dyadic t = DYADIC_ZERO, last_t = DYADIC_INT(-1), last_gap = DYADIC_ZERO;
    while (corner_walk_next(&walk, &t)) {
        Dyadic gap = dyadic_subtract(pool, taxed(pool, LEFT, wall_at(pool, left, t), t),
                                     taxed(pool, RIGHT, wall_at(pool, right, t), t));
        if (dyadic_sign(gap) <= 0) {
            if (dyadic_equal(dyadic_subtract(pool, last_gap, gap),
                             dyadic_subtract(pool, t, last_t)))
                return dyadic_add(pool, last_t, last_gap);
            break;
        }
        last_t = t;
        last_gap = gap;
    }
    return dyadic_add(pool, last_t, dyadic_shift(pool, last_gap, -1));
}

static void build_from_options(Store *store, Value g, Thermograph *graph, GArray *walls[2])
{
    DyadicPool *pool = store->tables.dyadics;
    g_autoptr(GArray) left = untaxed_scaffold(store, g, LEFT);
    g_autoptr(GArray) right = untaxed_scaffold(store, g, RIGHT);
    if (left == NULL || right == NULL || store_halted(store))
        return;
    Wall scaffolds[2] = {as_wall(left), as_wall(right)};
    Dyadic top = graph->temperature = meeting(pool, scaffolds[LEFT], scaffolds[RIGHT]);
    graph->mean = taxed(pool, LEFT, wall_at(pool, scaffolds[LEFT], top), top);
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (size_t i = 0; i < scaffolds[player].count; i++) {
            Corner corner = scaffolds[player].corners[i];
            if (dyadic_less(corner.t, top))
                extend(walls[player], corner.t, taxed(pool, player, corner.x, corner.t));
        }
        extend(walls[player], top, graph->mean);
    }
}

static Dyadic temperature_of_number(DyadicPool *pool, Dyadic x)
{
    return dyadic_shift(pool, DYADIC_INT(-1), -(int64_t)dyadic_exponent(x));
}

/* At t = −1/2^k the walls of a number are its neighbours among the multiples of 1/2^k. */
static void build_from_number(Store *store, Dyadic x, Thermograph *graph, GArray *walls[2])
{
    DyadicPool *pool = store->tables.dyadics;
    graph->mean = x;
    graph->temperature = temperature_of_number(pool, x);
    for (int64_t k = 0; k <= (int64_t)dyadic_exponent(x) && budget_tick(store->budget); k++) {
        Dyadic t = dyadic_shift(pool, DYADIC_INT(-1), -k), scaled = dyadic_shift(pool, x, k);
        extend(walls[LEFT], t, dyadic_shift(pool, dyadic_ceiling(pool, scaled), -k));
        extend(walls[RIGHT], t, dyadic_shift(pool, dyadic_floor(pool, scaled), -k));
    }
}

/* Every x + ∗n has the thermograph of x∗, and more than one up draws like one. */
static Value simplest_alike(Store *store, Value g)
{
    const Nus *nus = node_of(store, g)->nus;
    if (node_of(store, g)->kind != STORED_NUS)
        return g;
    int sign = dyadic_sign(nus->ups);
    bool fuzzy = sign == 0 || (dyadic_equal(nus->ups, DYADIC_INT(sign)) &&
                               dyadic_equal(nus->nimber, DYADIC_ONE));
    return value_from_nus(store, fuzzy ? (Nus){nus->number, DYADIC_ZERO, DYADIC_ONE}
                                       : (Nus){nus->number, DYADIC_INT(sign), DYADIC_ZERO});
}

static const Thermograph *keep(Store *store, Value g, Thermograph graph, GArray *const walls[2])
{
    size_t size = sizeof graph + (walls[LEFT]->len + walls[RIGHT]->len) * sizeof(Corner);
    Thermograph *kept = store_halted(store) ? NULL : arena_alloc(&store->tables.arena, size);
    if (kept == NULL)
        return &of_zero;
    Corner *corners = (Corner *)(kept + 1);
    for (Player player = LEFT; player <= RIGHT; player++) {
        memcpy(corners, walls[player]->data, walls[player]->len * sizeof(Corner));
        graph.walls[player] = (Wall){corners, walls[player]->len};
        corners += walls[player]->len;
    }
    *kept = graph;
    store_remember_data(store, &thermographs, g, kept);
    return kept;
}

const Thermograph *value_thermograph(Store *store, Value g)
{
    if (!budget_spend(store->budget, 8))
        return &of_zero;
    g = simplest_alike(store, g);
    const Thermograph *known = store_recall_data(store, &thermographs, g);
    if (known != NULL)
        return known;

    g_autoptr(GArray) left = corners_new();
    g_autoptr(GArray) right = corners_new();
    GArray *walls[2] = {left, right};
    Thermograph graph = {0};
    Dyadic x;
    if (value_as_number(store, g, &x))
        build_from_number(store, x, &graph, walls);
    else
        build_from_options(store, g, &graph, walls);
    return keep(store, g, graph, walls);
}

Dyadic value_mean(Store *store, Value g)
{
    return value_is_hot(store, g) ? value_thermograph(store, g)->mean : value_stop(store, g, LEFT);
}

Dyadic value_temperature(Store *store, Value g)
{
    Dyadic x;
    if (value_as_number(store, g, &x))
        return temperature_of_number(store->tables.dyadics, x);
    return value_is_hot(store, g) ? value_thermograph(store, g)->temperature : DYADIC_ZERO;
}
