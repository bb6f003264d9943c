/* The list of a sweep: its statements, its candidates and its rows. */
#include "base/i18n.h"
#include "lang/as-typed.h"
#include "lang/list.h"
#include "lang/sweep/private.h"

/* What the rows may leave in the store before it is compacted. */
#define MOST_GROWTH (256 * MEBIBYTE)

Syntax *sweep_read_line(Sweep *sweep, const char *line)
{
    Syntax *syntax = syntax_read(sweep->evaluation.runtime.budget, line, strlen(line),
                                 evaluation_has_variable, &sweep->evaluation, &sweep->fault);
    if (syntax != NULL && sweep->syntax != NULL && syntax->notes->len > 0)
        notes_add(sweep->syntax->notes, syntax->notes->str);
    return syntax;
}

static bool run_statements(Sweep *sweep)
{
    const SyntaxNode *root = sweep->syntax->root;
    sweep->evaluation.locals = NULL;
    for (const SyntaxNode *statement = root->first; statement != root->last;
         statement = statement->next) {
        g_auto(Datum) result = {0};
        if (!evaluate(&sweep->evaluation, statement, &result))
            return false;
    }
    return sweep->has_run_statements = true;
}

static bool read_list(Sweep *sweep, const char *list)
{
    sweep->syntax = sweep->evaluation.syntax = sweep_read_line(sweep, list);
    if (sweep->syntax == NULL)
        return false;
    if (sweep->syntax->root->count == 0)
        return runtime_fail(&sweep->evaluation.runtime, _("A list is missing"));
    loops_init(&sweep->loops, &sweep->evaluation, sweep->syntax->root->last);
    return run_statements(sweep);
}

Sweep *sweep_new(Interpreter *interpreter, const char *list, const char *const *columns,
                 Notation notation, GError **error)
{
    g_autoptr(Sweep) sweep = g_new0(Sweep, 1);
    sweep->evaluation = interpreter_begin(interpreter, variables_new(), &sweep->fault);
    sweep->notation = notation;
    sweep->cell = g_string_new(NULL);
    if (read_list(sweep, list))
        sweep_read_columns(sweep, columns);
    return sweep_conclude(sweep, error) ? g_steal_pointer(&sweep) : NULL;
}

static void rewind_loops(Sweep *sweep)
{
    datum_clear(&sweep->row.datum);
    g_clear_pointer(&sweep->walk, board_walk_free);
    loops_rewind(&sweep->loops);
}

void sweep_free(Sweep *sweep)
{
    if (sweep == NULL)
        return;
    rewind_loops(sweep);
    loops_clear(&sweep->loops);
    for (int i = 0; i < sweep->column_count; i++) {
        g_clear_pointer(&sweep->columns[i].syntax, syntax_unref);
        g_ptr_array_unref(sweep->columns[i].cells);
    }
    g_hash_table_unref(sweep->evaluation.assigned);
    g_clear_pointer(&sweep->syntax, syntax_unref);
    g_string_free(sweep->cell, true);
    g_free(sweep);
}

const char *sweep_note(const Sweep *sweep)
{
    return sweep->syntax->notes->len > 0 ? sweep->syntax->notes->str : NULL;
}

/* Candidates */

static bool advance(Sweep *sweep)
{
    return (sweep->has_run_statements || run_statements(sweep)) && loops_advance(&sweep->loops);
}

bool sweep_count(Sweep *sweep, uint64_t *count, GError **error)
{
    SweepLoops *loops = &sweep->loops;
    rewind_loops(sweep);
    while (advance(sweep) && loops->open > 0 && loops->base <= FAMILY_MOST_MEMBERS)
        continue;
    *count = loops->base;
    if (*count > FAMILY_MOST_MEMBERS)
        budget_refuse(sweep->evaluation.runtime.budget,
                      _("This family has at least %llu members, and the limit is %llu"),
                      (unsigned long long)*count, (unsigned long long)FAMILY_MOST_MEMBERS);
    rewind_loops(sweep);
    return sweep_conclude(sweep, error);
}

/* The ruleset R, if the list is [R(s) … for s in FAMILY] and no column needs more
 * than its board. */
static const Ruleset *ruleset_to_walk(const Sweep *sweep)
{
    const SyntaxNode *item = sweep->loops.item;
    const SweepLoop *loop = loops_innermost(&sweep->loops);
    for (int i = 0; i < sweep->column_count; i++)
        if (sweep->columns[i].kind > COLUMN_OF_VALUE)
            return NULL;
    bool fits = item != NULL && item->kind == NODE_CALL && item->count == 1 &&
                item->function == NULL && item->first->kind == NODE_NAME &&
                loop->pattern->kind == NODE_NAME && loop->tests == NULL &&
                g_str_equal(item->first->text, loop->pattern->text) &&
                loop->list.kind == DATUM_LIST && loop->list.list->source == LIST_FAMILY &&
                !evaluation_has_variable(item->text, &sweep->evaluation);
    return fits ? ruleset_find(item->text) : NULL;
}

static bool holds_candidate(const SweepLoops *loops, uint64_t candidate)
{
    return loops->open > 0 && candidate >= loops->base &&
           candidate - loops->base < loops_innermost(loops)->count;
}

static bool open_at(Sweep *sweep, uint64_t candidate)
{
    SweepLoops *loops = &sweep->loops;
    g_clear_pointer(&sweep->walk, board_walk_free);
    if (candidate < loops->base || loops->open == 0)
        rewind_loops(sweep);
    do {
        if (!advance(sweep))
            return false;
        if (loops->open == 0)
            return runtime_fail(&sweep->evaluation.runtime,
                                _("The list has changed since it was counted"));
    } while (!holds_candidate(loops, candidate));

    sweep_enter_row_scope(sweep);
    const Ruleset *ruleset = ruleset_to_walk(sweep);
    if (ruleset != NULL)
        sweep->walk = board_walk_new(loops_innermost(loops)->list.list->family, ruleset);
    return true;
}

bool sweep_seek(Sweep *sweep, uint64_t candidate, GError **error)
{
    sweep->candidate = candidate;
    if (holds_candidate(&sweep->loops, candidate))
        return true;
    if (!open_at(sweep, candidate))
        rewind_loops(sweep);
    const Budget *budget = sweep->evaluation.runtime.budget;
    size_t used = budget->memory_used, limit = budget->memory_limit ?: SIZE_MAX;
    if (sweep->heavy_at == 0)
        sweep->heavy_at = used + MIN(MOST_GROWTH, (limit - MIN(used, limit)) / 2);
    return sweep_conclude(sweep, error);
}

CandidateFate sweep_make_row(Sweep *sweep, GError **error)
{
    Budget *budget = sweep->evaluation.runtime.budget;
    datum_clear(&sweep->row.datum);
    sweep->is_valued = false;
    sweep->board = NULL;
    if (sweep->walk != NULL && budget_tick(budget)) {
        sweep->board = board_walk_to(sweep->walk, sweep->candidate - sweep->loops.base);
        return CANDIDATE_ROW;
    }
    Slice slice = budget_begin_slice(budget, ENDLESS);
    loops_run(&sweep->loops, sweep->candidate, &sweep->row.datum);
    if (!sweep_conclude_slice(sweep, slice, error))
        return CANDIDATE_FAILED;
    return sweep->row.datum.kind == DATUM_NOTHING ? CANDIDATE_LEFT_OUT : CANDIDATE_ROW;
}

Sum *sweep_row_sum(Sweep *sweep)
{
    Sum *sum = NULL;
    if (sweep->board != NULL) {
        g_autoptr(Position) copy =
            position_new_grid(sweep->board->ruleset, sweep->board->grid, NULL);
        sum = sum_of(copy);
    } else if (datum_is_short_game(sweep->row.datum)) {
        sum = datum_for_board(&sweep->evaluation.runtime, sweep->row.datum);
    }
    return sum;
}

bool sweep_is_heavy(const Sweep *sweep)
{
    return sweep->heavy_at > 0 &&
           sweep->evaluation.runtime.budget->memory_used + sweep->cell_bytes > sweep->heavy_at;
}

/* Nothing is kept: the statements and the outer loops are run again when they are next needed. */
void sweep_compact(Sweep *sweep)
{
    rewind_loops(sweep);
    g_hash_table_remove_all(sweep->evaluation.assigned);
    for (int i = 0; i < sweep->column_count; i++)
        g_ptr_array_set_size(sweep->columns[i].cells, 0);
    sweep->has_run_statements = false;
    sweep->cell_bytes = sweep->heavy_at = 0;
    store_compact(sweep->evaluation.runtime.store);
}
