/* The table: a sum of parts that is edited, and the game that is played from it.
 * An edit begins a new game; undoing the edit brings the old one back, moves and all. */
#pragma once

#include "document/history.h"

#define TABLE_MOST_PARTS 64

typedef struct Table Table;

/* Takes the history. */
Table *table_new(History *history);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Valid until the next edit, undo or redo. */
History *table_history(const Table *table);

/* The position that the game starts from, which is the one that edits change. */
const Sum *table_start(const Table *table);

/* Fails if there are more than TABLE_MOST_PARTS. */
bool table_check_size(int part_count, GError **error);

/* Each of these is one step to undo. Those that can fail then change nothing. */
bool table_set(Table *table, const Sum *sum, GError **error);
bool table_insert(Table *table, int index, const Position *part, GError **error);
void table_replace(Table *table, int index, const Position *part);
void table_remove(Table *table, int index);
void table_reorder(Table *table, int from, int to);

/* Begins the game again. */
void table_restart(Table *table, Player first);

/* The same, under another agreement. Edits keep it. */
void table_agree(Table *table, Agreement agreement);

/* Makes the position at the game's cursor the start, with the same player to move. */
void table_start_here(Table *table);

bool table_can_undo(const Table *table);
bool table_can_redo(const Table *table);
void table_undo(Table *table);
void table_redo(Table *table);
