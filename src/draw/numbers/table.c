#include "draw/numbers/number-figures.h"
#include "draw/numbers/number-label.h"

typedef struct {
    Figure *figure;
    Point corner; /* the middle of the cell that holds the operator */
    double width, height, type;
} TableLayout;

/* The headings are row and column −1. */
static Box cell_box(const TableLayout *layout, int row, int column)
{
    return box_around((Point){layout->corner.x + (column + 1) * layout->width,
                              layout->corner.y + (row + 1) * layout->height},
                      layout->width - 5, layout->height - 5);
}

static void draw_headings(const TableLayout *layout, const NumberTable *table)
{
    TextStyle style = {.size = layout->type, .bold = true};
    figure_text(layout->figure, layout->corner, table->is_product ? "×" : "+",
                (TextStyle){.ink = INK_DIM, .size = 1.4 * layout->type});
    for (int row = 0; row < table->rows; row++)
        number_label(layout->figure, box_centre(cell_box(layout, row, -1)), table->headings[0][row],
                     style);
    for (int column = 0; column < table->columns; column++)
        number_label(layout->figure, box_centre(cell_box(layout, -1, column)),
                     table->headings[1][column], style);
}

/* A cell that Left's options draw on is ringed in blue, and for Right's in dashed red. */
static void draw_cell(const TableLayout *layout, const NumberTable *table, int index, int step)
{
    Figure *figure = layout->figure;
    const NumberCell *cell = &table->cells[index];
    Box box = cell_box(layout, index / table->columns, index % table->columns);
    bool is_lefts = (table->cells[step].sources[LEFT] >> index) & 1;
    bool is_rights = (table->cells[step].sources[RIGHT] >> index) & 1;
    figure_box(figure, box, 8,
               index == step ? (Style){.fill = INK_ACCENT}
                             : (Style){.fill = INK_FAINT, .fade = index < step ? 0.5 : 0.8});
    if (is_lefts)
        figure_box(figure, box, 8, (Style){.stroke = INK_LEFT, .width = 2.5});
    if (is_rights)
        figure_box(figure, box_grow(box, is_lefts ? -3.5 : 0), is_lefts ? 5 : 8,
                   (Style){.stroke = INK_RIGHT, .width = 2.5, .dash = 4, .gap = 6});
    if (index <= step)
        number_label(figure, box_centre(box), cell->result,
                     (TextStyle){.ink = index == step ? INK_PAPER : INK_TEXT,
                                 .size = layout->type,
                                 .bold = index == step});
    figure_add_target(figure, (Target){.id = index, .name = cell->question, .box = box});
}

Figure *number_table_figure(const NumberTable *table, int step, double width, double height)
{
    TableLayout layout = {.figure = figure_new()};
    figure_set_bounds(layout.figure, (Box){0, 0, width, height});
    if (table == NULL)
        return layout.figure;
    layout.height = MIN((height - 12) / (table->rows + 1), MAX(64, height / 6));
    layout.width = MIN((width - 24) / (table->columns + 1), MAX(1.5 * layout.height, 64));
    layout.type = CLAMP(layout.height * 0.3, 9, 36);
    layout.corner = (Point){(width - layout.width * table->columns) / 2,
                            (height - layout.height * table->rows) / 2};
    draw_headings(&layout, table);
    for (int i = 0; i < table->rows * table->columns; i++)
        draw_cell(&layout, table, i, step);
    return layout.figure;
}
