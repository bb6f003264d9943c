#include "draw/charts/thermograph.h"
#include "draw/why/picture-kinds.h"

#define MARGIN 12.0

Ink emphasis_ink(Emphasis emphasis)
{
    static const Ink inks[] = {
        [EMPHASIS_PLAIN] = INK_NONE,    [EMPHASIS_CHOSEN] = INK_ACCENT,
        [EMPHASIS_STRUCK] = INK_LOSING, [EMPHASIS_BYPASSED] = INK_WARNING,
        [EMPHASIS_NEW] = INK_WINNING,   [EMPHASIS_FAINT] = INK_DIM,
    };
    return inks[emphasis];
}

Figure *picture_figure(const Picture *picture, double aspect)
{
    Figure *figure = figure_new();
    aspect = CLAMP(aspect, 0.5, 5);
    switch (picture->kind) {
    case PICTURE_OPTIONS:
        paint_options(figure, picture, aspect);
        break;
    case PICTURE_LINE:
        paint_line_of_play(figure, picture, aspect);
        break;
    case PICTURE_CARDS:
        paint_cards(figure, picture, aspect);
        break;
    case PICTURE_NUMBER_LINE:
        paint_number_line(figure, picture);
        break;
    case PICTURE_PLOTS:
        thermographs_paint(figure, (WallPlot *)picture->plots->data, picture->plots->len, aspect);
        break;
    case PICTURE_BINARY:
        paint_binary(figure, picture);
        break;
    case PICTURE_BOARD:
        paint_marked_board(figure, picture);
        break;
    case PICTURE_TABLE:
        paint_text_table(figure, picture);
        break;
    }
    figure_set_bounds(figure, box_grow(figure_bounds(figure), MARGIN));
    return figure;
}
