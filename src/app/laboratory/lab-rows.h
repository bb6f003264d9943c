/* The rows of the laboratory's table. Within a column, equal cells are one object. */
#pragma once

#include "engine/jobs/tabulation.h"

#include <gio/gio.h>

typedef struct {
    char *text;
    long length;     /* in characters */
    bool has_failed; /* its text is then empty */
    bool is_number;
    mpq_t number;
    guint count; /* of the rows that have it */
} LabCell;

/* Numbers come first, in their order; then other texts, the shorter first; then empty cells. */
int lab_cell_compare(const LabCell *a, const LabCell *b);

#define LAB_TYPE_ROW (lab_row_get_type())
G_DECLARE_FINAL_TYPE(LabRow, lab_row, LAB, ROW, GObject)

/* NULL if the row is no game. */
const Sum *lab_row_sum(LabRow *self);
const LabCell *lab_row_cell(LabRow *self, int column);

/* Whether no earlier row has the same cell in this column. */
bool lab_row_is_first(LabRow *self, int column);

/* Whether some cell has this text in it. */
bool lab_row_contains(LabRow *self, const char *text);

/* The distinct cells of each column. Rows keep their cells, and may outlive it. */
typedef struct LabIndex LabIndex;

LabIndex *lab_index_new(int column_count);
void lab_index_free(LabIndex *index);

/* Empties the store of its rows, and takes their index, which may be NULL. Another thread frees
 * them, as a full table takes a second. */
void lab_rows_discard(GListStore *rows, LabIndex *index);

LabRow *lab_index_add(LabIndex *index, const TabulatedRow *tabulated);
guint lab_index_count(const LabIndex *index, int column);

/* A new array of the `most` commonest LabCell of a column, in the order of lab_cell_compare(). */
GPtrArray *lab_index_commonest(const LabIndex *index, int column, guint most);
