#include "draw/graph/moves.h"

#include "draw/figure/fitted-text.h"
#include "rules/ruleset.h"

#define TAG_SIZE 9.0
#define TAG_MOST_SIZE 18.0
/* These leave the middle of an edge or vertex to its mark, and the upper right to the hint. */
#define TAG_ALONG_EDGE 0.82
#define TAG_FROM_VERTEX 15.0

static SpotKind played_on(const Position *position)
{
    return position->ruleset->played_on_edges ? SPOT_EDGE : SPOT_VERTEX;
}

Picked graph_choose(const Position *position, Player player, const Pick *pick)
{
    Move move = {.from = spot_index(pick->steps[0], played_on(position), G_MAXINT)};
    return pick->count == 1 ? choice_of_move(position, player, move)
                            : (Picked){.kind = PICKED_NONE};
}

Pick graph_pick_of(const Position *position, G_GNUC_UNUSED Player player, Move move)
{
    return (Pick){1, {spot_target(played_on(position), move.from)}};
}

static Point tag_place(const Drawing *drawing, SpotKind kind, int index)
{
    if (kind == SPOT_VERTEX) {
        Point vertex = drawing->points[index];
        return (Point){vertex.x - TAG_FROM_VERTEX, vertex.y - TAG_FROM_VERTEX};
    }
    Point far = curve_point(&drawing->curves[index], TAG_ALONG_EDGE),
          near = curve_point(&drawing->curves[index], 1 - TAG_ALONG_EDGE);
    return far.y < near.y ? far : near;
}

/* Dark and square, unlike the plates that hold values. Edges count from 1 and vertices from 0. */
static void paint_tag(const Drawing *drawing, SpotKind kind, Move move, Figure *figure)
{
    TextStyle style = {
        .ink = INK_PAPER, .size = fmax(TAG_SIZE, least_legible_size(figure)), .bold = true};
    if (style.size > TAG_MOST_SIZE)
        return;
    Point at = tag_place(drawing, kind, (int)move.from);
    g_autofree char *number = g_strdup_printf("%d", (int)move.from + (kind == SPOT_EDGE));
    double height = 1.3 * style.size;
    double width = fmax(height, figure_measure(figure, number, style).width + 4);
    figure_box(figure, box_around(at, width, height), 2,
               (Style){.fill = INK_TEXT, .stroke = INK_PAPER, .width = 1});
    figure_text(figure, at, number, style);
}

void graph_number_moves(const Drawing *drawing, const Position *position, const Look *look,
                        Figure *figure)
{
    if (look->animating)
        return;
    SpotKind kind = played_on(position);
    const Ply *singled_out[] = {look->last, look->hint, look->preview};
    for (size_t i = 0; i < G_N_ELEMENTS(singled_out); i++)
        if (singled_out[i])
            paint_tag(drawing, kind, singled_out[i]->move, figure);
    for (size_t i = 0; i < look->mark_count; i++)
        if (look->marks[i].verdict == PROSPECT_WINNING)
            paint_tag(drawing, kind, look->marks[i].ply.move, figure);
}
