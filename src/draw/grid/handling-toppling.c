/* Toppling dominoes. Each side of a domino is a target, which topples it toward that side. */
#include "base/i18n.h"
#include "draw/grid/scene.h"
#include "draw/grid/toppling.h"
#include "draw/painter/annotate.h"

#include <math.h>

#define PREVIEW_LEAN 0.2
#define DOOMED 0.6

static int64_t target_of(const Grid *grid, Move move)
{
    return grid_size(grid) + 2 * move.from + (move.to > 0);
}

static Picked choose(const Position *position, Player player, const Pick *pick)
{
    if (pick->count != 1 || pick->steps[0] < grid_size(&position->grid))
        return (Picked){.kind = PICKED_NONE};
    int64_t code = pick->steps[0] - grid_size(&position->grid);
    return choice_of_move(position, player, (Move){.from = code / 2, .to = code % 2 ? 1 : -1});
}

static Pick pick_of(const Position *position, G_GNUC_UNUSED Player player, Move move)
{
    return (Pick){1, {target_of(&position->grid, move)}};
}

static void add_target(const Scene *scene, Ply ply)
{
    /* When both may move, a green domino is offered twice. */
    if (ply.player != scene->look->player && scene->grid->cells[ply.move.from] == PIECE_EITHER)
        return;
    Box half = scene_box(scene, ply.move.from);
    half.width /= 2;
    half.x += ply.move.to > 0 ? half.width : 0;
    g_autofree char *name = g_strdup_printf(ply.move.to > 0 ? _("Topple domino %d to the right")
                                                            : _("Topple domino %d to the left"),
                                            (int)ply.move.from + 1);
    figure_add_target(scene->figure,
                      (Target){.id = target_of(scene->grid, ply.move), .name = name, .box = half});
}

/* One above the other, since both labels would not fit side by side. */
static Point spot(const Scene *scene, Move move)
{
    Point centre = scene_centre(scene, move.from);
    return (Point){centre.x + (double)move.to * 13, centre.y + 4 - (double)move.to * 20};
}

/* Turned about the corner of its foot that it leans over. */
static void paint_leaning(const Scene *scene, Piece piece, int64_t cell, double angle, double fade)
{
    Point centre = scene_centre(scene, cell);
    Point corner = {copysign(TOPPLING_THICKNESS / 2, angle), scene->art.cell_height / 2};
    figure_save(scene->figure);
    figure_translate(scene->figure, centre.x + corner.x, centre.y + corner.y);
    figure_rotate(scene->figure, angle);
    scene_piece(scene, piece, (Point){-corner.x, -corner.y}, 1, fade);
    figure_restore(scene->figure);
}

/* The angle of a domino that rests on the next, which leans at `ahead`. */
static double resting_angle(double ahead)
{
    return ahead + asin((TOPPLING_SPACING * cos(ahead) - TOPPLING_THICKNESS) / TOPPLING_HEIGHT);
}

static int count_fallen(const Grid *before, const Grid *after)
{
    int count = 0;
    for (int cell = 0; cell < grid_size(after); cell++)
        count += before->cells[cell] != after->cells[cell];
    return count;
}

/* The front of the wave passes from domino to domino, each leaning on the one ahead, and the last
 * falls flat. */
static void paint_fall(const Scene *scene, const Grid *before, Move move, double progress)
{
    int count = count_fallen(before, scene->grid);
    double wave = count > 1 ? phase(progress, 0, 0.45) * (count - 1) : 0;
    double drop = phase(progress, count > 1 ? 0.45 : 0, 0.75);
    int front = (int)wave;
    double angle = front < count - 1 ? (wave - front) * resting_angle(0) : drop * drop * G_PI_2;
    double fade = phase(progress, 0.75, 1);
    for (int k = count - 1; k >= 0; k--) {
        int64_t cell = move.from + k * move.to;
        paint_leaning(scene, before->cells[cell], cell, k > front ? 0 : angle * (double)move.to,
                      fade);
        if (k <= front)
            angle = resting_angle(angle);
    }
}

static void paint_push(const Scene *scene, Move move, Ink ink)
{
    Point centre = scene_centre(scene, move.from);
    double way = (double)move.to;
    figure_arrow(scene->figure, (Point){centre.x - 10 * way, -6}, (Point){centre.x + 30 * way, -6},
                 (Style){.stroke = ink, .width = 3.5});
}

static void paint_preview(const Scene *scene, Ply ply)
{
    g_autoptr(Position) after = position_play(scene->position, ply.player, ply.move);
    for (int cell = 0; cell < grid_size(scene->grid); cell++) {
        Piece piece = scene->grid->cells[cell];
        if (cell == ply.move.from)
            paint_leaning(scene, piece, cell, PREVIEW_LEAN * (double)ply.move.to, 0);
        else
            paint_leaning(scene, piece, cell, 0, piece == after->grid.cells[cell] ? 0 : DOOMED);
    }
    paint_push(scene, ply.move, player_ink(ply.player));
}

/* Where the fallen dominoes stood. */
static void paint_footprints(const Scene *scene, const Grid *before)
{
    for (int cell = 0; cell < grid_size(before); cell++) {
        if (before->cells[cell] == scene->grid->cells[cell])
            continue;
        Point foot = {scene_centre(scene, cell).x, scene->art.cell_height - 2};
        figure_box(scene->figure, box_around(foot, TOPPLING_THICKNESS, 4), 2,
                   (Style){.fill = INK_HINT});
    }
}

static void paint_pieces(const Scene *scene)
{
    const Look *look = scene->look;
    if (look->last && !look->animating)
        paint_footprints(scene, &look->before->grid);
    if (look->preview) {
        paint_preview(scene, *look->preview);
        return;
    }
    for (int cell = 0; cell < grid_size(scene->grid); cell++)
        scene_piece(scene, scene->grid->cells[cell], scene_centre(scene, cell), 1, 0);
    if (look->last && look->animating)
        paint_fall(scene, &look->before->grid, look->last->move, look->progress);
}

static void paint_hint(const Scene *scene, Move move)
{
    if (scene->look->print) {
        Point top = {scene_centre(scene, move.from).x, -20};
        figure_line(scene->figure, (Point){top.x, 0}, top, print_pen(5));
        print_arrow(scene->figure, top,
                    (Point){top.x + (double)move.to * scene->art.cell_width, top.y});
        figure_circle(scene->figure, top, 7, print_body(PIECE_LEFT));
        return;
    }
    paint_push(scene, move, INK_NEUTRAL);
    annotate_hint(scene->figure,
                  (Point){scene_centre(scene, move.from).x - 10 * (double)move.to, -6});
}

const Handling handling_toppling = {
    .choose = choose,
    .pick_of = pick_of,
    .add_target = add_target,
    .paint_pieces = paint_pieces,
    .paint_hint = paint_hint,
    .spot = spot,
};
