#include "draw/numbers/number-figures.h"
#include "draw/numbers/number-label.h"

typedef struct {
    Figure *figure;
    Point corner; /* the middle of the cell that holds the operator */
    double width, height, type;
} Sheet;

/* The headings are row and column −1. */
static Box cell_box(const Sheet *sheet, int row, int column)
{
    return box_around((Point){sheet->corner.x + (column + 1) * sheet->width,
                              sheet->corner.y + (row + 1) * sheet->height},
                      sheet->width - 5, sheet->height - 5);
}

static void draw_headings(const Sheet *sheet, const NumberTable *table)
{
    TextStyle style = {.size = sheet->type, .bold = true};
    figure_text(sheet->figure, sheet->corner, table->is_product ? "×" : "+",
                (TextStyle){.ink = INK_DIM, .size = 1.4 * sheet->type});
    for (int row = 0; row < table->rows; row++)
        number_label(sheet->figure, box_centre(cell_box(sheet, row, -1)), table->headings[0][row],
                     style);
    for (int column = 0; column < table->columns; column++)
        number_label(sheet->figure, box_centre(cell_box(sheet, -1, column)),
                     table->headings[1][column], style);
}

/* A cell that Left's options draw on is ringed in blue, and for Right's in dashed red. */
static void draw_cell(const Sheet *sheet, const NumberTable *table, int index, int step)
{
    Figure *figure = sheet->figure;
    const NumberCell *cell = &table->cells[index];
    Box box = cell_box(sheet, index / table->columns, index % table->columns);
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
                                 .size = sheet->type,
                                 .bold = index == step});
    figure_add_target(figure, (Target){.id = index, .name = cell->question, .box = box});
}

Figure *number_table_figure(const NumberTable *table, int step, double width, double height)
{
    Sheet sheet = {.figure = figure_new()};
    figure_set_bounds(sheet.figure, (Box){0, 0, width, height});
    if (table == NULL)
        return sheet.figure;
    sheet.height = MIN((height - 12) / (table->rows + 1), MAX(64, height / 6));
    sheet.width = MIN((width - 24) / (table->columns + 1), MAX(1.5 * sheet.height, 64));
    sheet.type = CLAMP(sheet.height * 0.3, 9, 36);
    sheet.corner = (Point){(width - sheet.width * table->columns) / 2,
                           (height - sheet.height * table->rows) / 2};
    draw_headings(&sheet, table);
    for (int i = 0; i < table->rows * table->columns; i++)
        draw_cell(&sheet, table, i, step);
    return sheet.figure;
}
