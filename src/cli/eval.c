#include "cli/prompt.h"
#include "lang/stated-limits.h"

#include <stdio.h>
#include <unistd.h>

/* Of a line past the limit it keeps just enough for that to be seen. CR LF ends a line and then a
 * blank one, which has no answer. */
static bool read_line(FILE *input, GString *line)
{
    g_string_truncate(line, 0);
    int c;
    while ((c = getc_unlocked(input)) != EOF && c != '\n' && c != '\r')
        if (line->len <= LINE_MOST_BYTES)
            g_string_append_c(line, (char)c);
    return c != EOF || line->len > 0;
}

static bool run_input(Evaluator *evaluator)
{
    bool all_well = true;
    g_autoptr(GString) line = g_string_new(NULL);
    while (!ferror(stdout) && read_line(stdin, line))
        all_well &= evaluator_run_line(evaluator, line->str, line->len);
    if (ferror(stdin))
        perror(g_get_prgname());
    return all_well && !ferror(stdin);
}

static bool run_operands(Evaluator *evaluator, char **operands)
{
    bool all_well = true;
    for (; *operands != NULL; operands++)
        all_well &= evaluator_run_line(evaluator, *operands, strlen(*operands));
    return all_well;
}

int run_eval(const Subcommand *command, char **arguments)
{
    g_auto(Invocation) invocation;
    if (!invocation_parse(&invocation, command, arguments, TAKES_FORMAT | TAKES_JSON | TAKES_LIMITS,
                          NULL))
        return STATUS_USAGE;
    g_autoptr(Evaluator) evaluator = evaluator_new(&invocation);
    bool is_interactive = !invocation.json && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    bool all_well = invocation.operands[0] != NULL ? run_operands(evaluator, invocation.operands)
                    : is_interactive               ? run_prompt(evaluator)
                                                   : run_input(evaluator);
    return all_well ? STATUS_DONE : STATUS_FAILED;
}
