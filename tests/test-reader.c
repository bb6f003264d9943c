/* What people type and paste. The meanings are model-labelled, from docs/notation.md. */

#include "lang/preview.h"
#include "support/calculator.h"

typedef struct {
    const char *line, *meaning;
} Row;

/* clang-format off */
static const Row from_books[] = {
    {"{ | }", "0"}, {"{}", "0"}, {"{∅ | 1}", "0"}, {"{· | 0}", "-1"}, {"{2 | –}", "3"},
    {"{{1, 2} | {5}}", "3"}, {"⟨0 ∣ 1⟩", "1/2"}, {"(0 | 2)", "1"}, {"｛１｜－１｝", "+-1"},
    {"{3 ‖ 2 | 1}", "{3||2|1}"}, {"{4 ⫴ 3 ‖ 2 | 1}", "{4|||3||2|1}"}, {"{0 | ★}", "^"},
    {"\u00a0{0\u2009|\u200b 1}\u2060", "1/2"}, {"\ufeff1\r", "1"}, {"{1 |\n−1}", "+-1"},
    {"⅜", "3/8"}, {"2¾", "11/4"}, {"−2 ½", "-5/2"}, {"1³⁄₁₆", "19/16"}, {"⁵/₈", "5/8"},
    {"2⁻²", "1/4"}, {"𝟏𝟐", "12"}, {"∗₃", "*3"}, {"1∗2", "1*2"}, {"−1↑", "-1^"},
    {"↑↑↑", "^3"}, {"⇓↓", "v3"}, {"↑\ufe0e∗", "^*"}, {"5·↓", "v5"}, {"3.↑", "^3"},
    {"↑ ∗ − 1", "-1^*"}, {"↑³", "^<3>"}, {"↓₂", "v<2>"}, {"↑^2", "^<2>"}, {"↑[3]∗", "^[3]*"},
    {"⧾₃", "Tiny(3)"}, {"⧿½", "Miny(1/2)"}, {"+₁⁄₂", "Tiny(1/2)"}, {"−₂", "Miny(2)"},
    {"1⧾(1∗)", "1Tiny(1*)"}, {"±½", "+-1/2"}, {"1 ∓ 2", "{3|-1}"}, {"±(0, ↑∗)", "+-{0,^*}"},
    {"{1 | 0}∗", "{1*|*}"}, {"{2 | 0}.", "{2|0}"}, {"∗ ⧐ 0", "true"}, {"1 ≱ 2", "true"},
    {"↑ ≠ ∗", "true"}, {"{0 | ∗} = ↑", "true"}, {"Clobber(‘xo’)", "*"},
    {"ω².3 + ω.2", "3*omega^2+2*omega"}, {"2.ω", "2*omega"}, {"(ω + 1).2", "2*omega+2"},
};

static const Row from_keyboards[] = {
    {"3|1", "{3|1}"}, {"0,*|0", "^*"}, {"|0", "-1"}, {"0|", "1"}, {"1||0|-1", "{1||0|-1}"},
    {"(2|1) + 1", "{3|2}"}, {"2|1 > 0", "true"}, {"2 3/8", "19/8"}, {"-1 1/2^", "-3/2^"},
    {".125", "1/8"}, {"2.5e-1", "1/4"}, {"1E3", "1000"}, {"0.1 + 0.4", "1/2"}, {"+3", "3"},
    {"+/-2", "+-2"}, {"+-1/4", "+-1/4"}, {"1 +- 2", "{3|-1}"}, {"+ -1", "-1"},
    {"+_3", "Tiny(3)"}, {"-_{1/2}", "Miny(1/2)"}, {"1 - 1 +_2", "Tiny(2)"}, {"tiny-2", "Tiny(2)"},
    {"miny 1", "Miny(1)"}, {"-2Tiny(1)", "-2Tiny(1)"}, {"down star", "v*"}, {"upstar", "^*"},
    {"double-up star", "^^*"}, {"star 5", "*5"}, {"Star2", "*2"}, {"vvv", "v3"}, {"v12*", "v12*"},
    {"1* - 1", "*"}, {"2-1^", "1v"}, {"-1/2v*", "-1/2v*"}, {"3 * ^", "^3"}, {"2 * -3", "-6"},
    {"k := 3; [2*k, k*2, k^2, *k, ^(k+1)]", "[6,6,9,*3,^4]"}, {"2 ^ 3", "8"}, {"2^(3)", "8"},
    {"2^{10}", "1024"}, {"2*10**2", "200"}, {"2**-2", "1/4"}, {"-2**2", "-4"}, {"2**3**2", "512"},
    {"1/2**3", "1/8"}, {"2**1/2", "1"}, {"8/2/2", "2"}, {"^<2>==↑²", "true"}, {"{v<2>|}", "0"},
    {"0 <| *", "true"}, {"1 // one", "1"}, {"0.Birthday", "0"}, {"^.Pow(2)", "^<2>"},
    {"game.heap.Nim(3).CanonicalForm", "*3"}, {"^*.Options(Player.Right)", "[0]"},
    {"[n for n in 1..4 where n > 2]", "[3,4]"}, {"if * > 0 then 1 else 2 end", "2"},
};

static const Row from_latex[] = {
    {"$\\{1 \\mid 0\\}$", "{1|0}"}, {"${0|1}$", "1/2"}, {"\\[ \\frac34 \\]", "3/4"},
    {"\\frac1{8}", "1/8"}, {"\\dfrac{1}2", "1/2"}, {"\\frac{\\frac{1}{2}}{1+1}", "1/4"},
    {"2 \\tfrac{1}{4}", "9/4"}, {"\\pm\\frac12", "+-1/2"}, {"$2^3$", "8"}, {"$2^{-1}$", "1/2"},
    {"\\left\\{ 0 \\;\\middle\\vert\\; \\ast 2 \\right\\}", "^*3"},
    {"\\bigl\\lbrace 2 \\mid \\mid 1 \\mid 0 \\bigr\\rbrace", "{2||1|0}"},
    {"\\{0 \\mathrel{|} \\hspace{2mm} \\mkern-3mu 1\\quad\\}", "1/2"}, {"\\{\\emptyset|0\\}", "-1"},
    {"1^{\\ast}", "1*"}, {"\\left. 1 \\right.", "1"}, {"\\uparrow\\!\\ast", "^*"}, {"\\downarrow^2", "v<2>"},
    {"\\uparrow^{\\to 2}", "^[2]"}, {"3 \\cdot \\uparrow", "^3"}, {"{+}_{2}", "Tiny(2)"},
    {"\\boldsymbol{-}_1", "Miny(1)"}, {"\\operatorname{mean}(\\{2|0\\})", "1"},
    {"\\mathrm{left\\_stop}(\\pm 1)", "1"}, {"0 \\not\\geq \\star", "true"},
    {"\\begin{equation} \\cgup\\cgstar. \\end{equation}", "^*"},
};

static const Row from_combgames[] = {
    {"\\combgame{2||1}", "{2|1}"}, {"\\combgame*{\\{0||0|-3\\}}", "Tiny(3)"},
    {"\\combgame{3,\\{4||2|1\\}|||0} + 1", "{4,{5||3|2}|1}"},
    {"\\combgame{\\{3\\cgslashes{3}2\\cgsslash1\\cgslash0\\}}", "{3|||2||1|0}"},
    {"\\Game{0}{\\Star}", "^"}, {"\\Game{}{0}", "-1"}, {"\\Game{\\Game{2}{1}}{0,\\Up}", "{2|1||0}"},
    {"\\cgquaddown", "v4"}, {"\\cgups{5}\\cgstar", "^5*"}, {"1\\cgdowns2", "1vv"}, {"\\cgneg 2", "-2"},
    {"\\Miny{\\frac12}", "Miny(1/2)"}, {"\\cgtiny_{\\combgame{2|1}}", "Tiny({2|1})"},
    {"\\frac12 \\cgnmultiply \\cgup", "{^^*|v*}"}, {"\\cgup \\not\\gtrless \\cgstar", "true"},
    {"\\Domineering{oo\\\\oo}", "+-1"}, {"\\clobber{xxo}", "^"}, {"\\Hackenbushstring{LRB}", "3/4"},
    {"text(\\Domineering{^oo\\\\vx\\\\})", "\"Domineering(\\\"#..|###\\\")\""},
    {"text(\\Amazons[unit=.5cm]{o.x\\\\.LR})", "\"Amazons(\\\"..#|.xo\\\")\""},
    {"\\int^{2} \\ast", "+-2"}, {"∫¹ ∗ + 1", "{2|0}"}, {"\\int_{1\\ast}^{1} \\frac12", "{1|*}"},
    {"{}^1\\!/_2", "1/2"}, {"$2^{3}/_{4}$", "11/4"}, {"↑→2", "^[2]"}, {"∗ ≯ 0", "true"},
    {"0 \\not< 1", "false"}, {"<math>\\{0 \\vrule 1\\}</math>", "1/2"},
    {"\\{4|0\\}_{1}", "{3|1}"}, {"2{1\\over16}", "33/16"}, {"1 / {1 \\over 2}", "2"},
};

/* Knuth's pairs, Lean's brackets, and the arithmetic of Nim. */
static const Row with_sets[] = {
    {"(\\{1\\},\\{2\\})", "3/2"}, {"(∅,{-1})", "-2"}, {"({(∅,∅)},∅)", "1"}, {"!{{1} | {2}}", "3/2"},
    {"!{{!{∅|∅}} | {⋆}}", "^"}, {"{{0} | ∅}ᴵ", "1"}, {"!{0|1} > 0", "false"},
    {"mex(0,1,2,5)", "3"}, {"mex({0,2})", "1"}, {"\\operatorname{mex}\\{1,0,3\\}", "2"},
    {"mex(∅)", "0"}, {"mex([0, 10**30])", "1"}, {"max({}, -1)", "0"}, {"6 ⊕ 3", "5"},
    {"3 \\oplus 5 \\oplus 7 == 1", "true"}, {"6 xor 3", "5"},
};

/* The values of the graphs are those of CGSuite's own tests. */
static const Row from_cgsuite[] = {
    {"game.graph.Snort(\".-.\")", "+-1"}, {"Snort(\"--\")", "+-2"}, {"Snort(\"L;R;.\")", "*"},
    {"game.graph.Col(\"L\")", "-1"}, {"Col(\"l\")", "1"}, {"game.graph.Col(\"l.;0-1\")", "1/2"},
    {"game.graph.Col(\"R-.-R-.-L-.-R-.-R-.\")", "7/8"}, {"Snort(\".-.-.(-.;-.)\")", "+-{3|2}"},
    {"game.graph.Snort(\"L-.-.-.-L\")", "{4|0,+-1}"}, {"Snort(\":A---:A\")", "+-2"},
    {"game.graph.Hackenbush(\"e(ee:{waist};ee:{waist}e(ee;e(e:{head};e:{head}e)))\")", "*2"},
    {"Hackenbush(\"l:A;r:A\")", "0"}, {"game.graph.Hackenbush(\"l:A;r:A\")", "1/2"},
    {"Hackenbush(\":Geee:G\")", "*"}, {"game.graph.Hackenbush(\"lr lr\")", "5/8"},
    {"game.strip.TopplingDominoes(\"l.r\")", "*"}, {"TopplingDominoes(\"l.r\")", "0"},
    {"game.grid.Domineering(Grid.Empty(2,1)).GameValue", "1"}, {"game.heap.Kayles(5).NimValue", "4"},
    {"game.heap.Subtraction({1,2,3})(10).NimValue", "2"}, {"game.heap.Cutcake((2,7))", "2"},
    {"game.heap.TakeAndBreak(\"0.77\")(5)", "*4"}, {"game.heap.Nim(1).MisereOutcomeClass", "P"},
    {"[n + 1 for n from 1 to 3]", "[2,3,4]"}, {"for n from -1 to 1 yield 2 * n end", "[-2,0,2]"},
    {"Sum(n for n from 1 to 4)", "10"}, {"if 1 > 2 then 1 elseif 2 > 1 then 2 else 3 end", "2"},
    {"*8.LeftOptions.Contains(*3)", "true"}, {"[1,2,3].Size", "3"}, {"^ Heat 1", "{1||0|-2}"},
    {"[1,2,3].Filter(n -> n > 1).Apply(n -> -n)", "[-2,-3]"}, {"[1,2].ForAll(n -> n > 1)", "false"},
    {"[1,2].Exists(n -> n > 1)", "true"}, {"[1,2,3].Count(n -> n > 1)", "2"},
    {"game.heap.Kayles.NimValueSequence(5)", "[1,2,3,1,4]"}, {"var g := 1|0; -g", "{0|-1}"},
    {"Subtraction([1]).NimValueSequence(2)", "[1,0]"}, {"game.graph.Snort(Graph.Parse(\"-\"))", "+-1"},
    {"{*n for n from 0 to 1 | n for n in [0, *] if n == 0}", "^*"},
    {"{2||1|0}.StopCount", "3"}, {"*3.StopCount", "18"}, {"1 /* one */ + 1", "2"},
    {"form({0,1,2|-1}).SensibleLeftOptions", "[2]"}, {"^.OutcomeClass == OutcomeClass.L", "true"},
};

static const Row boards[] = {
    {"TopplingDominoes(\"##\")", "*2"}, {"ToadsAndFrogs(\"T\\Box F\")", "*"},
    {"ToadsAndFrogs(\"TT\\square\")", "2"}, {"ToadsAndFrogs(\"T^{3}□\")", "3"},
    {"ToadsAndFrogs(\"T □ F\")", "*"}, {"Domineering(\"⬜️⬜️|⬜⬜\")", "+-1"}, {"Clobber(\"⚫⚫⚪\")", "^"},
    {"text(Clobber(\"(xo)^2x²o^0\"))", "\"Clobber(\\\"xoxoxx\\\")\""}, {"Hackenbush(\"B^3R\")", "5/2"},
    {"Domineering(\"..\\\\..\")", "+-1"}, {"Domineering(\".. | ..\")", "+-1"},
};

/* The line, what it is taken for, and the other reading, which the note must name. */
static const char *const doubtful[][3] = {
    {"2*3", "2*3", "2 × 3"}, {"2^3", "2^3", "2**3"}, {"1/2^32", "1/2^32", "1/2**32"},
    {"2 ∗ 3", "2*3", "2 × 3"}, {"2* 3", "6", "2 + ∗3"}, {"2*-3", "-1*", "2 × -3"},
    {"2^-1", "1^", "2**-1"}, {"3*^", "^3", "3 + ∗ + ^"}, {"3↑", "3^", "3 × ↑"},
    {"1+-2", "{3|-1}", "1 − 2"}, {"* || 0", "true", "{* | 0}"}, {"0 ‖ 1", "false", "{0 | 1}"},
    {"11⁄4", "11/4", "1 + 1/4"}, {"-0,5", "-1/2", "thousands"}, {"G₁ = {4|0}.", "{4|0}", ":="},
    {"4·↑∗", "^4*", "only the arrows"}, {"±1↑", "+-(1^)", "first part"}, {"{{}|{}}", "0", "option 0"},
    {"2·↑∗", "^^*", "arrows"}, {"1 - 2\\cdot\\downarrow\\ast", "1^^*", "arrows"},
    {"2×↑∗", "^^", "first part"}, {"ω/2ω", "1/2", "first part"}, {"0·5", "0", "0.5"},
    {"ω^2ω", "omega^(2*omega)", "first part"}, {"7 // 2", "7", "dividing"}, {"1\r-1", "0", "lines"},
    {"1 // one\r+ 1", "2", "lines"}, {"{1,000|}", "2", "part of a number"}, {"1⊕2+3", "4", "first"},
    {"∫½", "{1|*}", "heating"}, {"½ + ½ ≈ 1", "true", "nearness"}, {"$--1$", "1", "dash"},
    {"G^{L}_n &= 1", "1", "label"}, {"{1, 2, 3, . . . | }", "omega", "arithmetic"},
    {"{0 | 1/2, 1/4, 1/8, · · · }", "epsilon", "geometric"}, {"{0,1,2,…,|}", "omega", "arithmetic"},
    {"Hackenbush(\"LR LR R\")", "0", "one stalk"}, {"Hackenbush(\"L R L\")", "3/4", "several"},
    {"Col(\"L-.\")", "-1/2", "only Left"}, {"Col(\"L\")", "1", "may not"},
    {"ToadsAndFrogs(\"T F\")", "0", "empty squares"}, {"Clobber(\"⬛⬜\")", "0", "pieces"},
    {"{0³|-1}", "Tiny({1|0})", "zeros"}, {"\\{1 \\mid 0^2\\}", "Miny(1)", "zeros"},
    {"ω^1/2", "omega/2", "ω^(1/2)"}, {"ω^2.5", "omega^(5/2)", "ω^2 × 5"},
    {"↓2", "vv", "↓²"}, {"$1^*$", "1*", "↑∗"}, {"↑^*", "^*", "raised"},
    {"{1|3} : 1", "3", "form(…)"}, {"form(\"2*3\")", "2*3", "2 × 3"},
    {"value(Hackenbush(\"0-1:l,2-3:r\"))", "1", "does not reach the ground"},
};

static const struct {
    const char *line;
    int column;
    const char *cause;
} mistakes[] = {
    {"{0|1", 1, "never closed"}, {"(1]", 3, "does not close"}, {"1)", 2, "cannot follow"},
    {"1 +", 4, "missing after"}, {", 1", 1, "cannot begin"}, {"2 3", 3, "operator is missing"},
    {"2x", 2, "product"}, {"{1|0|-1}", 5, "{a | {b | c}}"}, {"1 + {0,1}", 5, "impartial"},
    {"∅", 1, "empty list"}, {"↑ + @", 5, "U+0040"}, {"$\\foo$", 2, "\\foo"},
    {"1 + \"ab", 5, "never closed"}, {"↑∗ + \xff", 6, "UTF-8"}, {"\u200b\u200b1 + ½ / 0", 9, "zero"},
    {"↑ + temprature(∗)", 5, "“temperature”"}, {"Domineerng(2, 2)", 1, "“Domineering”"},
    {"total := 1; totl", 13, "“total”"}, {"cool(1)", 1, "cool(G, t)"}, {"mean", 1, "mean(G)"},
    {"cool(±1, ∗)", 10, "number"}, {"warm(1/3)", 6, "short game"}, {"∗ + 1/3", 3, "short game"},
    {"count(1)", 7, "a list"}, {"½ × ↑", 3, "norton_product"}, {"true == 1", 6, "comparing"},
    {"∗ + Clobber(“xo|oq”)", 18, "q"}, {"Clobber(\"\\|q\")", 12, "q"}, {"form(\"{1|q}\")", 10, "q"},
    {"[a for [a, b] in [1]]", 8, "2 items"}, {"[1][2]", 1, "from 1 to 1"}, {"max(∗, 0)", 1, "confused"},
    {"{0, 5, … | }", 8, "three"}, {"2*3/4", 4, "2 × 3"}, {"G =", 4, "missing"},
    {"1; f(n) := n", 4, "def"}, {"-7//4 + 1", 3, "comment"}, {"\\ast^3", 1, "three stars"},
    {"Amazons(\"L.x.R\")", 12, "two alphabets"}, {"Clobber(\"xR\")", 11, "two alphabets"},
    {"ToadsAndFrogs(\"TT F\")", 15, "empty square"}, {"Clobber(\"xx o|o xx\")", 9, "empty square"},
    {"Snort(\"..-.\")", 9, "between two vertices"}, {"Snort(\"L:A-R:A\")", 12, "another letter"},
    {"Clobber(\"x^n\")", 12, "digits"}, {"\\Domineering{oq}", 1, "“q”"}, {"\\cgups{n}", 1, "digits"},
    {"{1+1 \\over 2}", 6, "\\over"}, {"\\int_1 \\ast", 1, "upper"}, {"mex(0, -1)", 8, "negative"},
    {"nim_value(↑)", 11, "nimber"}, {"count({1, 1})", 7, "no bar"}, {"1 /* 2", 3, "never closed"},
    {"{0ⁿ | 1}", 3, "digits"}, {"∗2₂", 3, "“₂” cannot"}, {"1⁺", 2, "missing after “⁺”"},
    {"0 < 1 ≯ 2", 7, "chain"},
};

static const Row previews[] = {
    {"2|1||-1/2^", "{{2 | 1} | −1/2↑}"}, {"  // nothing", ""}, {"2*3", "2 + ∗3"},
    {"x.Cool(1¼)", "Cool(x, 1 + 1/4)"}, {"2-1^", "2 − 1↑"}, {"+-(1*)", "±(1∗)"},
    {"2ω²", "2 × ω²"}, {"\\sqrt{\\omega} - \\varepsilon", "sqrt(ω) − ε"}, {"ω^ω", "ω**ω"},
    {"2*3 + omega^2/2", "2 × 3 + ω² / 2"}, {"{0,1,2,...|\\pi}", "{0, 1, 2, … | π}"},
    {"-1/2over", "−1/2 + over"},
};
/* clang-format on */

/* The preview must mean what the line does. */
static void check_meaning(Calculator *calculator, const char *line, const char *meaning)
{
    calculator_expect(calculator, line, meaning);
    g_autofree char *preview = preview_line(line, NULL, NULL);
    calculator_expect(calculator, preview, meaning);
}

static void check_plain_rows(const Row *rows, size_t count)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    for (size_t i = 0; i < count; i++) {
        check_meaning(calculator, rows[i].line, rows[i].meaning);
        g_autofree char *note = NULL;
        g_free(calculator_run(calculator, rows[i].line, NOTATION_ASCII, &note));
        g_assert_cmpstr(note, ==, NULL);
    }
}

static void test_books(void)
{
    check_plain_rows(from_books, G_N_ELEMENTS(from_books));
}

static void test_keyboards(void)
{
    check_plain_rows(from_keyboards, G_N_ELEMENTS(from_keyboards));
}

static void test_latex(void)
{
    check_plain_rows(from_latex, G_N_ELEMENTS(from_latex));
}

static void test_other_programs(void)
{
    check_plain_rows(from_combgames, G_N_ELEMENTS(from_combgames));
    check_plain_rows(with_sets, G_N_ELEMENTS(with_sets));
    check_plain_rows(from_cgsuite, G_N_ELEMENTS(from_cgsuite));
    check_plain_rows(boards, G_N_ELEMENTS(boards));
}

static void assert_mentions(const char *line, const char *text, const char *part)
{
    if (text == NULL || strstr(text, part) == NULL)
        g_error("%s: “%s” does not mention “%s”", line, text ?: "", part);
}

static void test_second_readings(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    for (size_t i = 0; i < G_N_ELEMENTS(doubtful); i++) {
        check_meaning(calculator, doubtful[i][0], doubtful[i][1]);
        g_autofree char *note = NULL;
        g_free(calculator_run(calculator, doubtful[i][0], NOTATION_ASCII, &note));
        assert_mentions(doubtful[i][0], note, doubtful[i][2]);
    }
}

static void test_mistakes(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autoptr(GError) error =
            calculator_refusal(calculator, mistakes[i].line, UPSTAR_ERROR_INPUT);
        assert_mentions(mistakes[i].line, error->message, mistakes[i].cause);
        if (error_column(error) != mistakes[i].column)
            g_error("%s: column %d", mistakes[i].line, error_column(error));
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(interpreter_evaluate(calculator->interpreter, "1\0002", 3, &error));
    g_assert_cmpint(error_column(error), ==, 2);
}

static void test_previews(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(previews); i++) {
        g_autofree char *preview = preview_line(previews[i].line, NULL, NULL);
        g_assert_cmpstr(preview, ==, previews[i].meaning);
    }
}

/* Any jumble gets an answer or an error within the line, and its preview means the same. */
static void test_jumbles(void)
{
    g_auto(GStrv) pieces = g_strsplit(
        "0 1 2 3 1 2 ½ 1/2 .5 * * ∗ ^ ^ v ↑ ⇓ <2> ² ₂ ⧾ +_ tiny upstar + - - +- ± × / ** : .. … "
        "{ { } } | | || , ( ) [ ] \\{ \\} \\frac $ _ √ x x.Mean == < in not and if for := ; \" . "
        "· ∅ ⊕ ∫ ≯ → ! // mex Heat \\combgame \\over \\cgups",
        " ", -1);
    int piece_count = (int)g_strv_length(pieces), answered = 0;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Calculator) calculator = calculator_new(0);
    calculator_expect(calculator, "x := {2|1}", "{2|1}");
    for (int i = 0; i < (g_test_thorough() ? 3000000 : 40000); i++) {
        g_autoptr(GString) line = g_string_new(NULL);
        for (int length = g_rand_int_range(random, 1, 9); length > 0; length--)
            g_string_append_printf(line, g_rand_int_range(random, 0, 4) == 0 ? "%s " : "%s",
                                   pieces[g_rand_int_range(random, 0, piece_count)]);
        if (strstr(line->str, ":=") != NULL)
            g_string_prepend(line, "0 + ");
        g_autoptr(GError) error = NULL;
        budget_start(&calculator->budget, 0);
        Slice slice = budget_begin_slice(&calculator->budget, 20000);
        g_autoptr(Answer) answer =
            interpreter_evaluate(calculator->interpreter, line->str, -1, &error);
        g_autofree char *text = answer ? answer_text(answer, NOTATION_ASCII, &error) : NULL;
        budget_end_slice(&calculator->budget, slice);
        if (text == NULL) {
            g_assert_cmpint(error_column(error), <=, g_utf8_strlen(line->str, -1) + 1);
        } else if (strstr(line->str, ":=") == NULL) {
            g_autofree char *reading = preview_line(line->str, NULL, NULL);
            g_autofree char *again = calculator_run(calculator, reading, NOTATION_ASCII, NULL);
            if (!g_str_equal(text, again))
                g_error("%s is shown as %s", line->str, reading);
            answered++;
        }
    }
    g_assert_cmpint(answered, >, 1000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reader/books", test_books);
    g_test_add_func("/reader/keyboards", test_keyboards);
    g_test_add_func("/reader/latex", test_latex);
    g_test_add_func("/reader/other-programs", test_other_programs);
    g_test_add_func("/reader/second-readings", test_second_readings);
    g_test_add_func("/reader/mistakes", test_mistakes);
    g_test_add_func("/reader/previews", test_previews);
    g_test_add_func("/reader/jumbles", test_jumbles);
    return calculator_run_tests();
}
