#include "export/tex-text.h"

static void expect(void (*put)(GString *, const char *), const char *text, const char *expected)
{
    g_autoptr(GString) source = g_string_new(NULL);
    put(source, text);
    g_assert_cmpstr(source->str, ==, expected);
}

static void test_labels_are_mathematics(void)
{
    static const char *const pairs[][2] = {
        {"{1∗ | −1/2↑}", "$\\{1{\\ast} \\mid -\\frac{1}{2}{\\uparrow}\\}$"},
        {"±1", "$\\pm 1$"},
        {"⧾₂", "${+}_{2}$"},
        {"⧿(1/2)", "${-}_{\\frac{1}{2}}$"},
        {"↓²", "${\\downarrow}^{2}$"},
        {"↓[2]∗", "${\\downarrow}^{[2]}{\\ast}$"},
        {"{1↑[12] | [2]}", "$\\{1{\\uparrow}^{[12]} \\mid [2]\\}$"},
        {"ω^(ω + 1)", "$\\omega ^{\\omega + 1}$"},
        {"√12/2", "$\\sqrt{12}/2$"},
        {"1/2⁷⁰", "$1/2^{70}$"},
        {"12…89/4", "$12\\ldots 89/4$"},
        {"⧾({2 | …", "${+}_{\\{2 \\mid \\ldots }$"},
        {"t", "$t$"},
        {"Day ω", "Day $\\omega$"},
        {"y después", "y despu\\'{e}s"},
        {"3 × 4 cake", "$3 \\times 4$ cake"},
        {"", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        expect(tex_put_label, pairs[i][0], pairs[i][1]);
}

static void test_prose_stays_text(void)
{
    static const char *const pairs[][2] = {
        {"<b> & 5%", "$<$b$>$ \\& 5\\%"},
        {"\\input{x}", "$\\backslash$input$\\{$x$\\}$"},
        {"a--b 1/2", "a-{}-b 1/2"},
        {"Kōnane, sí, e\u0301", "K\\={o}nane, s\\'{\\i}, \\'{e}"},
        {"Worth ↑∗", "Worth ${\\uparrow}{\\ast}$"},
        {"😀", "[U+1F600]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        expect(tex_put_prose, pairs[i][0], pairs[i][1]);
    g_assert_true(tex_can_set("¿Qué? “ω”"));
    g_assert_false(tex_can_set("Игра"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tex-text/labels-are-mathematics", test_labels_are_mathematics);
    g_test_add_func("/tex-text/prose-stays-text", test_prose_stays_text);
    return g_test_run();
}
