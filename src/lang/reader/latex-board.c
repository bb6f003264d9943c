/* The boards of combgames.sty, as in \Domineering{ooo\\oo}. Each macro has letters of its own. */

#include "lang/reader/lexicon.h"
#include "rules/grid.h"

typedef struct {
    const char *constructor; /* and the macro, in any case */
    const char *macro;       /* if it is called otherwise */
    const char *theirs, *ours;
    char filler; /* for the end of a short row */
} LatexBoard;

static const LatexBoard boards[] = {
    {"Domineering", NULL, "ox.^v<>", ".######", '#'},  {"Clobber", NULL, "", "", '.'},
    {"Amazons", NULL, "oxLlRr", ".#xxoo", '.'},        {"TopplingDominoes", NULL, "xo", "LR", '.'},
    {"Hackenbush", "Hackenbushstring", "B", "L", '.'},
};

static char *respell(const LatexBoard *board, const char *start, size_t length)
{
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = start; at < start + length; at++) {
        const char *known = strchr(board->theirs, *at);
        if (!g_ascii_isspace(*at))
            g_string_append_c(letters, known != NULL ? board->ours[known - board->theirs] : *at);
    }
    g_auto(GStrv) rows = g_strsplit(letters->str, "\\\\", GRID_MOST_SIDE + 2);
    size_t width = 0;
    for (char **row = rows; *row != NULL; row++)
        width = CLAMP(strlen(*row), width, GRID_MOST_SIDE);
    GString *text = g_string_new(NULL);
    for (char **row = rows; *row != NULL && (**row != '\0' || row[1] != NULL); row++) {
        g_string_append_printf(text, "%s%s", row == rows ? "" : "|", *row);
        for (size_t i = strlen(*row); i < width; i++)
            g_string_append_c(text, board->filler);
    }
    return g_string_free(text, false);
}

char *latex_board_read(const char *name, size_t length, const char **at, const char **constructor)
{
    for (const LatexBoard *board = boards; board < boards + G_N_ELEMENTS(boards); board++) {
        const char *macro = board->macro ?: board->constructor;
        if (strlen(macro) != length || g_ascii_strncasecmp(macro, name, length) != 0)
            continue;
        const char *open = *at + strspn(*at, " ");
        if (*open == '[' && strchr(open, ']') != NULL)
            open = strchr(open, ']') + 1;
        const char *close = *open == '{' ? strchr(open, '}') : NULL;
        if (close == NULL)
            return NULL;
        *at = close + 1;
        *constructor = board->constructor;
        return respell(board, open + 1, close - open - 1);
    }
    return NULL;
}
