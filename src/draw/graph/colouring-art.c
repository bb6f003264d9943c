#include "draw/graph/colouring-art.h"

#include "draw/painter/annotate.h"

static void paint_sign(Figure *figure, Player player, Style style)
{
    if (player == LEFT)
        figure_circle(figure, (Point){0, 0}, 6, style);
    else
        figure_outline(figure, "M 0 -7.5 L 7.5 0 L 0 7.5 L -7.5 0 Z", style);
}

void colouring_art_vertex(Figure *figure, Point at, Piece mark)
{
    const Point centre = {0, 0};
    Player player = mark == PIECE_LEFT || mark == PIECE_TAKEN_LEFT ? LEFT : RIGHT;
    Ink ink = player_ink(player);
    figure_save(figure);
    figure_translate(figure, at.x, at.y);
    figure_circle(figure, centre, VERTEX_RADIUS, (Style){.fill = INK_PAPER});
    switch (mark) {
    case PIECE_TAKEN_LEFT:
    case PIECE_TAKEN_RIGHT:
        figure_circle(figure, centre, VERTEX_RADIUS,
                      (Style){.fill = ink, .stroke = ink_dark(ink), .width = 2.5});
        paint_sign(figure, player, (Style){.fill = INK_WHITE});
        break;
    case PIECE_LEFT:
    case PIECE_RIGHT:
        figure_circle(figure, centre, VERTEX_RADIUS, (Style){.fill = ink, .fade = 0.82});
        figure_circle(figure, centre, VERTEX_RADIUS, (Style){.stroke = ink, .width = 2.5});
        paint_sign(figure, player, (Style){.stroke = ink, .width = 2});
        break;
    case PIECE_BLOCK:
        figure_circle(figure, centre, VERTEX_RADIUS,
                      (Style){.fill = INK_FAINT, .stroke = INK_DIM, .width = 2, .fade = 0.3});
        figure_outline(figure, "M -6 -6 L 6 6 M 6 -6 L -6 6",
                       (Style){.stroke = INK_DIM, .width = 2.5});
        break;
    default:
        figure_circle(figure, centre, VERTEX_RADIUS, (Style){.stroke = INK_TEXT, .width = 2.5});
    }
    figure_restore(figure);
}
