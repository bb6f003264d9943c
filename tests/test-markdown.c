/* The manual as Help reads it. */
#include "app/help/markdown.h"

static void test_blocks(void)
{
    g_autoptr(GPtrArray) blocks = markdown_read("## Kōnane, and `x`\n\n"
                                                "A **b** *c* 2 * 3 <d>\n[`e`](f.md#g) \\*\n\n"
                                                "- one\n  more\n2. two\n\n"
                                                "| a | |\n|---|---|\n| `{1\\|2}` | `*2 + *3` |\n\n"
                                                "```upstar\n# a < b\n\n| c\n```\n");
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = blocks->pdata[i];
        g_string_append_printf(found, "%c%d", "HPICR"[block->kind], block -> level);
        for (guint cell = 0; cell < block->cells->len; cell++)
            g_string_append_printf(found, "[%s]", (char *)block->cells->pdata[cell]);
    }
    g_assert_cmpstr(found->str, ==,
                    "H2[Kōnane, and <tt>x</tt>]"
                    "P0[A <b>b</b> <i>c</i> 2 * 3 &lt;d&gt; <a href=\"f.md#g\"><tt>e</tt></a> *]"
                    "I0[•][one more]I0[2.][two]R0[a][]R1[<tt>{1|2}</tt>][<tt>*2 + *3</tt>]C0[# a "
                    "&lt; b\n\n| c]");
    g_assert_cmpstr(((Block *)blocks->pdata[0])->anchor, ==, "kōnane-and-x");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/markdown/blocks", test_blocks);
    return g_test_run();
}
