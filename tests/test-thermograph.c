/* Thermographs against the definition, applied at one temperature at a time. */
#include "support/fixture.h"
#include "value/temperature.h"

/* Every corner of the games tried lies on this grid, so integers serve as the arithmetic. */
enum { STEPS_A_UNIT = 256, STEPS = 9 * STEPS_A_UNIT };

typedef struct {
    int walls[2][STEPS]; /* from t = −1 */
    int temperature;
} Sampled;

static int in_steps(Dyadic x)
{
    g_assert_cmpuint(dyadic_exponent(x), <=, 8);
    return (int)(x.word / (DYADIC_ONE.word / STEPS_A_UNIT));
}

static const Sampled *sample(Store *store, GHashTable *seen, Value g);

static void sample_scaffold(Store *store, GHashTable *seen, Value g, Player player, int *scaffold)
{
    Options options = value_options(store, g, player);
    int sign = player == LEFT ? 1 : -1;
    for (size_t i = 0; i < options.count; i++) {
        const Sampled *option = sample(store, seen, options.at[i]);
        for (int step = 0; step < STEPS; step++) {
            int x = option->walls[opponent_of(player)][step] - sign * (step - STEPS_A_UNIT);
            if (i == 0 || sign * x > sign * scaffold[step])
                scaffold[step] = x;
        }
    }
}

static const Sampled *sample(Store *store, GHashTable *seen, Value g)
{
    Sampled *graph = g_hash_table_lookup(seen, GUINT_TO_POINTER(g));
    if (graph != NULL)
        return graph;
    graph = g_new0(Sampled, 1);
    g_hash_table_insert(seen, GUINT_TO_POINTER(g), graph);
    Dyadic x;
    if (value_as_number(store, g, &x) && dyadic_is_integer(x)) {
        graph->walls[LEFT][0] = graph->walls[RIGHT][0] = in_steps(x);
    } else {
        sample_scaffold(store, seen, g, LEFT, graph->walls[LEFT]);
        sample_scaffold(store, seen, g, RIGHT, graph->walls[RIGHT]);
    }
    int top = 0;
    while (graph->walls[LEFT][top] > graph->walls[RIGHT][top])
        g_assert_cmpint(++top, <, STEPS);
    for (int step = top; step < STEPS; step++)
        graph->walls[LEFT][step] = graph->walls[RIGHT][step] = graph->walls[LEFT][top];
    graph->temperature = top - STEPS_A_UNIT;
    return graph;
}

static void assert_wall(DyadicPool *pool, Wall wall, const int *sampled)
{
    for (int step = 0; step < STEPS; step += 3) {
        Dyadic t = dyadic_shift(pool, DYADIC_INT(step - STEPS_A_UNIT), -8);
        g_assert_cmpint(in_steps(wall_at(pool, wall, t)), ==, sampled[step]);
    }
    for (size_t i = 2; i < wall.count; i++)
        g_assert_cmpint(dyadic_compare(wall.corners[i - 2].x, wall.corners[i - 1].x), !=,
                        dyadic_compare(wall.corners[i - 1].x, wall.corners[i].x));
}

static void test_walls(void)
{
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Store *store = f->store;
    for (int round = 0; round < 600; round++) {
        Value g = fixture_random_value(f, round % 4);
        if (round % 5 == 0)
            g = value_add(store, g, fixture_random_value(f, 2));
        const Sampled *expected = sample(store, seen, g);
        const Thermograph *graph = value_thermograph(store, g);
        g_assert_cmpint(in_steps(graph->temperature), ==, expected->temperature);
        g_assert_cmpint(in_steps(value_temperature(store, g)), ==, expected->temperature);
        g_assert_cmpint(in_steps(value_mean(store, g)), ==, expected->walls[LEFT][STEPS - 1]);
        for (Player player = LEFT; player <= RIGHT; player++) {
            assert_wall(store_dyadics(store), graph->walls[player], expected->walls[player]);
            g_assert_cmpint(in_steps(value_stop(store, g, player)), ==,
                            expected->walls[player][STEPS_A_UNIT]);
        }
    }
}

static void test_means_add(void)
{
    g_autoptr(Fixture) f = fixture_new();
    Store *store = f->store;
    for (int round = 0; round < 1000; round++) {
        Value g = fixture_random_value(f, 3), h = fixture_random_value(f, 3);
        Value sum = value_add(store, g, h);
        g_assert_true(dyadic_equal(
            value_mean(store, sum),
            dyadic_add(store_dyadics(store), value_mean(store, g), value_mean(store, h))));
        Dyadic t = value_temperature(store, sum);
        g_assert_false(dyadic_less(value_temperature(store, g), t) &&
                       dyadic_less(value_temperature(store, h), t));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/thermograph/walls", test_walls);
    g_test_add_func("/thermograph/means-add", test_means_add);
    return g_test_run();
}
