/* Whatever is printed, in any format, reads as what it was. */

#include "support/calculator.h"
#include "support/fixture.h"

static void check_reads_back(Calculator *calculator, const char *line)
{
    g_autofree char *expected = calculator_run(calculator, line, NOTATION_ASCII, NULL);
    for (Notation notation = NOTATION_UNICODE; notation <= NOTATION_LATEX; notation++) {
        g_autofree char *text = calculator_run(calculator, line, notation, NULL);
        calculator_expect(calculator, text, expected);
    }
}

static void test_random_values(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_autoptr(Calculator) calculator = calculator_new(0);
    Store *store = fixture->store;
    for (int i = 0; i < 600; i++) {
        Value g = value_add(store, fixture_random_value(fixture, 1 + i % 3),
                            fixture_random_value(fixture, i % 2));
        g_autofree char *expected =
            notation_write(store, g, NOTATION_ASCII, NOTATION_MOST_BYTES, NULL);
        for (Notation notation = NOTATION_UNICODE; notation <= NOTATION_LATEX; notation++) {
            g_autofree char *full = notation_write(store, g, notation, NOTATION_MOST_BYTES, NULL);
            g_autofree char *shared =
                notation_write_shared(store, g, notation, NOTATION_MOST_BYTES, NULL);
            calculator_expect(calculator, full, expected);
            calculator_expect(calculator, shared, expected);
        }
    }
}

static void test_named_values(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_free(calculator_run(
        calculator,
        "named := [x + u + s for x in [0, 1, 12, -1, 1/2, -11/4, 10**30] for s in [0, *, *2, *13]"
        " for u in [0, ^, v, ^^, vv, ^3, v12, ^<2>, v<12>, ^[2], v[3]]]; 0",
        NOTATION_ASCII, NULL));
    check_reads_back(calculator, "named");
    check_reads_back(calculator, "[±g for g in named]");
    check_reads_back(calculator, "[{g | -20 || -30} for g in named]");
    check_reads_back(calculator, "[x + k × tiny(g) for x in [0, 2, -1/2] for k in [1, -1]"
                                 " for g in [1, 12, 1/2, 1*, 1/2^*2, {2|1}, tiny(1) + 1]]");
    check_reads_back(calculator, "[±⧾₂, ±(1 + ⧿₂), ±{2|1}, ±{0, ↑∗}, ±{3||2|1}]");
}

static void test_other_data(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    check_reads_back(calculator, "[[], [1/3, -22/7], [true, false], L, R, N, P, Left, Clobber]");
    check_reads_back(calculator,
                     "[\"\", \"..#|x o\", \"\\\"\\\\n\\n$%&_{}^~'”↑ // \\symbol{31}\"]");
}

static void test_positions(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(Sum) sum = interpreter_read_sum(
        calculator->interpreter, "form(\"{1*,{|2}|3}\") - Domineering(2, 3) - 1^ ± 1 + Nim(2)",
        NULL, NULL);
    g_assert_cmpint(sum->count, ==, 5);
    g_autofree char *text = sum_text(sum);
    g_autoptr(Sum) again = interpreter_read_sum(calculator->interpreter, text, NULL, NULL);
    g_autofree char *text_again = sum_text(again);
    g_assert_cmpstr(text_again, ==, text);
}

static void test_large_values(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_free(calculator_run(calculator, "def deep(n) := if n == 0 then -1 else {n | deep(n - 1)}",
                          NOTATION_ASCII, NULL));
    check_reads_back(calculator, "deep(1000)");
    g_autofree char *in_full = calculator_run(calculator, "deep(1000)", NOTATION_UNICODE, NULL);
    g_assert_null(strstr(in_full, ":="));
    /* Too deep, and too long, to be printed in full. */
    check_reads_back(calculator, "deep(4500)");
    check_reads_back(calculator, "heat(*15, 1)");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/read-back/random-values", test_random_values);
    g_test_add_func("/read-back/named-values", test_named_values);
    g_test_add_func("/read-back/other-data", test_other_data);
    g_test_add_func("/read-back/positions", test_positions);
    g_test_add_func("/read-back/large-values", test_large_values);
    return calculator_run_tests();
}
