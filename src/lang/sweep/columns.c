/* The columns of a sweep, and the cell that each gives a row. */
#include "base/i18n.h"
#include "lang/function-table.h"
#include "lang/loopy.h"
#include "lang/sweep/private.h"
#include "lang/write-datum.h"

/* Reading them */

static bool depends_on_value_alone(const Function *function)
{
    static const char *const names[] = {"value",         "birthday",   "temperature", "mean",
                                        "left_stop",     "right_stop", "rcf",         "width",
                                        "atomic_weight", "tree_size",  NULL};
    return g_strv_contains(names, function->name);
}

/* A name alone, which is no variable. */
static bool read_named_column(Sweep *sweep, const SyntaxNode *name, Column *column)
{
    const Function *function = name->function;
    if (g_str_equal(name->text, "position")) {
        column->kind = COLUMN_POSITION;
        return true;
    }
    if (function == NULL || function->parameters == NULL || !function_takes(function, 1)) {
        g_auto(Datum) constant = {0};
        return evaluate(&sweep->evaluation, name, &constant);
    }
    g_autofree char *call = g_strdup_printf("%s(row)", function->name);
    column->kind = depends_on_value_alone(function) ? COLUMN_OF_VALUE : COLUMN_NAMED;
    syntax_unref(column->syntax);
    column->syntax = sweep_read_line(sweep, call);
    return column->syntax != NULL;
}

static bool read_column(Sweep *sweep, const char *text)
{
    const Runtime *runtime = &sweep->evaluation.runtime;
    Column *column = &sweep->columns[sweep->column_count++];
    *column = (Column){COLUMN_TYPED, sweep_read_line(sweep, text),
                       g_ptr_array_new_with_free_func(g_free)};
    if (column->syntax == NULL)
        return false;
    const SyntaxNode *node = column->syntax->root->first;
    if (column->syntax->root->count != 1 || node->kind == NODE_ASSIGN || node->kind == NODE_DEFINE)
        return runtime_fail(runtime, _("A column should be one name or one expression"));
    return node->kind != NODE_NAME || evaluation_has_variable(node->text, &sweep->evaluation) ||
           read_named_column(sweep, node, column);
}

/* An outcome is often far cheaper than a value, but costs nothing once the value is known. */
static void take_outcomes_from_values(Sweep *sweep)
{
    bool finds_values = false;
    for (int i = 0; i < sweep->column_count; i++)
        finds_values |= sweep->columns[i].kind == COLUMN_OF_VALUE;
    for (int i = 0; i < sweep->column_count && finds_values; i++) {
        Column *column = &sweep->columns[i];
        if (column->kind == COLUMN_NAMED &&
            g_str_equal(column->syntax->root->first->text, "outcome"))
            column->kind = COLUMN_OF_VALUE;
    }
}

static void blame_column(GError *fault, const char *text)
{
    if (fault == NULL)
        return;
    g_autofree char *message = fault->message;
    g_autofree char *shown = g_utf8_make_valid(text, -1);
    fault->message = g_strdup_printf(_("In the column “%s”: %s"), shown, message);
    error_set_column(fault, 0);
}

bool sweep_read_columns(Sweep *sweep, const char *const *columns)
{
    sweep->row = (Local){.name = "row", .outer = loops_scope(&sweep->loops)};
    sweep->g = (Local){.name = "g", .outer = &sweep->row};
    for (const Local *local = sweep->row.outer; local != NULL; local = local->outer)
        if (g_str_equal(local->name, "g"))
            sweep->g.name = NULL;
    if (g_hash_table_contains(sweep->evaluation.assigned, "g"))
        sweep->g.name = NULL;
    sweep_enter_row_scope(sweep);

    for (; *columns != NULL; columns++) {
        if (sweep->column_count == SWEEP_MOST_COLUMNS)
            return error_at(&sweep->fault, UPSTAR_ERROR_SIZE, 0,
                            _("A table may have at most %d columns"), SWEEP_MOST_COLUMNS);
        if (!read_column(sweep, *columns)) {
            blame_column(sweep->fault, *columns);
            return false;
        }
    }
    take_outcomes_from_values(sweep);
    return true;
}

char **sweep_split_columns(const char *text)
{
    GPtrArray *columns = g_ptr_array_new();
    int depth = 0;
    bool quoted = false;
    for (const char *at = text, *start = text;; at++) {
        if (*at == '\0' || (*at == ',' && depth <= 0 && !quoted)) {
            g_ptr_array_add(columns, g_strstrip(g_strndup(start, at - start)));
            start = at + 1;
        }
        if (*at == '\0')
            break;
        if (quoted && *at == '\\' && at[1] != '\0')
            at++;
        else if (*at == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
    }
    g_ptr_array_add(columns, NULL);
    return (char **)g_ptr_array_free(columns, false);
}

/* Their cells */

/* Takes the text, which is NULL after a failure. */
static void set_cell(Sweep *sweep, char *text)
{
    g_string_assign(sweep->cell, text ?: "");
    g_free(text);
}

/* A board can be named even after the budget has halted. */
static bool write_board(Sweep *sweep)
{
    if (sweep->board != NULL)
        position_append_text(sweep->board, g_string_truncate(sweep->cell, 0));
    else if (sweep->row.datum.kind == DATUM_POSITION)
        set_cell(sweep, sum_text(sweep->row.datum.position->sum));
    else
        return false;
    return true;
}

static void evaluate_cell(Sweep *sweep, const Column *column, Datum row)
{
    const Runtime *runtime = &sweep->evaluation.runtime;
    if (column->kind == COLUMN_POSITION) {
        set_cell(sweep, datum_write_expression(runtime, row, sweep->notation));
        return;
    }
    Datum own = sweep->row.datum;
    sweep->row.datum = sweep->g.datum = row;
    sweep_enter_row_scope(sweep);
    g_auto(Datum) result = {0};
    bool applies = evaluate(&sweep->evaluation, column->syntax->root, &result);
    sweep->row.datum = own;
    set_cell(sweep, applies ? datum_write(runtime, result, sweep->notation) : NULL);
    if (column->kind != COLUMN_TYPED &&
        g_error_matches(sweep->fault, UPSTAR_ERROR, UPSTAR_ERROR_INPUT))
        g_clear_error(&sweep->fault);
    error_set_column(sweep->fault, 0);
}

static bool find_value(Sweep *sweep)
{
    const Runtime *runtime = &sweep->evaluation.runtime;
    if (sweep->is_valued)
        return true;
    if (sweep->board != NULL)
        sweep->value = solver_value(runtime->solver, sweep->board);
    else if (datum_is_short_game(sweep->row.datum) && !datum_is_loopy(sweep->row.datum))
        sweep->value = datum_valued(runtime, sweep->row.datum).value;
    else
        return false;
    return sweep->is_valued = !budget_halted(runtime->budget);
}

static const char *known_cell(const Sweep *sweep, const Column *column)
{
    bool may_be_known = column->kind == COLUMN_OF_VALUE && sweep->is_valued;
    return may_be_known && sweep->value < column->cells->len ? column->cells->pdata[sweep->value]
                                                             : NULL;
}

static void remember_cell(Sweep *sweep, const Column *column)
{
    if (sweep->value >= column->cells->len) {
        sweep->cell_bytes += (sweep->value + 1 - column->cells->len) * sizeof(char *);
        g_ptr_array_set_size(column->cells, (int)sweep->value + 1);
    }
    column->cells->pdata[sweep->value] = g_strdup(sweep->cell->str);
    sweep->cell_bytes += sweep->cell->len + 32;
}

const char *sweep_cell(Sweep *sweep, int index, GError **error)
{
    const Column *column = &sweep->columns[index];
    if (column->kind == COLUMN_POSITION && write_board(sweep))
        return sweep->cell->str;
    if (known_cell(sweep, column) != NULL)
        return known_cell(sweep, column);

    Slice slice = budget_begin_slice(sweep->evaluation.runtime.budget, ENDLESS);
    bool by_value = column->kind == COLUMN_OF_VALUE && find_value(sweep);
    const char *known = known_cell(sweep, column);
    if (known == NULL)
        evaluate_cell(sweep, column, by_value ? datum_of_value(sweep->value) : sweep->row.datum);
    if (!sweep_conclude_slice(sweep, slice, error))
        return NULL;
    if (known == NULL && by_value)
        remember_cell(sweep, column);
    return known ?: sweep->cell->str;
}
