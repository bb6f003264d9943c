/* Dyadics against GMP's rationals, on both sides of the edge of the machine word. */
#include "number/rational.h"
#include "support/fixture.h"

static char *dyadic_to_string(Dyadic x)
{
    RATIONAL(q);
    dyadic_to_mpq(q, x);
    return rational_to_string(q);
}

static Dyadic random_dyadic(Fixture *f)
{
    static const int powers[] = {0, 0, 0, 1, -1, -3, 27, 28, 29, 31, -29, -30, -31, -32, 62, -70};
    DyadicPool *pool = store_dyadics(f->store);
    Dyadic x = DYADIC_ZERO;
    for (int i = 0; i < 2; i++) {
        int power = powers[g_rand_int_range(f->random, 0, G_N_ELEMENTS(powers))];
        x = dyadic_add(pool, x,
                       dyadic_shift(pool, DYADIC_INT(g_rand_int_range(f->random, -8, 9)), power));
    }
    return x;
}

/* Equal words also show that the number has one representation. */
static void assert_is(DyadicPool *pool, Dyadic x, const mpq_t expected)
{
    mpq_t got;
    mpq_init(got);
    dyadic_to_mpq(got, x);
    g_assert_true(mpq_equal(got, expected));
    mpq_clear(got);
    Dyadic again;
    g_assert_true(dyadic_from_mpq(pool, expected, &again));
    g_assert_true(dyadic_equal(x, again));
}

static void test_arithmetic(void)
{
    g_autoptr(Fixture) f = fixture_new();
    DyadicPool *pool = store_dyadics(f->store);
    mpq_t a, b, c;
    mpq_inits(a, b, c, NULL);
    for (int round = 0; round < 20000; round++) {
        Dyadic x = random_dyadic(f), y = random_dyadic(f);
        dyadic_to_mpq(a, x);
        dyadic_to_mpq(b, y);
        g_assert_cmpint(dyadic_compare(x, y), ==, (mpq_cmp(a, b) > 0) - (mpq_cmp(a, b) < 0));
        mpq_add(c, a, b);
        assert_is(pool, dyadic_add(pool, x, y), c);
        mpq_sub(c, a, b);
        assert_is(pool, dyadic_subtract(pool, x, y), c);
        mpq_mul(c, a, b);
        assert_is(pool, dyadic_multiply(pool, x, y), c);
        mpq_div_2exp(c, a, round % 40);
        assert_is(pool, dyadic_shift(pool, x, -(round % 40)), c);
        mpq_set_ui(c, 0, 1);
        mpz_fdiv_q(mpq_numref(c), mpq_numref(a), mpq_denref(a));
        assert_is(pool, dyadic_floor(pool, x), c);
        mpz_cdiv_q(mpq_numref(c), mpq_numref(a), mpq_denref(a));
        assert_is(pool, dyadic_ceiling(pool, x), c);
        mpq_abs(c, a);
        assert_is(pool, dyadic_abs(pool, x), c);
        assert_is(pool, dyadic_max(x, y), mpq_cmp(a, b) < 0 ? b : a);
        g_assert_true(dyadic_is_even(x) == (dyadic_is_integer(x) && mpz_even_p(mpq_numref(a))));
    }
    mpq_set_ui(c, 1, 3);
    g_assert_false(dyadic_from_mpq(pool, c, &(Dyadic){0}));
    mpq_clears(a, b, c, NULL);
}

/* A double could not tell these numbers apart, but it can hold the distance between them. */
static void test_place(void)
{
    g_autoptr(Fixture) f = fixture_new();
    DyadicPool *pool = store_dyadics(f->store);
    Dyadic origin = dyadic_shift(pool, dyadic_from_int(pool, 1), 200);
    Dyadic x = dyadic_add(pool, origin, dyadic_from_int(pool, 3));
    g_assert_cmpfloat(dyadic_place(x, origin, dyadic_from_int(pool, 2)), ==, 1.5);
    g_assert_cmpfloat(dyadic_place(origin, x, dyadic_from_int(pool, 2)), ==, -1.5);
    g_assert_cmpfloat(dyadic_place(x, origin, dyadic_from_int(pool, 0)), ==, 0);
}

static bool is_inside(Dyadic x, Bound low, Bound high)
{
    return (low.kind == BOUND_NONE || dyadic_compare(x, low.at) >= (low.kind == BOUND_OPEN)) &&
           (high.kind == BOUND_NONE || dyadic_compare(high.at, x) >= (high.kind == BOUND_OPEN));
}

/* The simplest number of an interval is the one whose options both lie outside it. */
static void test_simplest(void)
{
    g_autoptr(Fixture) f = fixture_new();
    DyadicPool *pool = store_dyadics(f->store);
    for (int round = 0; round < 20000; round++) {
        Bound low = {g_rand_int_range(f->random, 0, 3), random_dyadic(f)};
        Bound high = {g_rand_int_range(f->random, 0, 3),
                      dyadic_add(pool, low.at, random_dyadic(f))};
        int order = dyadic_compare(low.at, high.at);
        if (order > 0 || (order == 0 && (low.kind == BOUND_OPEN || high.kind == BOUND_OPEN)))
            continue;
        Dyadic x = dyadic_simplest(pool, low, high);
        g_assert_true(is_inside(x, low, high));
        for (Player player = LEFT; player <= RIGHT; player++) {
            Options options = value_options(f->store, value_from_number(f->store, x), player);
            if (options.count > 0)
                g_assert_false(is_inside(value_stop(f->store, options.at[0], LEFT), low, high));
        }
    }
}

static void test_words(void)
{
    g_autoptr(Fixture) f = fixture_new();
    DyadicPool *pool = store_dyadics(f->store);
    const int64_t words[] = {INT32_MIN, (int64_t)1 << 31, 0x123456789ABCDEF, INT64_MAX, INT64_MIN};
    int64_t n;
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        Dyadic x = dyadic_from_int(pool, words[i]);
        g_autofree char *text = dyadic_to_string(x);
        g_assert_cmpint(g_ascii_strtoll(text, NULL, 10), ==, words[i]);
        g_assert_true(dyadic_to_int(x, &n));
        g_assert_cmpint(n, ==, words[i]);
    }
    Dyadic past = dyadic_shift(pool, DYADIC_ONE, 63);
    g_assert_false(dyadic_to_int(past, &n));
    g_assert_false(dyadic_to_int(dyadic_subtract(pool, DYADIC_INT(-1), past), &n));
    g_assert_false(dyadic_to_int(dyadic_add(pool, past, past), &n));
}

static void test_limit(void)
{
    g_autoptr(Fixture) f = fixture_new();
    const int64_t powers[] = {DYADIC_MOST_BITS, -DYADIC_MOST_BITS - 1, INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < G_N_ELEMENTS(powers); i++) {
        dyadic_shift(store_dyadics(f->store), DYADIC_ONE, powers[i]);
        g_assert_cmpint(f->budget.halt, ==, HALT_REFUSED);
        budget_start(&f->budget, 0);
    }
    Dyadic least = dyadic_shift(store_dyadics(f->store), DYADIC_ONE, -DYADIC_MOST_BITS);
    g_assert_cmpuint(dyadic_exponent(least), ==, DYADIC_MOST_BITS);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dyadic/arithmetic", test_arithmetic);
    g_test_add_func("/dyadic/place", test_place);
    g_test_add_func("/dyadic/simplest", test_simplest);
    g_test_add_func("/dyadic/words", test_words);
    g_test_add_func("/dyadic/limit", test_limit);
    return g_test_run();
}
