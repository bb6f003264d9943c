#include "document/page.h"

#include "base/i18n.h"
#include "document/drawing.h"
#include "document/page-convention.h"
#include "document/page-keys.h"
#include "rules/ruleset.h"

#include <inttypes.h>

typedef struct {
    const Document *document;
    int index;
    const Page *page;
    char **expressions; /* of the parts */
} Writer;

static void write_parts(GKeyFile *keys, const char *group, const Sum *start, char **expressions)
{
    g_auto(GStrv) old_keys = g_key_file_get_keys(keys, group, NULL, NULL);
    for (char **key = old_keys; *key; key++)
        if (page_key_number(*key) > start->count)
            g_key_file_remove_key(keys, group, *key, NULL);

    for (int i = 0; i < start->count; i++) {
        const Position *part = start->parts[i];
        g_autofree char *part_key = g_strdup_printf(KEY_PART "%d", i + 1);
        g_autofree char *drawing_key = g_strdup_printf(KEY_DRAWING "%d", i + 1);
        g_autofree char *drawing = part->ruleset->shape == SHAPE_GRAPH ? drawing_write(part) : NULL;
        page_key_set(keys, group, part_key, expressions[i]);
        page_key_set(keys, group, drawing_key, drawing);
    }
}

static void write_game(GKeyFile *keys, const char *group, const History *history)
{
    int length = history_move_count(history), cursor = history_cursor(history);
    g_autoptr(GString) moves = g_string_new(NULL);
    for (int step = 0; step < length; step++) {
        SumMove made = history_move(history, step);
        g_string_append_printf(moves, "%s %d %" PRId64 " %" PRId64 " %" PRId64 ";",
                               page_player_name(history_mover(history, step)), made.part + 1,
                               made.move.from, made.move.to, made.move.amount);
    }
    g_autofree char *step = g_strdup_printf("%d", cursor);
    page_key_set(keys, group, KEY_FIRST, page_player_name(history_first(history)));
    page_key_set(keys, group, KEY_MOVES, length > 0 ? moves->str : NULL);
    page_key_set(keys, group, KEY_STEP, cursor < length ? step : NULL);
}

static void write_convention(GKeyFile *keys, const char *group, const History *history)
{
    Convention convention = history_convention(history);
    g_autofree char *purse = g_strdup_printf("%d", history_agreement(history).left_purse);
    g_autofree char *picks = page_picks_write(history);
    page_key_set(keys, group, KEY_CONVENTION,
                 convention != CONVENTION_NORMAL ? convention_name(convention) : NULL);
    page_key_set(keys, group, KEY_PURSE, convention == CONVENTION_BIDDING ? purse : NULL);
    page_key_set(keys, group, KEY_FLIPS, convention == CONVENTION_COIN ? picks : NULL);
    page_key_set(keys, group, KEY_BIDS, convention == CONVENTION_BIDDING ? picks : NULL);
}

static void write_page(GKeyFile *keys, const char *group, const void *data)
{
    const Writer *writer = data;
    const Page *page = writer->page;
    document_write_words(writer->document, writer->index, keys, group, KEY_TITLE, page->title);
    document_write_words(writer->document, writer->index, keys, group, KEY_NOTE, page->note);
    view_state_write(&page->view, keys, group);
    write_parts(keys, group, history_position(page->history, 0), writer->expressions);
    write_convention(keys, group, page->history);
    write_game(keys, group, page->history);
    bool has_table = view_has_table(page->view.kind);
    page_key_set(keys, group, KEY_REVEAL, has_table ? reveal_name(page->reveal) : NULL);
    if (!has_table)
        page_key_set(keys, group, KEY_FIRST, NULL);
}

Document *page_write(const Document *document, int index, const Page *page, GError **error)
{
    const Sum *start = history_position(page->history, 0);
    g_auto(GStrv) expressions = g_new0(char *, start->count + 1);
    for (int i = 0; i < start->count; i++) {
        expressions[i] = position_text(start->parts[i]);
        if (g_str_equal(expressions[i], "…")) {
            error_at(error, UPSTAR_ERROR_SIZE, 0, _("Part %d is too long to write down."), i + 1);
            return NULL;
        }
    }
    Writer writer = {document, index, page, expressions};
    return document_edit(document, index, write_page, &writer, error);
}
