#include "document/page.h"

#include "base/i18n.h"
#include "document/drawing.h"
#include "document/fields.h"
#include "document/page-convention.h"
#include "document/page-keys.h"
#include "document/table.h"
#include "engine/jobs/numbers.h"
#include "lang/interpreter.h"
#include "rules/games/loopy.h"
#include "rules/ruleset.h"

typedef struct {
    const Document *document;
    int index;
    Interpreter *interpreter;
    Budget *budget;
    Solver *solver;
} Reader;

static char *value_of(const Reader *reader, const char *key)
{
    return document_value(reader->document, reader->index, key);
}

/* Returns false. */
static bool locate(const Reader *reader, const char *key, GError **error)
{
    document_locate_error(reader->document, reader->index, key, error);
    return false;
}

static bool refuse(const Reader *reader, const char *key, const char *cause, GError **error)
{
    error_at(error, UPSTAR_ERROR_INPUT, 0, "%s", cause);
    return locate(reader, key, error);
}

static bool read_drawing(const Reader *reader, int number, Sum **part, GError **error)
{
    g_autofree char *key = g_strdup_printf(KEY_DRAWING "%d", number);
    g_autofree char *text = value_of(reader, key);
    if (!text)
        return true;
    if ((*part)->count != 1 || (*part)->parts[0]->ruleset->shape != SHAPE_GRAPH)
        return refuse(reader, key, _("Only a part that is one graph can have a drawing."), error);
    g_autoptr(Position) drawn = drawing_read(text, (*part)->parts[0], error);
    if (!drawn)
        return locate(reader, key, error);
    sum_unref(*part);
    *part = sum_of(drawn);
    return true;
}

static bool read_part(const Reader *reader, int number, Sum **table, GError **error)
{
    g_autofree char *key = g_strdup_printf(KEY_PART "%d", number);
    g_autofree char *expression = value_of(reader, key);
    if (!expression)
        return refuse(reader, key, _("This key is missing, though later ones need it."), error);
    g_autoptr(Sum) part = interpreter_read_as_typed(reader->interpreter, expression, NULL, error);
    if (!part || !table_check_size((*table)->count + part->count, error))
        return locate(reader, key, error);
    if (!read_drawing(reader, number, &part, error))
        return false;
    g_autoptr(Sum) before = *table;
    *table = sum_join(before, part);
    return true;
}

static Sum *read_table(const Reader *reader, GError **error)
{
    g_auto(GStrv) keys = document_keys(reader->document, reader->index);
    int last = 0;
    for (char **key = keys; *key; key++)
        last = MAX(last, page_key_number(*key));
    g_autoptr(Sum) table = sum_new(NULL, 0);
    for (int number = 1; number <= last; number++)
        if (!read_part(reader, number, &table, error))
            return NULL;
    return g_steal_pointer(&table);
}

static bool read_first(const Reader *reader, Player *first, GError **error)
{
    g_autofree char *name = value_of(reader, KEY_FIRST);
    *first = LEFT;
    return !name || page_player_from_name(name, first) ||
           refuse(reader, KEY_FIRST, _("This must be “Left” or “Right”."), error);
}

static bool read_agreement(const Reader *reader, Agreement *agreement, GError **error)
{
    g_autofree char *name = value_of(reader, KEY_CONVENTION), *purse = value_of(reader, KEY_PURSE);
    *agreement = USUAL_AGREEMENT;
    return (page_convention_read(name, agreement, error) ||
            locate(reader, KEY_CONVENTION, error)) &&
           (page_purse_read(purse, agreement, error) || locate(reader, KEY_PURSE, error));
}

/* About what one more position of this kind takes. */
static size_t position_bytes(const Position *position)
{
    switch (position->ruleset->shape) {
    case SHAPE_GRID:
    case SHAPE_STRIP:
        return (size_t)position->grid.rows * position->grid.columns * sizeof(Piece);
    case SHAPE_HEAPS:
        return position->heaps.sizes.count * sizeof(int64_t);
    case SHAPE_GRAPH:
        return position->graph.vertex_count * sizeof(Place) +
               position->graph.edge_count * sizeof(Edge);
    default:
        return 0;
    }
}

typedef struct {
    History *history;
    Budget *budget;
    size_t bytes;
    GPtrArray *picks;
} Replay;

static bool replay_move(char **words, int count, void *data)
{
    Replay *replay = data;
    page_picks_draw(replay->picks, replay->history);
    const Sum *now = history_now(replay->history);
    Player player;
    int64_t part;
    Move move;
    if (count != 5 || !page_player_from_name(words[0], &player) ||
        player != history_to_move(replay->history) ||
        !fields_number(words[1], 1, MAX(now->count, 1), &part) ||
        !fields_number(words[2], INT64_MIN, INT64_MAX, &move.from) ||
        !fields_number(words[3], INT64_MIN, INT64_MAX, &move.to) ||
        !fields_number(words[4], INT64_MIN, INT64_MAX, &move.amount) ||
        !history_play(replay->history, (SumMove){(int)part - 1, move}))
        return false;
    size_t bytes = position_bytes(now->parts[part - 1]) + sizeof(Position) +
                   now->count * sizeof(Position *) + sizeof(SumMove) +
                   4 * strlen(history_purse(replay->history, INT_MAX, LEFT));
    replay->bytes += bytes;
    if (!budget_has_room(replay->budget, replay->bytes))
        budget_refuse(replay->budget, _("The game is too long for the memory that is allowed."));
    return budget_spend(replay->budget, (int32_t)(bytes / 16)) && !budget_halted(replay->budget);
}

static bool read_moves(const Reader *reader, History *history, GError **error)
{
    g_autofree char *moves = value_of(reader, KEY_MOVES);
    const char *picks_key = page_picks_key(history);
    g_autofree char *picks_text = picks_key ? value_of(reader, picks_key) : NULL;
    g_autoptr(GPtrArray) picks = page_picks_split(picks_text);
    Replay replay = {.history = history, .budget = reader->budget, .picks = picks};
    int bad_move = moves ? fields_each(moves, replay_move, &replay) : 0;
    bool lacks_pick = bad_move && history_awaits_pick(history) && !budget_halted(reader->budget);
    if (lacks_pick || (!bad_move && (!page_picks_draw(picks, history) ||
                                     (int)picks->len > history_move_count(history) + 1))) {
        error_at(error, UPSTAR_ERROR_INPUT, 0,
                 _("Turn %d is missing, is against the rules or has no move."),
                 history_move_count(history) + 1);
        return locate(reader, picks_key, error);
    }
    if (!bad_move)
        return true;
    if (budget_check(reader->budget, error))
        error_at(error, UPSTAR_ERROR_INPUT, 0, _("Move %d is not a legal move."), bad_move);
    return locate(reader, KEY_MOVES, error);
}

static bool read_step(const Reader *reader, History *history, GError **error)
{
    g_autofree char *text = value_of(reader, KEY_STEP);
    int64_t step = history_move_count(history);
    if (text && !fields_number(text, 0, step, &step))
        return refuse(reader, KEY_STEP, _("This must be from 0 to the number of moves."), error);
    history_seek(history, (int)step);
    return true;
}

static bool read_reveal(const Reader *reader, Reveal *reveal, GError **error)
{
    g_autofree char *name = value_of(reader, KEY_REVEAL);
    g_autofree char *ask = value_of(reader, KEY_ASK);
    *reveal = ask && *ask ? REVEAL_NOTHING : REVEAL_VALUES;
    return !name || reveal_from_name(name, reveal) ||
           refuse(reader, KEY_REVEAL,
                  /* Translators: leave the four quoted words in English. */
                  _("This must be “nothing”, “winner”, “values” or “moves”."), error);
}

/* The view's own expressions */

static bool read_selection(const Reader *reader, const char *key, int which, Page *page,
                           GError **error)
{
    const char *text = page->view.selected[which];
    if (!text)
        return true;
    g_autoptr(Sum) sum = interpreter_read_sum(reader->interpreter, text, NULL, error);
    if (!sum)
        return locate(reader, key, error);
    int64_t birthday = INT64_MAX;
    if (!sum_is_loopy(sum)) {
        Value g = solver_sum_value(reader->solver, sum);
        if (!dyadic_to_int(value_birthday(solver_store(reader->solver), g), &birthday))
            birthday = INT64_MAX;
    }
    if (!budget_check(reader->budget, error))
        return locate(reader, key, error);
    if (birthday > page->view.day) {
        error_at(error, UPSTAR_ERROR_INPUT, 0, _("This value is not born by day %d."),
                 page->view.day);
        return locate(reader, key, error);
    }
    page->view.selected_values[which] = g_steal_pointer(&sum);
    return true;
}

static bool check_number(const Reader *reader, const char *key, const char *text, GError **error)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(Numeral) numeral = text ? number_read(reader->interpreter, text, notes, error) : NULL;
    return !text || numeral || locate(reader, key, error);
}

static bool check_working(const Reader *reader, const Page *page, GError **error)
{
    const char *text = page->view.other;
    if (history_convention(page->history) != CONVENTION_NORMAL ||
        sum_is_loopy(history_now(page->history)))
        return refuse(reader, KEY_VIEW,
                      _("Only a short game in normal play has working and a tree to show."), error);
    g_autoptr(Sum) other =
        text ? interpreter_read_sum(reader->interpreter, text, NULL, error) : NULL;
    return !text || other || locate(reader, KEY_OTHER, error);
}

static bool read_view(const Reader *reader, Page *page, GError **error)
{
    const ViewState *state = &page->view;
    switch (state->kind) {
    case VIEW_LATTICE:
        return read_selection(reader, KEY_SELECT "1", 0, page, error) &&
               read_selection(reader, KEY_SELECT "2", 1, page, error);
    case VIEW_NUMBER_TREE:
    case VIEW_SCALES:
    case VIEW_ARITHMETIC:
        return check_number(reader, KEY_NUMBER, state->number, error) &&
               check_number(reader, KEY_ABOVE, state->bounds[LEFT], error) &&
               check_number(reader, KEY_BELOW, state->bounds[RIGHT], error) &&
               check_number(reader, KEY_X, state->operands[0], error) &&
               check_number(reader, KEY_Y, state->operands[1], error);
    case VIEW_WHY:
    case VIEW_TREE:
        return check_working(reader, page, error);
    default:
        return true;
    }
}

Page *page_read(const Document *document, int index, Solver *solver, GError **error)
{
    g_autoptr(Interpreter) interpreter = interpreter_new(solver);
    Reader reader = {document, index, interpreter, store_budget(solver_store(solver)), solver};
    g_autoptr(Page) page = g_new0(Page, 1);
    Player first;
    Agreement agreement;
    if (!document_check_page(document, index, error) || !read_first(&reader, &first, error) ||
        !read_agreement(&reader, &agreement, error) ||
        !read_reveal(&reader, &page->reveal, error) ||
        !view_state_read(&page->view, document, index, error))
        return NULL;
    if (!view_has_table(page->view.kind))
        page->reveal = REVEAL_VALUES; /* Reveal is of a table, and is saved only with one */
    g_autoptr(Sum) start = read_table(&reader, error);
    if (!start)
        return NULL;
    page->history = history_new_under(agreement, start, first);
    if (history_convention(page->history) != agreement.convention) {
        refuse(&reader, KEY_CONVENTION,
               _("A loopy game is played only under the normal convention."), error);
        return NULL;
    }
    if (!read_moves(&reader, page->history, error) || !read_step(&reader, page->history, error) ||
        !read_view(&reader, page, error))
        return NULL;
    page->title = document_words(document, index, KEY_TITLE);
    page->note = document_words(document, index, KEY_NOTE);
    return g_steal_pointer(&page);
}
