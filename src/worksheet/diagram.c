#include "worksheet/diagram.h"

#include "draw/figure/embed.h"
#include "rules/ruleset.h"

#include <math.h>

#define MARK_WIDTH 5.5
#define HALO_WIDTH 5.0
#define WORD_SIZE 32.0
#define WORD_GAP 24.0
#define STANDING_DROP 32.0 /* from the words to the ground, which is y = 0 in such a diagram */

Style diagram_pen(double width)
{
    return (Style){.stroke = INK_BLACK, .width = width};
}

Style diagram_body(Piece piece)
{
    bool is_black = piece == PIECE_LEFT || piece == PIECE_TAKEN_LEFT;
    return (Style){
        .fill = is_black ? INK_BLACK : INK_WHITE, .stroke = INK_BLACK, .width = 1.2 * DIAGRAM_LINE};
}

void diagram_strokes(Figure *figure, const Point (*ends)[2], int count)
{
    const Style passes[] = {{.stroke = INK_WHITE, .width = MARK_WIDTH + HALO_WIDTH},
                            diagram_pen(MARK_WIDTH)};
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < count; i++)
            figure_line(figure, ends[i][0], ends[i][1], passes[pass]);
}

void diagram_cross(Figure *figure, Point at, double reach)
{
    const Point ends[][2] = {{{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}},
                             {{at.x - reach, at.y + reach}, {at.x + reach, at.y - reach}}};
    diagram_strokes(figure, ends, 2);
}

void diagram_arrow(Figure *figure, Point from, Point to)
{
    double tail = -point_distance(to, from), neck = -20, shaft = 4.5, barb = 13;
    const Point outline[] = {{2, 0},         {neck, barb},   {neck, shaft}, {tail, shaft},
                             {tail, -shaft}, {neck, -shaft}, {neck, -barb}};
    figure_save(figure);
    figure_translate(figure, to.x, to.y);
    figure_rotate(figure, atan2(to.y - from.y, to.x - from.x));
    figure_polygon(figure, outline, G_N_ELEMENTS(outline),
                   (Style){.stroke = INK_WHITE, .width = HALO_WIDTH + 1});
    figure_polygon(figure, outline, G_N_ELEMENTS(outline), (Style){.fill = INK_BLACK});
    figure_restore(figure);
}

Figure *textbook_diagram(const Position *position, const Ply *marked)
{
    Figure *figure = figure_new();
    figure_save(figure);
    if (position->ruleset->shape == SHAPE_HEAPS)
        diagram_of_heaps(figure, position, marked);
    else if (position->ruleset->shape == SHAPE_GRAPH)
        diagram_of_graph(figure, position, marked);
    else
        diagram_of_grid(figure, position, marked);
    figure_restore(figure);
    return figure;
}

LineUp diagram_line_up(const Ruleset *game)
{
    bool stands =
        game->played_on_edges || game->shape == SHAPE_STRIP || heaps_stand_in_stacks(game);
    return stands ? LINE_STANDING : LINE_CENTRED;
}

Figure *diagrams_in_line(Figure **figures, const char *const *words, int count, LineUp line_up)
{
    Figure *line = figure_new();
    bool downward = line_up == LINE_DOWNWARD;
    TextStyle style = {.size = WORD_SIZE, .horizontal = downward ? ANCHOR_END : ANCHOR_START};
    Point at = {0};
    for (int i = 0; i < count; i++) {
        Box bounds = figure_bounds(figures[i]);
        if (downward)
            at.y += bounds.height / 2;
        if (words[i]) {
            figure_text(line, (Point){at.x - (downward ? WORD_GAP : 0), at.y}, words[i], style);
            at.x += downward ? 0 : figure_measure(line, words[i], style).width + WORD_GAP;
        }
        figure_save(line);
        figure_translate(line, at.x - bounds.x,
                         line_up == LINE_STANDING ? STANDING_DROP : at.y - box_centre(bounds).y);
        figure_embed(line, figures[i]);
        figure_restore(line);
        if (downward)
            at.y += bounds.height / 2 + WORD_GAP;
        else
            at.x += bounds.width + WORD_GAP;
        figure_free(figures[i]);
    }
    return line;
}
