#include "document/table.h"

#include "base/i18n.h"

#define MOST_UNDO_STEPS 500

struct Table {
    GPtrArray *states; /* of History, oldest first */
    guint present;
};

Table *table_new(History *history)
{
    Table *table = g_new0(Table, 1);
    table->states = g_ptr_array_new_with_free_func((GDestroyNotify)history_free);
    g_ptr_array_add(table->states, history);
    return table;
}

void table_free(Table *table)
{
    g_ptr_array_unref(table->states);
    g_free(table);
}

History *table_history(const Table *table)
{
    return g_ptr_array_index(table->states, table->present);
}

const Sum *table_start(const Table *table)
{
    return history_position(table_history(table), 0);
}

bool table_check_size(int part_count, GError **error)
{
    if (part_count <= TABLE_MOST_PARTS)
        return true;
    return error_at(error, UPSTAR_ERROR_SIZE, 0, _("The table holds at most %d parts."),
                    TABLE_MOST_PARTS);
}

static void push(Table *table, History *history)
{
    g_ptr_array_set_size(table->states, (int)table->present + 1);
    if (table->states->len > MOST_UNDO_STEPS)
        g_ptr_array_remove_index(table->states, 0);
    table->present = table->states->len;
    g_ptr_array_add(table->states, history);
}

static void begin(Table *table, const Sum *sum, Player first)
{
    push(table, history_new_under(history_agreement(table_history(table)), sum, first));
}

static void edit(Table *table, const Sum *sum)
{
    begin(table, sum, history_first(table_history(table)));
}

bool table_set(Table *table, const Sum *sum, GError **error)
{
    if (!table_check_size(sum->count, error))
        return false;
    edit(table, sum);
    return true;
}

bool table_insert(Table *table, int index, const Position *part, GError **error)
{
    g_autoptr(Sum) sum = sum_insert(table_start(table), index, part);
    return table_set(table, sum, error);
}

void table_replace(Table *table, int index, const Position *part)
{
    g_autoptr(Sum) sum = sum_replace(table_start(table), index, part);
    edit(table, sum);
}

void table_remove(Table *table, int index)
{
    g_autoptr(Sum) sum = sum_remove(table_start(table), index);
    edit(table, sum);
}

void table_reorder(Table *table, int from, int to)
{
    const Sum *start = table_start(table);
    g_autoptr(Sum) rest = sum_remove(start, from);
    g_autoptr(Sum) sum = sum_insert(rest, to, start->parts[from]);
    edit(table, sum);
}

void table_restart(Table *table, Player first)
{
    begin(table, table_start(table), first);
}

void table_agree(Table *table, Agreement agreement)
{
    push(table,
         history_new_under(agreement, table_start(table), history_first(table_history(table))));
}

void table_start_here(Table *table)
{
    const History *history = table_history(table);
    begin(table, history_now(history), history_to_move(history));
}

bool table_can_undo(const Table *table)
{
    return table->present > 0;
}

bool table_can_redo(const Table *table)
{
    return table->present + 1 < table->states->len;
}

void table_undo(Table *table)
{
    if (table_can_undo(table))
        table->present--;
}

void table_redo(Table *table)
{
    if (table_can_redo(table))
        table->present++;
}
