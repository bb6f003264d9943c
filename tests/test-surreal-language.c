/* Surreal numbers through the language. The expected values are model-labelled. */

#include "support/calculator.h"

/* clang-format off */
static const char *const results[][2] = {
    {"ω² − ω/2", "omega^2-omega/2"}, {"1/ω", "epsilon"}, {"ω^(1/2)", "sqrt(omega)"},
    {"ω^ω^ω", "omega^(omega^omega)"}, {"ε/(1 + ε)", "1/(omega+1)"}, {"ω × ε", "1"},
    {"-1/(2ω + 1)", "-1/(2*omega+1)"}, {"1/(ω + i)", "omega/(omega^2+1)-i/(omega^2+1)"},
    {"√2 × √3", "sqrt(6)"}, {"√2 × √2", "2"}, {"sqrt(-4)", "2*i"}, {"(-8)^(1/3)", "-2"},
    {"sqrt(ω² + 2ω + 1)", "omega+1"}, {"log ω", "omega^epsilon"}, {"e^ω", "omega^omega"},
    {"(ω + 1)(ω − 1)", "omega^2-1"}, {"ω2 + πω", "(pi+2)*omega"}, {"ω(ω + 1)", "omega^2+omega"},
    {"\\sqrt[3]{\\omega^3 \\cdot 8}", "2*omega"}, {"conway_product(ω, 1/3)", "omega/3"},
    {"{1/3 | 1/2}", "3/8"}, {"{3 | π}", "25/8"}, {"{∗ | 1/3}", "0"}, {"{↑ | ε}", "epsilon/2"},
    {"{N | ω}", "omega-1"}, {"{0 | 1/N}", "epsilon"}, {"{0 | 2^-N}", "epsilon"},
    {"{Nω | ω²/N}", "omega^(3/2)"}, {"{ω^N | }", "omega^omega"}, {"{ | N}", "-1"},
    {"{0, 1, … | }", "omega"}, {"{1, 2, 3, …, 10 | }", "11"}, {"{0, 1, 2, …, ω | }", "omega+1"},
    {"{ε, 2ε, … | 1, 1/2, …}", "sqrt(epsilon)"}, {"{2, 4, … | ω, ω/2, …}", "sqrt(omega)"},
    {"{0 | …, 1/4, 1/2, 1}", "epsilon"}, {"{0.9, 0.99, 0.999, … | 1}", "1-epsilon"},
    {"{if outcome(∗) == N then 1 else 2 | }", "2"}, {"[{N | } for N in [4]]", "[5]"},
    {"{ | ω^3-1, ω^2-1, ω-1, …}", "-1"}, {"{0 | ε+ε^5, ε^2+ε^5, ε^3+ε^5, …}", "epsilon^5"},
    {"{0 | ε^N + ε^11}", "epsilon^11"}, {"{0 | ε^N + ε^4000}", "epsilon^4000"},
    {"{ω^10 + ω, ω^10 + ω^2, ω^10 + ω^3, … | }", "omega^omega"},
    {"{ω^9 + ω, 2ω^9 + ω^2, 3ω^9 + ω^3, … | }", "omega^omega"},
    {"{ω + 1, 2ω + 4, 3ω + 9, … | }", "omega^2"}, {"{5ω, 4ω^2, 3ω^3, … | }", "omega^5+1"},
    {"{40 * N - N**2 | }", "401"}, {"{ | (N - 20)**2}", "-1"}, {"{N - 10**30 | }", "omega"},
    {"{N**2/2**N | }", "2"}, {"{N/(N + 1) | 1}", "1-epsilon"}, {"{sqrt(N) | }", "omega"},
    {"{0 | exp(-N)}", "epsilon"}, {"{exp(Nω) | }", "omega^(omega^2)"}, {"{0 | 1/(ω + N)}", "epsilon/2"},
    {"{(30 - N)ω^N | }", "omega^29+1"}, {"{ω^(N/(N + 1)) | ω/N}", "omega^(1-epsilon)"},
    {"{0, ∗, ∗2, …, ∗6 | 0, ∗, ∗2, …, ∗6}", "*7"}, {"{0, …, ∗3 | 0, …, ∗3}", "*4"},
    {"{1, 2, …, 5 | 0}", "{5|0}"}, {"{↑, ⇑, …, ↑7 | 0}", "{^7|0}"}, {"{1, 2, 4, …, 64 | }", "65"},
    {"{1, 2, 3, …, 10**9 | }", "1000000001"}, {"{ℤ | ω + ℤ}", "omega/2"}, {"{ | ℤ}", "-omega"},
    {"{ | ℕ}", "-1"},
    {"{0, 1/4, 5/16, … | 1, 1/2, 3/8, …}", "1/3"}, {"{2N | ω}", "omega-1"},
    {"{…, -1, 0, 1, … | }", "omega"}, {"{ | …, -1, 0, 1, …}", "-omega"},
    {"[birthday(1/3), birthday(ω/2), birthday(√ω)]", "[omega,2*omega,omega^2]"},
    {"signs(π, 12)", "\"++++---+--+-\""}, {"bounds(π, 10)", "[201/64,3217/1024]"},
    {"bounds(-ε, 3)", "[-1/8,0]"}, {"series(1/(ω + 1), 3)", "epsilon-epsilon^2+epsilon^3"},
    {"sign_expansion(ω/2 + 1/3)", "\"+^omega -^omega + - (- +)^omega\""},
    {"defining_form(ω − 1)", "\"{0,1,2,3,...|omega}\""},
    {"[outcome(-ε), mean(ω), is_number(π), is_number(i), is_infinitesimal(ε)]",
     "[R,omega,true,false,true]"},
    {"[ε > ↑, ε <> ±1, ω > ±1, i == i, i == 1, 1/ε == ω]", "[true,true,true,true,false,true]"},
    {"sort([ω, ∗, 1, ε, 1/3])", "[epsilon,1/3,1,omega,*]"}, {"ω − ω + 1/2 + ∗", "1/2*"},
};

/* Each with words that the error must have. */
static const char *const refusals[][2] = {
    {"ω/(ε − ε)", "zero"}, {"0^(-1/2)", "zero"}, {"i < 1", "undefined"}, {"log(-ω)", "undefined"},
    {"ω × ∗", "undefined"}, {"ω + ∗", "not supported"}, {"{ω | 0}", "not supported"},
    {"2^ω", "not supported"}, {"{1, 4, 9, 16, … | }", "not supported"}, {"{1, … | }", "three"},
    {"{ | 2, 1, …}", "three"}, {"{ | 1, 2/3, …}", "three"},
    {"birthday(1/(ω + 1))", "not supported"}, {"bounds(ω, 3)", "undefined"},
    {"exp(ε)", "leading terms are 1 + ε + ε²/2 + ε³/6 + …"}, {"1/2(ω + 1)", "missing"},
    {"{min(N, 100) | }", "N is supported only"}, {"{N % 50 | }", "N is supported only"},
    {"{sqrt((N - 20)**2) | }", "N is supported only"}, {"{(-1)**N | }", "N is supported only"},
    {"{1/(N - 20) | }", "zero"}, {"{(N - 20)/(N - 20) | }", "zero"}, {"{(N - 20)**(-1) | }", "zero"},
    {"{ω^9 - ω, 2ω^9 - ω^2, 3ω^9 - ω^5, 4ω^9 - ω^7, … | }", "not supported"},
    {"{ω + 1 + ε^5, 2ω + 4 + ε^4, 3ω + 9 + ε^3, … | }", "not supported"},
};
/* clang-format on */

static void test_results(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++)
        calculator_expect(calculator, results[i][0], results[i][1]);
}

static void test_refusals(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autoptr(GError) error =
            calculator_refusal(calculator, refusals[i][0], UPSTAR_ERROR_INPUT);
        if (strstr(error->message, refusals[i][1]) == NULL)
            g_error("%s: %s", refusals[i][0], error->message);
    }
    g_error_free(calculator_refusal(calculator, "(ω + 1)^(10^30)", UPSTAR_ERROR_SIZE));
    g_error_free(calculator_refusal(calculator, "{ | (N - 10**9)**2}", UPSTAR_ERROR_SIZE));
}

static void test_pattern_is_named(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autofree char *note = NULL;
    g_free(calculator_run(calculator, "{0 | 1, 1/2, 1/4, …}", NOTATION_ASCII, &note));
    g_assert_cmpstr(note, ==,
                    "The sequence 1, 1/2, 1/4, … is read as geometric, with the ratio 1/2.");
}

/* Formulas that have done all their turning long before N = 100. */
static void put_random_formula(GString *text, GRand *random)
{
    static const char *const coefficients[] = {"1",
                                               "-1",
                                               "-3",
                                               "N",
                                               "-N",
                                               "(14 - N)",
                                               "(N - 25)",
                                               "1/(N + 1)",
                                               "2**(-N)",
                                               "N/(N + 1)",
                                               "(30 * N - N**2)"};
    static const char *const exponents[] = {"0",  "1",      "-2",     "17",        "-20", "N",
                                            "-N", "15 - N", "N - 30", "1/(N + 1)", "Nω",  "ω - N"};
    for (int terms = g_rand_int_range(random, 1, 4); terms > 0; terms--)
        g_string_append_printf(
            text, "(%s) × ω^(%s)%s",
            coefficients[g_rand_int_range(random, 0, G_N_ELEMENTS(coefficients))],
            exponents[g_rand_int_range(random, 0, G_N_ELEMENTS(exponents))],
            terms > 1 ? " + " : "");
}

/* A side with a greatest value is as good as that value alone. Any other lies above late values. */
static void test_formulas_against_their_values(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    int peaks = 0;
    for (int i = 0; i < 150; i++) {
        g_autoptr(GString) f = g_string_new(NULL);
        put_random_formula(f, random);
        g_autofree char *line =
            g_strdup_printf("values := [%s for N in 0..100]; top := max(values); top == "
                            "values[101] and top != values[1]",
                            f->str);
        g_autofree char *rises = calculator_run(calculator, line, NOTATION_ASCII, NULL);
        bool has_peak = g_str_equal(rises, "false");
        peaks += has_peak;
        g_autofree char *claim = g_strdup_printf(
            has_peak ? "{%s | top + ε^(ω^2)} == {top | top + ε^(ω^2)}"
                     : "x := {%s | }; [x > %s for N in [100, 1000]] == [true, true]",
            f->str, f->str);
        calculator_expect(calculator, claim, "true");
    }
    g_assert_cmpint(peaks, >, 30);
    g_assert_cmpint(peaks, <, 120);
}

/* Dots after the first values of a formula give what the formula gives. */
static void test_dots_agree_with_formulas(void)
{
    static const char *const formulas[] = {"ω^(7 - N) - 1", "ε^(N + 1) + ε^9",     "ω^12 - ω^N",
                                           "(9 - N)ω^N",    "ω^8/(N + 1) + ω^N",   "ω^(ω - N) + Nω",
                                           "ω^(ε^N + ε^7)", "2**N × ε + ε^(9 - N)"};
    g_autoptr(Calculator) calculator = calculator_new(0);
    for (size_t i = 0; i < G_N_ELEMENTS(formulas); i++) {
        const char *f = formulas[i];
        g_autofree char *line = g_strdup_printf(
            "first := [%s for N in 0..3]; [{first, … | } == {%s | }, { | first, …} == { | %s}]", f,
            f, f);
        calculator_expect(calculator, line, "[true,true]");
    }
}

static void put_random_form(GString *text, GRand *random, int depth, int kinds)
{
    /* The rational ones come first. */
    static const char *const coefficients[] = {
        "1",   "-1",           "2",   "1/2",   "-3/4",      "5/3",    "π",
        "-√2", "2**(1/3) × 3", "1/e", "π − 1", "1/(e + 1)", "log(6)", "-√π/π²"};
    for (int terms = g_rand_int_range(random, 1, 4); terms > 0; terms--) {
        int last = kinds ?: (int)G_N_ELEMENTS(coefficients);
        g_string_append_printf(text, "(%s)", coefficients[g_rand_int_range(random, 0, last)]);
        if (depth > 0 && g_rand_int_range(random, 0, 4) > 0) {
            g_string_append(text, " × ω^(");
            put_random_form(text, random, g_rand_int_range(random, 0, depth), kinds);
            g_string_append(text, ")");
        }
        g_string_append(text, terms > 1 ? " + " : "");
    }
}

enum { ALL_COEFFICIENTS, RATIONAL_COEFFICIENTS = 6 };

static void test_reads_back(void)
{
    static const char *const joints[] = {")", ") + i × (", ") / (ω^99 + ω^ω^ω^ω + ",
                                         ") × i / (ω^ω^ω^ω + "};
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (int i = 0; i < 400; i++) {
        g_autoptr(GString) line = g_string_new("x := (");
        put_random_form(line, random, 2, i % 4 < 2 ? ALL_COEFFICIENTS : RATIONAL_COEFFICIENTS);
        g_string_append(line, joints[i % 4]);
        if (i % 4 > 0) {
            put_random_form(line, random, 1, RATIONAL_COEFFICIENTS);
            g_string_append(line, ")");
        }
        g_free(calculator_run(calculator, line->str, NOTATION_ASCII, NULL));
        for (Notation notation = NOTATION_UNICODE; notation <= NOTATION_LATEX; notation++) {
            g_autofree char *text = calculator_run(calculator, "x", notation, NULL);
            g_autofree char *again = g_strconcat("y := ", text, "; x == y", NULL);
            calculator_expect(calculator, again, "true");
        }
    }
}

static void test_defining_forms_read_back(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    for (int i = 0; i < 200; i++) {
        g_autoptr(GString) line = g_string_new("x := ");
        put_random_form(line, random, 1, RATIONAL_COEFFICIENTS);
        g_string_append(line, "; defining_form(x)");
        g_autofree char *quoted = calculator_run(calculator, line->str, NOTATION_ASCII, NULL);
        g_autofree char *again = g_strconcat("x == ", g_strdelimit(quoted, "\"", ' '), NULL);
        calculator_expect(calculator, again, "true");
    }
}

/* Conway's recursion, written out in the language so that no short cut can stand in for it. */
static void test_recursive_product(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_free(calculator_run(
        calculator,
        "def parts(x, y, X, Y) := [times(a, y) + times(x, b) - times(a, b) for a in X for b in Y];"
        "def times(x, y) := {parts(x, y, left_options(x), left_options(y)),"
        "                    parts(x, y, right_options(x), right_options(y)) |"
        "                    parts(x, y, left_options(x), right_options(y)),"
        "                    parts(x, y, right_options(x), left_options(y))};"
        "numbers := [x for x in day(3) if is_number(x)]",
        NOTATION_ASCII, NULL));
    calculator_expect(calculator,
                      "tally([times(x, y) == x × y and conway_product(x, y) == x × y"
                      "       for x in numbers for y in numbers])",
                      "[[true,225]]");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/surreal-language/results", test_results);
    g_test_add_func("/surreal-language/refusals", test_refusals);
    g_test_add_func("/surreal-language/pattern-is-named", test_pattern_is_named);
    g_test_add_func("/surreal-language/formulas", test_formulas_against_their_values);
    g_test_add_func("/surreal-language/dots", test_dots_agree_with_formulas);
    g_test_add_func("/surreal-language/reads-back", test_reads_back);
    g_test_add_func("/surreal-language/defining-forms", test_defining_forms_read_back);
    g_test_add_func("/surreal-language/recursive-product", test_recursive_product);
    return calculator_run_tests();
}
