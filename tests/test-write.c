/* The four formats. The ascii texts are those that CGSuite 2.2-beta2 prints. */
#include "notation/write.h"
#include "support/fixture.h"
#include "value/small.h"
#include "value/temperature.h"

#include <string.h>

static void assert_text(Store *store, Value g, Notation notation, const char *expected)
{
    g_autofree char *text = notation_write(store, g, notation, NOTATION_MOST_BYTES, NULL);
    g_assert_cmpstr(text, ==, expected);
}

static void assert_texts(Store *store, Value g, const char *unicode, const char *ascii,
                         const char *cgsuite, const char *latex)
{
    assert_text(store, g, NOTATION_UNICODE, unicode);
    assert_text(store, g, NOTATION_ASCII, ascii);
    assert_text(store, g, NOTATION_CGSUITE, cgsuite);
    assert_text(store, g, NOTATION_LATEX, latex);
}

static Value literal(Store *store, int halves, int ups, int nimber)
{
    Dyadic number = dyadic_shift(store_dyadics(store), DYADIC_INT(halves), -1);
    return value_from_nus(store, (Nus){number, DYADIC_INT(ups), DYADIC_INT(nimber)});
}

static Value plus_minus(Store *store, Value g)
{
    return value_from_pair(store, g, value_negate(store, g));
}

/* {n | {n − 1 | … {1 | 0}}} */
static Value staircase(Store *store, int n)
{
    Value g = VALUE_ZERO;
    for (int step = 1; step <= n; step++)
        g = value_from_pair(store, value_from_int(store, step), g);
    return g;
}

static void test_literals(void)
{
    g_autoptr(Fixture) f = fixture_new();
    Store *store = f->store;
    assert_texts(store, VALUE_ZERO, "0", "0", "0", "0");
    assert_texts(store, literal(store, -2, 0, 1), "−1∗", "-1*", "-1+*", "-1{\\ast}");
    assert_texts(store, literal(store, 0, -2, 1), "⇓∗", "vv*", "vv*", "{\\Downarrow}{\\ast}");
    assert_texts(store, literal(store, 1, 3, 2), "1/2↑3∗2", "1/2^3*2", "1/2+^3*2",
                 "\\tfrac{1}{2}{\\uparrow}3{\\ast}2");

    Value power, sum;
    g_assert_true(value_pow(store, VALUE_UP, DYADIC_INT(12), &power, NULL));
    g_assert_true(value_pow_to(store, VALUE_UP, DYADIC_INT(2), &sum, NULL));
    assert_texts(store, power, "↑¹²", "^<12>", "(^).Pow(12)", "\\uparrow^{12}");
    assert_texts(store, value_subtract(store, literal(store, 2, 0, 1), sum), "1↓[2]∗", "1v[2]*",
                 "1+(-(^).PowTo(2))+*", "1{\\downarrow}^{[2]}{\\ast}");
}

static void test_mirrors_and_tinies(void)
{
    g_autoptr(Fixture) f = fixture_new();
    Store *store = f->store;
    assert_texts(store, plus_minus(store, literal(store, 1, 0, 0)), "±1/2", "+-1/2", "+-(1/2)",
                 "\\pm \\tfrac{1}{2}");
    assert_texts(store, plus_minus(store, literal(store, 2, 0, 1)), "±(1∗)", "+-(1*)", "+-(1+*)",
                 "\\pm(1{\\ast})");
    assert_text(store, value_heat(store, literal(store, 0, 0, 2), VALUE_ONE), NOTATION_ASCII,
                "+-{1,{2|0}}");
    Value two = value_from_int(store, 2);
    assert_texts(store, value_add(store, two, value_tiny(store, two)), "2⧾₂", "2Tiny(2)",
                 "2+Tiny(2)", "2{+}_{2}");
    assert_texts(store, value_miny(store, staircase(store, 1)), "⧿({1 | 0})", "Miny({1|0})",
                 "Miny({1|0})", "{-}_{\\{1 \\mid 0\\}}");
}

static void test_braces(void)
{
    g_autoptr(Fixture) f = fixture_new();
    Store *store = f->store;
    Value right = value_from_pair(store, VALUE_UP, literal(store, -1, 0, 0));
    assert_texts(store, value_from_pair(store, literal(store, 2, 0, 1), right), "{1∗ | {↑ | −1/2}}",
                 "{1*||^|-1/2}", "{1+*||^|-1/2}",
                 "\\{1{\\ast} \\mid \\{\\uparrow \\mid -\\tfrac{1}{2}\\}\\}");
    assert_text(store, staircase(store, 6), NOTATION_ASCII, "{6||5|{4||||3|||2||1|0}}");

    g_autoptr(Form) one = form_from_value(store, VALUE_ONE);
    g_autoptr(Form) form = form_new((Form *[]){one, one}, 2, NULL, 0);
    g_autofree char *text = notation_write_form(store, form, NOTATION_ASCII, 100, NULL);
    g_assert_cmpstr(text, ==, "{1,1|}");
}

static void test_history_does_not_show(void)
{
    g_autoptr(Fixture) f = fixture_new();
    for (int round = 0; round < 200; round++) {
        Value g = value_add(f->store, fixture_random_value(f, 3), fixture_random_value(f, 1));
        g_autoptr(Form) form = form_from_value(f->store, g);
        g_autoptr(Store) fresh = store_new(&f->budget);
        g_autofree char *text = notation_write(f->store, g, NOTATION_ASCII, SIZE_MAX, NULL);
        assert_text(fresh, form_value(fresh, form), NOTATION_ASCII, text);
    }
}

static void test_enormous_text(void)
{
    g_autoptr(Fixture) f = fixture_new();
    Store *store = f->store;
    Value g = value_heat(store, value_from_nimber(store, 20), VALUE_ONE);
    g_autoptr(GError) error = NULL;
    g_assert_null(notation_write(store, g, NOTATION_UNICODE, NOTATION_MOST_BYTES, &error));
    g_assert_error(error, UPSTAR_ERROR, UPSTAR_ERROR_SIZE);

    g_autofree char *shared = notation_write_shared(store, g, NOTATION_ASCII, 100000, NULL);
    g_assert_true(shared && g_str_has_prefix(shared, "g1 := "));

    for (size_t most = 1; most < 400; most += 13) {
        bool folded = false;
        g_autofree char *label = notation_write_folded(store, g, most, &folded);
        g_assert_true(folded && strstr(label, "…"));
        g_assert_cmpuint(g_utf8_strlen(label, -1), <=, most);
    }
}

static void assert_folds(Store *store, Value g, size_t most, const char *expected)
{
    bool folded;
    g_autofree char *label = notation_write_folded(store, g, most, &folded);
    g_assert_cmpstr(label, ==, expected);
    g_assert_true(folded == (strstr(expected, "…") != NULL));
}

static void test_folding(void)
{
    g_autoptr(Fixture) f = fixture_new();
    Store *store = f->store;
    assert_folds(store, staircase(store, 3), 19, "{3 | {2 | {1 | 0}}}");
    assert_folds(store, staircase(store, 3), 18, "{3 | {2 | …}}");
    assert_folds(store, value_from_int(store, 1234567890123456789), 12, "123…789");

    Dyadic small = dyadic_shift(store_dyadics(store), DYADIC_INT(-123456789), -300);
    assert_folds(store, value_from_number(store, small), 16, "−123…789/2³⁰⁰");
}

/* Against cutting the whole text. Runs of 0s and 9s lie at the edge of what rounding can tell. */
static void test_folded_digits(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    mpq_t q;
    mpq_init(q);
    for (int round = 0; round < 3000; round++) {
        int kept = g_rand_int_range(random, 3, 20), count = g_rand_int_range(random, 1, 200);
        int run_start = g_rand_int_range(random, 1, 40), run_end = count - round % 2;
        g_autofree char *digits = g_malloc0(count + 1);
        for (int i = 0; i < count; i++)
            digits[i] = round % 3 > 0 && i >= run_start && i < run_end
                            ? "09"[round % 3 - 1]
                            : (char)('0' + g_rand_int_range(random, i == 0, 10));
        mpq_set_str(q, digits, 10);
        g_autofree char *folded = notation_write_rational_folded(q, 2 * (size_t)kept);
        g_autofree char *expected =
            count <= 2 * kept ? g_strdup(digits)
                              : g_strdup_printf("%.*s…%s", kept, digits, digits + count - kept);
        g_assert_cmpstr(folded, ==, expected);
    }
    mpq_clear(q);
}

/* So a halt is seen before the digits of the next number are worked out, and not after. */
static void test_digits_are_paid_for_first(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    Store *store = fixture->store;
    Budget *budget = store_budget(store);
    Value g = value_from_number(store, dyadic_shift(store_dyadics(store), DYADIC_ONE, 4000000));
    Slice slice = budget_begin_slice(budget, 500000);
    assert_folds(store, g, 12, "960…376");
    g_assert_null(notation_write(store, g, NOTATION_ASCII, 1000, NULL));
    g_assert_false(budget_halted(budget));
    g_assert_null(notation_write(store, g, NOTATION_ASCII, NOTATION_MOST_BYTES, NULL));
    g_assert_cmpint(budget_end_slice(budget, slice), ==, HALT_SLICE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/write/literals", test_literals);
    g_test_add_func("/write/mirrors-and-tinies", test_mirrors_and_tinies);
    g_test_add_func("/write/braces", test_braces);
    g_test_add_func("/write/history-does-not-show", test_history_does_not_show);
    g_test_add_func("/write/enormous-text", test_enormous_text);
    g_test_add_func("/write/folding", test_folding);
    g_test_add_func("/write/folded-digits", test_folded_digits);
    g_test_add_func("/write/digits-are-paid-for-first", test_digits_are_paid_for_first);
    return g_test_run();
}
