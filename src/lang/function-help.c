/* The table of functions, for people to read. */

#include "base/i18n.h"
#include "lang/functions.h"

char *function_signature(const Function *function)
{
    if (function->parameters == NULL)
        return g_strdup(function->name);
    return g_strdup_printf("%s(%s)", function->name, function->parameters);
}

static char *list_aliases(const Function *function, const char *between)
{
    g_auto(GStrv) aliases = g_strsplit(function->aliases, " ", -1);
    return g_strjoinv(between, aliases);
}

char *function_describe(const Function *function)
{
    g_autofree char *signature = function_signature(function);
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%s\n%s\n", signature, _(function->help));
    if (function->aliases != NULL) {
        g_autofree char *aliases = list_aliases(function, ", ");
        g_string_append_printf(text, _("Also called: %s"), aliases);
        g_string_append_c(text, '\n');
    }
    g_string_append_printf(text, _("Example: %s"), function->example);
    return g_string_free(text, false);
}

char *functions_explain_unknown(const char *name, const char *const *more)
{
    enum { MOST_CHARACTERS = 60 };
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *shown =
        g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), MOST_CHARACTERS));
    g_autofree char *nearest = functions_nearest(name, more);
    if (nearest == NULL)
        return g_strdup_printf(_("Nothing is called “%s”"), shown);
    return g_strdup_printf(_("Nothing is called “%s”. Did you mean “%s”?"), shown, nearest);
}

static void append_row(GString *page, const Function *function)
{
    g_autofree char *signature = function_signature(function);
    g_autoptr(GString) row = g_string_new(NULL);
    g_string_append_printf(row, "`%s`\t%s", signature, function->help);
    if (function->aliases != NULL) {
        g_autofree char *aliases = list_aliases(function, "`, `");
        g_string_append_printf(row, " Also `%s`.", aliases);
    }
    g_string_append_printf(row, "\t`%s`", function->example);
    g_string_replace(row, "|", "\\|", 0);
    g_string_replace(row, "\t", " | ", 0);
    g_string_append_printf(page, "| %s |\n", row->str);
}

char *functions_reference(void)
{
    GString *page = g_string_new(
        "# Functions\n\n"
        "<!-- Generated: build/src/cli/upstar-cli functions --markdown > docs/functions.md -->\n\n"
        "Names ignore case and underscores, and `G.Name(x)` means `name(G, x)`. An argument\n"
        "marked `?` may be left out. Wherever a game is asked for, a position will do.\n"
        "[notation.md](notation.md) describes the language.\n");
    g_autoptr(GArray) list = functions_list();
    const char *group = NULL;
    for (guint i = 0; i < list->len; i++) {
        const Function *function = &g_array_index(list, Function, i);
        if (g_strcmp0(group, function->group) != 0)
            g_string_append_printf(page, "\n## %s\n\n| Name | Meaning | Example |\n|---|---|---|\n",
                                   function->group);
        group = function->group;
        append_row(page, function);
    }
    return g_string_free(page, false);
}
