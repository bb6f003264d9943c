/* The day lattices against the kernel's order, and against their known sizes. */
#include "support/fixture.h"
#include "survey/day-layout.h"
#include "survey/day.h"

static void test_sizes(void)
{
    static const struct {
        size_t values, covers, levels, width;
    } known[] = {{1, 0, 1, 1}, {4, 4, 3, 2}, {22, 36, 9, 4}, {1474, 4662, 45, 86}};
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(DayCache) day_cache = day_cache_new(f->store);
    for (int number = 0; number <= DAY_LAST; number++) {
        const Day *day = day_cache_get(day_cache, number, NULL);
        g_assert_cmpuint(day_size(day), ==, known[number].values);
        g_assert_cmpuint(day_cover_count(day), ==, known[number].covers);
        g_assert_cmpuint(day_level_count(day), ==, known[number].levels);

        /* A distributive lattice has one join-irreducible for each step of its height. */
        size_t irreducibles = 0;
        for (DayNode node = 0; node < day_size(day); node++)
            irreducibles += day_is_join_irreducible(day, node);
        g_assert_cmpuint(irreducibles, ==, known[number].levels - 1);

        g_autoptr(GArray) antichain = day_widest_antichain(day);
        g_assert_cmpuint(antichain->len, ==, known[number].width);
        for (guint i = 0; i < antichain->len; i++)
            for (guint k = 0; k < i; k++)
                g_assert_cmpint(day_relation(day, g_array_index(antichain, DayNode, i),
                                             g_array_index(antichain, DayNode, k)),
                                ==, RELATION_CONFUSED);
    }
}

static void test_order(void)
{
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(DayCache) day_cache = day_cache_new(f->store);
    const Day *day = day_cache_get(day_cache, 3, NULL);
    store_compact(f->store);
    for (int round = 0; round < 20000; round++) {
        DayNode nodes[3], found;
        for (int i = 0; i < 3; i++)
            nodes[i] = (DayNode)g_rand_int_range(f->random, 0, (int)day_size(day));
        DayNode a = nodes[0], b = nodes[1], c = nodes[2];
        Value g = day_cache_value(day_cache, day, a), h = day_cache_value(day_cache, day, b);
        g_assert_cmpint(day_relation(day, a, b), ==, value_relation(f->store, g, h));
        g_assert_true(day_cache_find(day_cache, day, value_negate(f->store, g), &found));
        g_assert_cmpuint(found, ==, day_negative(day, a));

        g_assert_true(day_leq(day, day_join(day, a, b), c) ==
                      (day_leq(day, a, c) && day_leq(day, b, c)));
        g_assert_cmpuint(day_meet(day, a, day_join(day, b, c)), ==,
                         day_join(day, day_meet(day, a, b), day_meet(day, a, c)));
        g_assert_true(day_in_interval(day, c, a, b) == (day_leq(day, day_meet(day, a, b), c) &&
                                                        day_leq(day, c, day_join(day, a, b))));
    }
}

static void test_layout(void)
{
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(DayCache) day_cache = day_cache_new(f->store);
    for (int number = 0; number <= DAY_LAST; number++) {
        const Day *day = day_cache_get(day_cache, number, NULL);
        g_autoptr(DayLayout) layout = day_layout_new(day);
        for (size_t level = 0; level < layout->row_count; level++) {
            DayNodes row = day_layout_row(layout, level);
            for (size_t i = 0; i < row.count; i++) {
                DayNode node = row.at[i], negative = day_negative(day, node);
                bool beside = negative != node && level == layout->row_count / 2;
                g_assert_cmpuint(day_level(day, node), ==, level);
                g_assert_cmpfloat(2 * layout->columns[node], ==, 2.0 * i + 1 - (double)row.count);
                g_assert_cmpfloat(ABS(layout->columns[node] - layout->columns[negative]), ==,
                                  beside);
            }
        }
        if (number == 2)
            g_assert_cmpuint(day_layout_crossings(layout, day), <=, 6);
    }
}

static void test_day_four(void)
{
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(DayCache) day_cache = day_cache_new(f->store);
    g_autoptr(GError) error = NULL;
    g_assert_null(day_cache_get(day_cache, 4, &error));
    g_assert_error(error, UPSTAR_ERROR, UPSTAR_ERROR_SIZE);
    g_assert_null(day_cache_get(day_cache, -1, NULL));

    g_autoptr(GRand) again = g_rand_copy(f->random);
    for (int round = 0; round < 50; round++) {
        Value g = day_cache_draw_unlisted(day_cache, f->random);
        g_assert_true(dyadic_equal(value_birthday(f->store, g), DYADIC_INT(4)));
        g_assert_cmpuint(day_cache_draw_unlisted(day_cache, again), ==, g);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/days/sizes", test_sizes);
    g_test_add_func("/days/order", test_order);
    g_test_add_func("/days/layout", test_layout);
    g_test_add_func("/days/day-four", test_day_four);
    return g_test_run();
}
