#include "app/help/markdown.h"

#include <stdbool.h>
#include <string.h>

/* The groups are a character that is escaped, code with its fence, bold, italic, and a link. */
#define SPANS                                                                                \
    "\\\\([[:punct:]])|(`+)(.+?)\\2(?!`)|\\*\\*(\\S.*?)\\*\\*|(?<![\\w*])\\*(\\w[^*`]*)\\*|" \
    "!?\\[([^]]*)\\]\\(([^) ]+)\\)"
enum { ESCAPED = 1, CODE = 3, BOLD, ITALIC, LINK_TEXT, LINK_TARGET };

static void append_plain(GString *out, const char *text, gssize length)
{
    g_autofree char *escaped = g_markup_escape_text(text, length);
    g_string_append(out, escaped);
}

static void append_spans(GString *out, const char *text);

static void append_span(GString *out, const GMatchInfo *match)
{
    g_auto(GStrv) groups = g_match_info_fetch_all(match);
    int kind = (int)g_strv_length(groups) - 1;
    const char *tag = kind == CODE ? "tt" : kind == BOLD ? "b" : kind == ITALIC ? "i" : "a";
    if (kind == ESCAPED) {
        append_plain(out, groups[ESCAPED], -1);
        return;
    }
    g_autofree char *start = kind == LINK_TARGET
                                 ? g_markup_printf_escaped("<a href=\"%s\">", groups[LINK_TARGET])
                                 : g_strdup_printf("<%s>", tag);
    g_string_append(out, start);
    if (kind == CODE)
        append_plain(out, groups[CODE], -1);
    else
        append_spans(out, groups[MIN(kind, LINK_TEXT)]);
    g_string_append_printf(out, "</%s>", tag);
}

static void append_spans(GString *out, const char *text)
{
    static GRegex *spans;
    if (!spans)
        spans = g_regex_new(SPANS, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int done = 0, start, end;
    for (g_regex_match(spans, text, G_REGEX_MATCH_DEFAULT, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_match_info_fetch_pos(match, 0, &start, &end);
        append_plain(out, text + done, start - done);
        append_span(out, match);
        done = end;
    }
    append_plain(out, text + done, -1);
}

static void block_free(void *data)
{
    Block *block = data;
    g_ptr_array_unref(block->cells);
    g_free(block->anchor);
    g_free(block);
}

static Block *add_block(GPtrArray *blocks, BlockKind kind, int level)
{
    Block *block = g_new(Block, 1);
    *block = (Block){kind, level, NULL, g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(blocks, block);
    return block;
}

static void add_cell(Block *block, const char *text)
{
    GString *markup = g_string_new(NULL);
    append_spans(markup, text);
    g_ptr_array_add(block->cells, g_strstrip(g_string_free(markup, false)));
}

/* Each of these reads a block that begins at the line, and gives the line after it. */

static char **read_heading(GPtrArray *blocks, char **line)
{
    Block *block = add_block(blocks, BLOCK_HEADING, (int)strspn(*line, "#"));
    const char *title = *line + strspn(*line, "# ");
    GString *anchor = g_string_new(NULL);
    for (const char *at = title; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)) || strchr(" -_", *at))
            g_string_append_unichar(anchor,
                                    *at == ' ' ? '-' : g_unichar_tolower(g_utf8_get_char(at)));
    block->anchor = g_string_free(anchor, false);
    add_cell(block, title);
    return line + 1;
}

static bool is_fence(const char *line)
{
    return g_str_has_prefix(line + strspn(line, " "), "```");
}

static char **read_code(GPtrArray *blocks, char **line)
{
    GString *code = g_string_new(NULL);
    for (line++; *line && !is_fence(*line); line++)
        append_plain(g_string_append(code, code->len ? "\n" : ""), *line, -1);
    g_ptr_array_add(add_block(blocks, BLOCK_CODE, 0)->cells, g_string_free(code, false));
    return *line ? line + 1 : line;
}

static char **read_table(GPtrArray *blocks, char **line)
{
    for (int row = 0; *line && **line == '|'; line++) {
        if (g_regex_match_simple("^\\|[-:|]+$", *line, 0, 0))
            continue;
        Block *block = add_block(blocks, BLOCK_ROW, row++);
        g_auto(GStrv) cells = g_regex_split_simple("(?<!\\\\)\\|", *line, 0, 0);
        for (char **cell = cells + 1; cell[0] && cell[1]; cell++) {
            g_autoptr(GString) text = g_string_new(*cell);
            g_string_replace(text, "\\|", "|", 0);
            add_cell(block, text->str);
        }
    }
    return line;
}

static bool is_item(const char *line)
{
    return g_regex_match_simple("^(-|\\d+\\.) ", line, 0, 0);
}

static char **read_paragraph(GPtrArray *blocks, char **line)
{
    Block *block = add_block(blocks, is_item(*line) ? BLOCK_ITEM : BLOCK_PARAGRAPH, 0);
    size_t mark = block->kind == BLOCK_ITEM ? strcspn(*line, " ") : 0;
    if (mark > 0)
        g_ptr_array_add(block->cells, **line == '-' ? g_strdup("•") : g_strndup(*line, mark));
    g_autoptr(GString) text = g_string_new(*line + mark);
    for (line++; *line && **line && !is_item(*line) && !is_fence(*line); line++)
        g_string_append_printf(text, " %s", *line + strspn(*line, " "));
    add_cell(block, text->str);
    return line;
}

GPtrArray *markdown_read(const char *text)
{
    GPtrArray *blocks = g_ptr_array_new_with_free_func(block_free);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line;)
        line = !**line           ? line + 1
               : **line == '#'   ? read_heading(blocks, line)
               : **line == '|'   ? read_table(blocks, line)
               : is_fence(*line) ? read_code(blocks, line)
                                 : read_paragraph(blocks, line);
    return blocks;
}
