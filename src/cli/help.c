#include "cli/output.h"

#include "base/i18n.h"
#include "lang/functions.h"

#include <stdio.h>

#define LINE_WIDTH 78

void print_wrapped(const char *const *words)
{
    for (size_t width = 0; *words != NULL; words++) {
        width += printf("  %s", *words);
        if (words[1] == NULL || width + 2 + strlen(words[1]) > LINE_WIDTH) {
            putchar('\n');
            width = 0;
        }
    }
}

void print_function_names(void)
{
    g_autoptr(GArray) list = functions_list();
    const Function *function = &g_array_index(list, Function, 0), *end = function + list->len;
    while (function < end) {
        const char *group = function->group;
        g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
        for (; function < end && g_str_equal(function->group, group); function++)
            g_ptr_array_add(names, (char *)function->name);
        puts(_(group));
        print_wrapped((const char *const *)names->pdata);
    }
}

bool print_function_help(const char *name)
{
    Function function;
    if (function_find(name, &function)) {
        g_autofree char *description = function_describe(&function);
        puts(description);
        return true;
    }
    g_autofree char *message = functions_explain_unknown(name, NULL);
    fprintf(stderr, _("Error: %s\n"), message);
    return false;
}

int run_functions(Invocation *invocation)
{
    gboolean markdown = false;
    const GOptionEntry own[] = {
        {"markdown", 0, 0, G_OPTION_ARG_NONE, &markdown, N_("Print the whole reference page"),
         NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!invocation_parse(invocation, own))
        return STATUS_USAGE;
    if (markdown) {
        g_autofree char *page = functions_reference();
        fputs(page, stdout);
    } else if (invocation->operands[0] == NULL) {
        print_function_names();
    }
    bool all_found = true;
    for (char **name = invocation->operands; *name != NULL; name++)
        all_found &= print_function_help(*name);
    return all_found ? STATUS_DONE : STATUS_FAILED;
}
