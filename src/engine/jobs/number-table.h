/* Conway's recursive sum or product of two small numbers. The options of a number lie on its path
 * from 0, so the recursion fills a table: a row for each number on the path to x, and a column for
 * each on the path to y. A cell draws only on cells above it and to its left. */
#pragma once

#include "engine/engine.h"
#include "surreal/surcomplex.h"

#define NUMBER_TABLE_LAST_DAY 7

typedef struct {
    char *result;
    char *question; /* as "1/2 + 1" */
    char *options;  /* as the definition gives them: "{0 + 1, 1/2 + 0 | 1 + 1}" */
    char *values;   /* the same, looked up in the table */
    Numeral *numeral;
    uint64_t sources[2]; /* for each player, a bit for each cell that those options draw on */
} NumberCell;

typedef struct {
    bool is_product;
    int rows, columns;
    char *headings[2][NUMBER_TABLE_LAST_DAY + 1]; /* of the rows, and of the columns */
    NumberCell cells[(NUMBER_TABLE_LAST_DAY + 1) * (NUMBER_TABLE_LAST_DAY + 1)]; /* row by row */
    char *note; /* on second readings, or NULL */
} NumberTable;

/* NULL with an error if either is born too late, or with none if the budget halts. */
NumberTable *number_table_new(Budget *budget, const Surreal *x, const Surreal *y, bool is_product,
                              GError **error);
void number_table_free(NumberTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NumberTable, number_table_free)

/* Reports one NumberTable. */
void number_table_request(Channel *channel, const char *x, const char *y, bool is_product,
                          double seconds);
