/* What the board and Why are given when a line has braces. */
#include "support/calculator.h"

static void expect_parts(Calculator *calculator, const char *line, const char *expected)
{
    g_autoptr(Sum) sum = read_as_typed(calculator->interpreter, line);
    g_autofree char *text = sum_text(sum);
    g_assert_cmpstr(text, ==, expected);

    g_autoptr(Sum) plain = read_sum(calculator->interpreter, line);
    g_assert_cmpuint(solver_sum_value(calculator->solver, sum), ==,
                     solver_sum_value(calculator->solver, plain));
}

static void test_forms(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    expect_parts(calculator, "{^|v}", "form(\"{^|v}\")");
    expect_parts(calculator, "g := {1/4|1}", "form(\"{1/4|1}\")");
    expect_parts(calculator, "{{^|v}|0}", "form(\"{{^|v}|0}\")");
    expect_parts(calculator, "{0,0|}", "form(\"{0,0|}\")");
}

static void test_canonical(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    expect_parts(calculator, "{0|0}", "*");
    expect_parts(calculator, "{9||8|0}", "{9||8|0}");
    expect_parts(calculator, "1 + ^", "1^");
}

static void test_sums(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    expect_parts(calculator, "{2|0} + {3|0}", "{2|0} + {3|0}");
    expect_parts(calculator, "{1/4|1} - {3|0} + 1", "form(\"{1/4|1}\") + {0|-3} + 1");
}

static void test_reassignment(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    calculator_expect(calculator, "g := 1", "1");
    expect_parts(calculator, "g := g + {2|0}", "{3|1}");
    expect_parts(calculator, "h := 5; {h|7}", "form(\"{5|7}\")");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/as-typed/forms", test_forms);
    g_test_add_func("/as-typed/canonical", test_canonical);
    g_test_add_func("/as-typed/sums", test_sums);
    g_test_add_func("/as-typed/reassignment", test_reassignment);
    return calculator_run_tests();
}
