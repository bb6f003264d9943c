/* Redelmeier's method meets each fixed polyomino once; of its reflections, the greatest is kept. */
#include "survey/polyomino.h"

#include "base/i18n.h"

/* The count one square past the limit is above this, and counts only grow. */
#define FEWER_THAN_REFUSED 6000000

/* The first square is the westmost of the top row, in a field with room all round. */
enum {
    FIELD_WIDTH = 32,
    FIELD_CELLS = FIELD_WIDTH * (POLYOMINO_MOST_SQUARES + 2),
    FIRST_CELL = FIELD_WIDTH + FIELD_WIDTH / 2,
};

typedef struct {
    Polyominoes *list;
    int wanted;
    int squares[POLYOMINO_MOST_SQUARES];
    int frontier[4 * POLYOMINO_MOST_SQUARES + 1];
    bool met[FIELD_CELLS];
} Growth;

static void append(Polyominoes *list, Polyomino region)
{
    if (list->count == list->capacity) {
        size_t capacity = list->capacity + list->capacity / 2 + 16;
        Polyomino *at = budget_resize(list->budget, list->at, list->capacity * sizeof *at,
                                      capacity * sizeof *at);
        if (at == NULL)
            return;
        list->at = at;
        list->capacity = capacity;
    }
    list->at[list->count++] = region;
}

static void keep_if_greatest(const Growth *growth)
{
    int west = FIELD_WIDTH, east = 0, rows = 0;
    for (int i = 0; i < growth->wanted; i++) {
        west = MIN(west, growth->squares[i] % FIELD_WIDTH);
        east = MAX(east, growth->squares[i] % FIELD_WIDTH);
        rows = MAX(rows, growth->squares[i] / FIELD_WIDTH);
    }
    int columns = east - west + 1;
    uint64_t images[4] = {0};
    for (int i = 0; i < growth->wanted; i++) {
        int row = growth->squares[i] / FIELD_WIDTH - 1;
        int column = growth->squares[i] % FIELD_WIDTH - west;
        for (int image = 0; image < 4; image++)
            images[image] |= (uint64_t)1 << ((image & 1 ? rows - 1 - row : row) * columns +
                                             (image & 2 ? columns - 1 - column : column));
    }
    if (images[0] >= images[1] && images[0] >= images[2] && images[0] >= images[3])
        append(growth->list, (Polyomino){images[0], rows, columns});
}

/* Adds each square of the frontier, from `first` up to `end`, to the `size` that are placed. */
static void grow(Growth *growth, int size, int first, int end)
{
    static const int steps[] = {1, FIELD_WIDTH, -1, -FIELD_WIDTH};
    for (int i = first; i < end && budget_tick(growth->list->budget); i++) {
        int square = growth->squares[size] = growth->frontier[i];
        if (size + 1 == growth->wanted) {
            keep_if_greatest(growth);
            continue;
        }
        int further = end;
        for (size_t step = 0; step < G_N_ELEMENTS(steps); step++) {
            int neighbour = square + steps[step];
            if (neighbour > FIRST_CELL && !growth->met[neighbour]) {
                growth->met[neighbour] = true;
                growth->frontier[further++] = neighbour;
            }
        }
        grow(growth, size + 1, i + 1, further);
        while (further > end)
            growth->met[growth->frontier[--further]] = false;
    }
}

bool polyominoes_list(Polyominoes *list, Budget *budget, int64_t squares)
{
    *list = (Polyominoes){.budget = budget};
    if (squares > POLYOMINO_MOST_SQUARES)
        budget_refuse(budget,
                      _("There are more than %d regions of %lld squares; the limit is %d squares"),
                      FEWER_THAN_REFUSED, (long long)squares, POLYOMINO_MOST_SQUARES);
    else if (squares > 0)
        grow(&(Growth){.list = list, .wanted = (int)squares, .frontier = {FIRST_CELL}}, 0, 0, 1);
    if (budget_halted(budget))
        polyominoes_clear(list);
    return !budget_halted(budget);
}

void polyominoes_clear(Polyominoes *list)
{
    budget_free(list->budget, list->at, list->capacity * sizeof *list->at);
    *list = (Polyominoes){0};
}

char *polyomino_text(Polyomino region)
{
    GString *text = g_string_new(NULL);
    for (int cell = 0; cell < region.rows * region.columns; cell++) {
        if (cell > 0 && cell % region.columns == 0)
            g_string_append_c(text, '|');
        g_string_append_c(text, (uint64_t)region.squares >> cell & 1 ? '.' : '#');
    }
    return g_string_free(text, false);
}
