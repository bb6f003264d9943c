/* Pictures in rows and columns: heaps in binary, and tables of words. */
#include "draw/figure/fitted-text.h"
#include "draw/why/picture-kinds.h"
#include "notation/write.h"

#include <math.h>

#define ROW 38.0
#define DIGIT 42.0
#define MOST_CELL_WIDTH 300.0
#define CELL_PADDING 16.0
/* Past this a place is named as a power of two. */
#define LAST_NAMED_PLACE 9

static const TextStyle cell_style = {.size = 18};

static void paint_row_emphasis(Figure *figure, Box row, Emphasis emphasis)
{
    double middle = box_centre(row).y;
    if (emphasis == EMPHASIS_STRUCK)
        figure_line(figure, (Point){row.x + 6, middle}, (Point){row.x + row.width - 6, middle},
                    (Style){.stroke = INK_LOSING, .width = 2});
    else if (emphasis != EMPHASIS_PLAIN && emphasis != EMPHASIS_FAINT)
        figure_box(figure, box_grow(row, -2), 8,
                   (Style){.stroke = emphasis_ink(emphasis), .width = 2});
}

static void paint_rule(Figure *figure, Box row)
{
    figure_line(figure, (Point){row.x, row.y}, (Point){row.x + row.width, row.y},
                (Style){.stroke = INK_TEXT, .width = 1.5});
}

static double cell_width(Figure *figure, const char *text)
{
    return fmin(figure_measure(figure, text, cell_style).width, MOST_CELL_WIDTH) + 2 * CELL_PADDING;
}

static char *place_name(int place)
{
    if (place <= LAST_NAMED_PLACE)
        return g_strdup_printf("%d", 1 << place);
    g_autofree char *digits = g_strdup_printf("%d", place);
    GString *name = g_string_new("2");
    notation_append_raised(name, digits);
    return g_string_free(name, false);
}

static void paint_digits(Figure *figure, const BinaryRow *row, int columns, double y)
{
    for (int place = 0; place < columns; place++) {
        Point at = {(columns - place - 0.5) * DIGIT, y};
        bool is_set = row->bits >> place & 1, is_marked = row->marked_bits >> place & 1;
        if (is_marked)
            figure_circle(figure, at, 14.5, (Style){.fill = INK_ACCENT});
        figure_text(figure, at, is_set ? "1" : "0",
                    (TextStyle){.ink = is_marked ? INK_PAPER
                                       : is_set  ? INK_TEXT
                                                 : INK_DIM,
                                .size = 21,
                                .bold = is_set});
    }
}

void paint_binary(Figure *figure, const Picture *picture)
{
    const GArray *rows = picture->binary_rows;
    int columns = picture->binary_columns;
    double heading = 0;
    for (unsigned i = 0; i < rows->len; i++)
        heading = fmax(heading, cell_width(figure, g_array_index(rows, BinaryRow, i).label));

    for (int place = 0; place < columns; place++) {
        double x = (columns - place - 1) * DIGIT;
        g_autofree char *name = place_name(place);
        figure_box(figure, (Box){x + 3, -0.8 * ROW, DIGIT - 6, (rows->len + 0.8) * ROW + 4}, 8,
                   (Style){.fill = INK_DIM, .fade = 0.92});
        figure_text(figure, (Point){x + DIGIT / 2, -0.4 * ROW}, name,
                    (TextStyle){.ink = INK_DIM, .size = 14});
    }
    for (unsigned i = 0; i < rows->len; i++) {
        const BinaryRow *row = &g_array_index(rows, BinaryRow, i);
        Box box = {-heading, i * ROW, heading + columns * DIGIT + 4, ROW};
        TextStyle style = cell_style;
        style.horizontal = ANCHOR_END;
        style.ink = emphasis_ink(row->emphasis);
        fitted_text(figure, (Point){-CELL_PADDING, box_centre(box).y}, row->label, style,
                    MOST_CELL_WIDTH);
        paint_digits(figure, row, columns, box_centre(box).y);
        paint_row_emphasis(figure, box, row->emphasis);
        if (row->is_total)
            paint_rule(figure, box);
    }
}

static GArray *column_widths(Figure *figure, const GArray *rows)
{
    GArray *widths = g_array_new(false, true, sizeof(double));
    for (unsigned i = 0; i < rows->len; i++) {
        char **cells = g_array_index(rows, TextRow, i).cells;
        for (unsigned k = 0; cells[k]; k++) {
            g_array_set_size(widths, MAX(widths->len, k + 1));
            double *width = &g_array_index(widths, double, k);
            *width = fmax(*width, cell_width(figure, cells[k]));
        }
    }
    return widths;
}

void paint_text_table(Figure *figure, const Picture *picture)
{
    const GArray *rows = picture->text_rows;
    g_autoptr(GArray) widths = column_widths(figure, rows);
    for (unsigned i = 0; i < rows->len; i++) {
        const TextRow *row = &g_array_index(rows, TextRow, i);
        TextStyle style = i == 0 ? (TextStyle){.ink = INK_DIM, .size = 16} : cell_style;
        style.fade = row->emphasis == EMPHASIS_FAINT ? 0.45 : 0;
        Box box = {0, i * ROW, 0, ROW};
        for (unsigned k = 0, count = g_strv_length(row->cells); k < widths->len; k++) {
            double width = g_array_index(widths, double, k);
            if (k < count)
                fitted_text(figure, (Point){box.width + width / 2, box_centre(box).y},
                            row->cells[k], style, MOST_CELL_WIDTH);
            box.width += width;
        }
        paint_row_emphasis(figure, box, row->emphasis);
        if (i == 1)
            paint_rule(figure, box);
    }
}
