/* Surreal numbers by the laws of an ordered field, and against their sign expansions. */
#include "support/fixture.h"
#include "surreal/sequence.h"
#include "surreal/signs.h"
#include "surreal/surcomplex.h"

/* Every number of a test lives in this arena. */
static Fixture *fixture;
static Arena arena;
#define A (&arena)

typedef struct {
    void (*body)(void);
} Test;

static void run(const void *test)
{
    fixture = fixture_new();
    arena = arena_make(&fixture->budget);
    ((const Test *)test)->body();
    arena_clear(A);
    fixture_free(fixture);
}

static int pick(int low, int high)
{
    return g_rand_int_range(fixture->random, low, high + 1);
}

static const Surreal *fraction(long numerator, unsigned long denominator)
{
    return surreal_from_real(A, real_from_fraction(A, numerator, denominator));
}

static const Surreal *whole(long n)
{
    return fraction(n, 1);
}

static const Surreal *omega_to(const Surreal *y)
{
    return surreal_monomial(A, real_one, y);
}

static const Surreal *plus(const Surreal *x, const Surreal *y)
{
    return surreal_add(A, x, y);
}

static const Surreal *times(const Surreal *x, const Surreal *y)
{
    return surreal_multiply(A, x, y);
}

#define OMEGA omega_to(whole(1))
#define EPSILON omega_to(whole(-1))
#define assert_equal(x, y) g_assert_cmpint(surreal_compare(A, x, y), ==, 0)

static const Surreal *random_form(int depth)
{
    static const unsigned long denominators[] = {1, 1, 1, 1, 2, 2, 4, 3};
    const Surreal *x = surreal_zero;
    for (int terms = depth == 0 ? 1 : pick(1, 3); terms > 0; terms--) {
        const Surreal *exponent = depth == 0 ? surreal_zero : random_form(pick(0, depth - 1));
        x = plus(x, times(fraction(pick(-3, 3), denominators[pick(0, 7)]), omega_to(exponent)));
    }
    return x;
}

/* Numbers that share their first terms are the hard case for order. */
static const Surreal *random_neighbour(const Surreal *x)
{
    return plus(surreal_slice(A, x, 0, pick(0, 3)), random_form(pick(0, 2)));
}

static void test_field_laws(void)
{
    for (int round = 0; round < 200; round++) {
        const Surreal *x = random_form(1 + round % 2), *y = random_form(1), *z = random_form(2);
        if (round % 4 == 0 && !surreal_is_zero(y))
            x = surreal_divide(A, x, y);
        assert_equal(times(x, plus(y, z)), plus(times(y, x), times(x, z)));
        assert_equal(times(times(x, y), z), times(x, times(y, z)));
        assert_equal(surreal_subtract(A, plus(x, y), x), y);
        int order = surreal_compare(A, x, y);
        g_assert_cmpint(order, ==, surreal_sign(A, surreal_subtract(A, x, y)));
        g_assert_cmpint(surreal_compare(A, times(x, z), times(y, z)), ==,
                        order * surreal_sign(A, z));
        if (x->denominator == NULL && !surreal_is_zero(y) && !surreal_is_zero(z)) {
            g_assert_null(surreal_divide(A, times(x, z), z)->denominator);
            const Surreal *reduced = surreal_divide(A, times(x, z), times(y, z));
            assert_equal(times(reduced, y), x);
            g_assert_cmpuint(reduced->count, ==, surreal_divide(A, x, y)->count);
        }
    }
}

/* Lexicographic order, in which the end of an expansion lies between minus and plus. Returns 2 if
 * the difference is hidden inside an endless stretch. */
static int compare_signs(Signs a, Signs b)
{
    for (size_t i = 0;; i++) {
        if ((i < a.count && a.at[i].sign == 0) || (i < b.count && b.at[i].sign == 0))
            return 2;
        int first = i < a.count ? a.at[i].sign : 0, second = i < b.count ? b.at[i].sign : 0;
        if (first != second || first == 0)
            return (first > second) - (first < second);
        int longer = surreal_compare(A, a.at[i].length, b.at[i].length);
        Signs shorter = longer > 0 ? b : a;
        if (longer != 0)
            return i + 1 < shorter.count && shorter.at[i + 1].sign == 0 ? 2 : longer * first;
    }
}

static void test_order_of_signs(void)
{
    int decided = 0;
    for (int round = 0; round < 2000; round++) {
        const Surreal *x = random_form(round % 3), *y = random_neighbour(x);
        Signs a, b;
        g_assert_true(surreal_signs(A, x, &a));
        g_assert_true(surreal_signs(A, y, &b));
        int order = compare_signs(a, b);
        decided += order != 2;
        if (order != 2)
            g_assert_cmpint(order, ==, surreal_compare(A, x, y));
    }
    g_assert_cmpint(decided, >, 1500);
}

static void test_birthdays(void)
{
    const Surreal *two_omega = times(whole(2), OMEGA);
    const Surreal *known[][2] = {
        {fraction(-11, 4), whole(5)},
        {fraction(1, 3), OMEGA},
        {surreal_from_real(A, real_pi(A)), OMEGA},
        {plus(fraction(1, 3), EPSILON), plus(OMEGA, whole(1))},
        {plus(fraction(1, 2), EPSILON), OMEGA},
        {times(whole(2), EPSILON), plus(OMEGA, whole(1))},
        {plus(EPSILON, times(EPSILON, EPSILON)), two_omega},
        {plus(OMEGA, whole(-1)), plus(OMEGA, whole(1))},
        {times(fraction(1, 2), OMEGA), two_omega},
        {times(fraction(1, 3), OMEGA), omega_to(whole(2))},
        {omega_to(fraction(1, 2)), omega_to(whole(2))},
        {omega_to(fraction(-1, 2)), two_omega},
        {omega_to(fraction(1, 3)), omega_to(OMEGA)},
        {omega_to(EPSILON), omega_to(whole(3))},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
        assert_equal(surreal_birthday(A, known[i][0]), known[i][1]);
    /* Nobody knows whether π + e is rational. */
    g_assert_null(
        surreal_birthday(A, surreal_from_real(A, real_add(A, real_pi(A), real_exp(A, real_one)))));

    g_autofree char *pi = surreal_first_signs(A, surreal_from_real(A, real_pi(A)), 12);
    g_assert_cmpstr(pi, ==, "++++---+--+-");
    g_autofree char *below_one =
        surreal_first_signs(A, surreal_divide(A, OMEGA, plus(OMEGA, whole(1))), 5);
    g_assert_cmpstr(below_one, ==, "+-+++");
}

/* The simplest number of an interval is born before every other number in it. */
static void test_simplest(void)
{
    for (int round = 0; round < 600; round++) {
        const Surreal *rival = random_form(round % 3);
        const Surreal *ends[] = {random_neighbour(rival), random_neighbour(rival)};
        const Cut *cuts[2] = {NULL, NULL};
        for (int i = 0; i < 2; i++) {
            int side = surreal_compare(A, rival, ends[i]);
            if (side != 0)
                cuts[side < 0] =
                    cut_furthest(A, cuts[side < 0], cut_beside(A, ends[i], side), side);
        }
        const Surreal *x = cut_simplest(A, cuts[0], cuts[1]);
        g_assert_true(cuts[0] == NULL || cut_place(A, cuts[0], x) > 0);
        g_assert_true(cuts[1] == NULL || cut_place(A, cuts[1], x) < 0);
        if (surreal_compare(A, x, rival) != 0)
            g_assert_cmpint(surreal_compare(A, surreal_birthday(A, x), surreal_birthday(A, rival)),
                            <, 0);
        if (cuts[0] != NULL && cuts[1] != NULL)
            g_assert_null(cut_simplest(A, cuts[1], cuts[0]));
    }
}

static const Cut *cut_of(DefiningSide side, int inward)
{
    if (side.count <= 1)
        return side.count == 0 ? NULL : cut_beside(A, side.options[0], inward);
    Pattern pattern;
    g_assert_true(sequence_recognise(A, side.options, side.count, &pattern));
    Tendency tendency = formula_tendency(A, pattern.formula);
    g_assert_cmpint(tendency.direction, ==, inward);
    return tendency.end;
}

static void test_definitions(void)
{
    for (int round = 0; round < 400; round++) {
        const Surreal *x = random_form(round % 3);
        DefiningSide sides[2];
        g_assert_true(surreal_definition(A, x, sides));
        assert_equal(cut_simplest(A, cut_of(sides[0], 1), cut_of(sides[1], -1)), x);
    }
}

static void test_patterns(void)
{
    const struct {
        long terms[4][2];
        int law; /* −1 for none */
        long limit;
    } rows[] = {
        {{{1, 1}, {1, 2}, {1, 4}}, LAW_GEOMETRIC, 0},
        {{{1, 1}, {1, 2}, {1, 3}}, LAW_HARMONIC, 0},
        {{{1, 2}, {3, 4}, {7, 8}}, LAW_GEOMETRIC, 1},
        {{{9, 10}, {99, 100}, {999, 1000}}, LAW_GEOMETRIC, 1},
        {{{1, 2}, {2, 3}, {3, 4}}, LAW_HARMONIC, 1},
        {{{2, 1}, {3, 2}, {4, 3}, {5, 4}}, LAW_HARMONIC, 1},
        {{{1, 1}, {4, 1}, {9, 1}, {16, 1}}, -1, 0},
        {{{1, 1}, {-1, 2}, {1, 4}}, -1, 0},
        {{{0, 1}, {1, 1}, {3, 2}}, -1, 0}, /* towards 2, or harmonically towards 3 */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const Surreal *terms[4];
        size_t count = 0;
        for (; count < 4 && rows[i].terms[count][1] != 0; count++)
            terms[count] = fraction(rows[i].terms[count][0], rows[i].terms[count][1]);
        Pattern pattern;
        g_assert_cmpint(sequence_recognise(A, terms, count, &pattern) ? (int)pattern.law.kind : -1,
                        ==, rows[i].law);
        if (rows[i].law >= 0)
            assert_equal(surreal_from_real(A, pattern.law.centre), whole(rows[i].limit));
    }
    const Surreal *threes[] = {fraction(3, 10), fraction(33, 100), fraction(333, 1000)};
    Pattern pattern;
    g_assert_true(sequence_recognise(A, threes, G_N_ELEMENTS(threes), &pattern));
    assert_equal(surreal_from_real(A, pattern.law.centre), fraction(1, 3));
}

static const Surreal *exact(SurrealResult result)
{
    g_assert_cmpint(result.kind, ==, RESULT_EXACT);
    return result.number;
}

static void test_powers(void)
{
    for (int round = 0; round < 100; round++) {
        const Surreal *x = random_form(round % 3);
        x = times(x, whole(surreal_sign(A, x)));
        long degree = 2 + round % 2;
        const Surreal *power = exact(surreal_power(A, x, whole(degree)));
        assert_equal(exact(surreal_power(A, power, fraction(1, degree))), x);
    }
    const Surreal *log_omega = exact(surreal_log(A, OMEGA));
    assert_equal(log_omega, omega_to(EPSILON));
    assert_equal(exact(surreal_log(A, log_omega)), omega_to(omega_to(whole(-2))));
    assert_equal(exact(surreal_exp(A, OMEGA)), omega_to(OMEGA));
    const Surreal *x = times(whole(12), omega_to(plus(OMEGA, fraction(-1, 3))));
    assert_equal(exact(surreal_exp(A, exact(surreal_log(A, x)))), x);

    /* √(1 + ε) begins 1 + ε/2 − ε²/8 + ε³/16, whose square is right to ε³. */
    SurrealResult root = surreal_power(A, plus(whole(1), EPSILON), fraction(1, 2));
    g_assert_cmpint(root.kind, ==, RESULT_LEADING_TERMS);
    const Surreal *error =
        surreal_subtract(A, times(root.number, root.number), plus(whole(1), EPSILON));
    assert_equal(error->terms[0].exponent, whole(-4));
    g_assert_cmpint(surreal_log(A, whole(-1)).kind, ==, RESULT_UNDEFINED);
    g_assert_cmpint(surreal_power(A, whole(2), OMEGA).kind, ==, RESULT_UNSUPPORTED);
}

static void test_reals(void)
{
    const Real *half = real_from_fraction(A, 1, 2), *pi = real_pi(A);
    const Real *roots[13];
    for (int n = 1; n < 13; n++)
        roots[n] = real_power(A, real_from_fraction(A, n, 1), half);
    g_assert_true(real_is_zero(real_subtract(A, real_multiply(A, roots[2], roots[6]), roots[12])));
    g_assert_true(real_is_one(
        real_subtract(A, roots[2], real_divide(A, real_one, real_add(A, real_one, roots[2])))));
    const Real *next = real_add(A, pi, real_one);
    g_assert_true(real_is_one(real_multiply(A, real_divide(A, real_one, next), next)));
    g_assert_cmpint(real_compare(A, real_add(A, roots[2], roots[3]), pi), >, 0);
    g_assert_cmpint(real_compare(A, pi, real_from_fraction(A, 355, 113)), <, 0);

    const Real *low = real_floor(A, roots[7], 2000);
    const Real *high = real_add(A, low, real_shift(A, real_one, -2000));
    g_assert_cmpint(real_compare(A, real_multiply(A, low, low), real_from_fraction(A, 7, 1)), <, 0);
    g_assert_cmpint(real_compare(A, real_multiply(A, high, high), real_from_fraction(A, 7, 1)), >,
                    0);
}

static bool surcomplex_equal(Surcomplex z, Surcomplex w)
{
    return surreal_compare(A, z.real, w.real) == 0 &&
           surreal_compare(A, z.imaginary, w.imaginary) == 0;
}

static void test_surcomplex(void)
{
    for (int round = 0; round < 40; round++) {
        Surcomplex z = {random_form(1), random_form(1)}, w = {OMEGA, random_form(0)}, root;
        g_autoptr(Numeral) kept = numeral_new(A->budget, surcomplex_divide(A, z, w));
        g_assert_true(surcomplex_equal(surcomplex_multiply(A, numeral_get(kept), w), z));
        g_assert_true(surcomplex_square_root(A, surcomplex_power(A, w, 2), &root));
        g_assert_true(surcomplex_equal(root, w));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);

    g_test_add_data_func("/surreal/field-laws", &(Test){test_field_laws}, run);
    g_test_add_data_func("/surreal/order-of-signs", &(Test){test_order_of_signs}, run);
    g_test_add_data_func("/surreal/birthdays", &(Test){test_birthdays}, run);
    g_test_add_data_func("/surreal/simplest", &(Test){test_simplest}, run);
    g_test_add_data_func("/surreal/definitions", &(Test){test_definitions}, run);
    g_test_add_data_func("/surreal/patterns", &(Test){test_patterns}, run);
    g_test_add_data_func("/surreal/powers", &(Test){test_powers}, run);
    g_test_add_data_func("/surreal/reals", &(Test){test_reals}, run);
    g_test_add_data_func("/surreal/surcomplex", &(Test){test_surcomplex}, run);
    return g_test_run();
}
