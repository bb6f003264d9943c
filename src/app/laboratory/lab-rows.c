#include "app/laboratory/lab-rows.h"

struct _LabRow {
    GObject parent;
    Sum *sum;
    LabCell **cells;
    int cell_count;
    uint64_t firsts; /* a bit for each column */
};

G_DEFINE_FINAL_TYPE(LabRow, lab_row, G_TYPE_OBJECT)

struct LabIndex {
    int column_count;
    GHashTable *columns[]; /* from a text to its cell */
};

static LabCell *cell_new(const TabulatedRow *row, int column)
{
    const char *text = row->cells[column];
    LabCell *cell = g_atomic_rc_box_new0(LabCell);
    cell->text = g_strdup(text ?: "");
    cell->length = g_utf8_strlen(cell->text, -1);
    cell->has_failed = text == NULL;
    mpq_init(cell->number);
    cell->is_number = tabulated_row_number(row, column, cell->number);
    return cell;
}

static void cell_clear(void *data)
{
    LabCell *cell = data;
    g_free(cell->text);
    mpq_clear(cell->number);
}

static void cell_unref(void *cell)
{
    g_atomic_rc_box_release_full(cell, cell_clear);
}

int lab_cell_compare(const LabCell *a, const LabCell *b)
{
    if (a == b)
        return 0;
    if (a->is_number || b->is_number)
        return b->is_number - a->is_number ?: mpq_cmp(a->number, b->number);
    if (*a->text == '\0' || *b->text == '\0')
        return (*a->text == '\0') - (*b->text == '\0');
    return (int)(a->length - b->length) ?: strcmp(a->text, b->text);
}

const Sum *lab_row_sum(LabRow *self)
{
    return self->sum;
}

const LabCell *lab_row_cell(LabRow *self, int column)
{
    return self->cells[column];
}

bool lab_row_is_first(LabRow *self, int column)
{
    return self->firsts >> column & 1;
}

bool lab_row_contains(LabRow *self, const char *text)
{
    for (int column = 0; column < self->cell_count; column++)
        if (strstr(self->cells[column]->text, text) != NULL)
            return true;
    return false;
}

static void lab_row_finalize(GObject *object)
{
    LabRow *self = LAB_ROW(object);
    g_clear_pointer(&self->sum, sum_unref);
    for (int column = 0; column < self->cell_count; column++)
        cell_unref(self->cells[column]);
    g_free(self->cells);
    G_OBJECT_CLASS(lab_row_parent_class)->finalize(object);
}

static void lab_row_class_init(LabRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lab_row_finalize;
}

static void lab_row_init(G_GNUC_UNUSED LabRow *self)
{
}

LabIndex *lab_index_new(int column_count)
{
    LabIndex *index = g_malloc(sizeof *index + column_count * sizeof(GHashTable *));
    index->column_count = column_count;
    for (int column = 0; column < column_count; column++)
        index->columns[column] = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, cell_unref);
    return index;
}

void lab_index_free(LabIndex *index)
{
    for (int column = 0; column < index->column_count; column++)
        g_hash_table_unref(index->columns[column]);
    g_free(index);
}

typedef struct {
    GPtrArray *rows;
    LabIndex *index;
} Discarded;

static void free_discarded(GTask *task, G_GNUC_UNUSED void *source, void *data,
                           G_GNUC_UNUSED GCancellable *cancellable)
{
    Discarded *discarded = data;
    g_ptr_array_unref(discarded->rows);
    g_clear_pointer(&discarded->index, lab_index_free);
    g_task_return_boolean(task, true);
}

void lab_rows_discard(GListStore *rows, LabIndex *index)
{
    guint count = g_list_model_get_n_items(G_LIST_MODEL(rows));
    Discarded discarded = {g_ptr_array_new_full(count, g_object_unref), index};
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(discarded.rows, g_list_model_get_item(G_LIST_MODEL(rows), i));
    g_list_store_remove_all(rows);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
    g_task_set_task_data(task, g_memdup2(&discarded, sizeof discarded), g_free);
    g_task_run_in_thread(task, free_discarded);
}

/* A cell that failed is like no other. */
static LabCell *share_cell(GHashTable *cells, const TabulatedRow *row, int column)
{
    const char *text = row->cells[column];
    if (text == NULL)
        return cell_new(row, column);
    LabCell *cell = g_hash_table_lookup(cells, text);
    if (cell == NULL) {
        cell = cell_new(row, column);
        g_hash_table_insert(cells, cell->text, cell);
    }
    return g_atomic_rc_box_acquire(cell);
}

LabRow *lab_index_add(LabIndex *index, const TabulatedRow *tabulated)
{
    LabRow *row = g_object_new(LAB_TYPE_ROW, NULL);
    row->sum = tabulated->sum != NULL ? sum_ref(tabulated->sum) : NULL;
    row->cell_count = index->column_count;
    row->cells = g_new(LabCell *, row->cell_count);
    for (int column = 0; column < row->cell_count; column++) {
        row->cells[column] = share_cell(index->columns[column], tabulated, column);
        row->firsts |= (uint64_t)(row->cells[column]->count++ == 0) << column;
    }
    return row;
}

guint lab_index_count(const LabIndex *index, int column)
{
    return g_hash_table_size(index->columns[column]) -
           g_hash_table_contains(index->columns[column], "");
}

static int by_text(const void *a, const void *b)
{
    return lab_cell_compare(*(LabCell *const *)a, *(LabCell *const *)b);
}

static bool is_commoner(const LabCell *a, const LabCell *b)
{
    return a->count != b->count ? a->count > b->count : lab_cell_compare(a, b) < 0;
}

GPtrArray *lab_index_commonest(const LabIndex *index, int column, guint most)
{
    GPtrArray *cells = g_ptr_array_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, index->columns[column]);
    for (void *cell; g_hash_table_iter_next(&iterator, NULL, &cell);) {
        guint place = cells->len;
        while (place > 0 && is_commoner(cell, cells->pdata[place - 1]))
            place--;
        g_ptr_array_insert(cells, (int)place, cell);
        g_ptr_array_set_size(cells, (int)MIN(cells->len, most));
    }
    g_ptr_array_sort(cells, by_text);
    return cells;
}
