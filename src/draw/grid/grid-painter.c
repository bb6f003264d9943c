#include "base/i18n.h"
#include "draw/figure/fitted-text.h"
#include "draw/grid/grid-board.h"
#include "draw/grid/scene.h"
#include "draw/painter/annotate.h"

#include <string.h>

/* Room beyond the rim, for the names of rows and columns. */
#define MARGIN 18.0
#define THUMBNAIL_MARGIN 3.0

static bool is_strip(const Scene *scene)
{
    return scene->position->ruleset->shape == SHAPE_STRIP;
}

static void paint_coordinates(const Scene *scene)
{
    const Grid *grid = scene->grid;
    Box rim = box_grow(scene_area(scene), SCENE_RIM);
    TextStyle style = {.ink = INK_DIM, .size = 10};
    for (int column = 0; column < grid->columns; column++) {
        g_autofree char *name = grid_cell_name(scene->position, column);
        if (!is_strip(scene))
            name[strcspn(name, "123456789")] = '\0';
        Point at = {scene_centre(scene, column).x, rim.y + rim.height + MARGIN / 2 + 1};
        legible_text(scene->figure, at, name, style, MARGIN);
    }
    style.size = grid->rows < 100 ? 10 : 7;
    for (int row = 0; row < grid->rows && !is_strip(scene); row++) {
        g_autofree char *name = g_strdup_printf("%d", grid->rows - row);
        Point at = {rim.x - MARGIN / 2, scene_centre(scene, row * grid->columns).y};
        legible_text(scene->figure, at, name, style, MARGIN / (grid->rows < 10 ? 1 : 1.3));
    }
}

static const char *content_name(const Scene *scene, Piece piece)
{
    if (piece == PIECE_DOMINO_TOP || piece == PIECE_DOMINO_BOTTOM)
        return _("Vertical domino");
    return is_domino(piece) ? _("Horizontal domino") : _(scene->art.names[MIN(piece, PIECE_BLOCK)]);
}

typedef struct {
    const Scene *scene;
    Player player;
} GridOffer;

static bool offer_move(Move move, void *data)
{
    const GridOffer *offer = data;
    offer->scene->art.handling->add_target(offer->scene, (Ply){offer->player, move});
    return true;
}

static void add_targets(const Scene *scene)
{
    const Look *look = scene->look;
    bool by_move = look->mode == BOARD_PLAY && scene->art.handling->add_target;
    /* Translators: a square and what is on it, as in "b2: Blue stone". */
    const char *format = _("%s: %s");
    for (int cell = 0; cell < grid_size(scene->grid); cell++) {
        g_autofree char *place = grid_cell_name(scene->position, cell);
        g_autofree char *name =
            g_strdup_printf(format, place, content_name(scene, scene->grid->cells[cell]));
        figure_add_target(
            scene->figure,
            (Target){.id = cell, .name = name, .box = scene_box(scene, cell), .inert = by_move});
    }
    if (!by_move)
        return;
    position_each_move(scene->position, look->player, offer_move,
                       &(GridOffer){scene, look->player});
    Player other = opponent_of(look->player);
    if (look->either_player && !scene->position->ruleset->impartial)
        position_each_move(scene->position, other, offer_move, &(GridOffer){scene, other});
}

/* What the tool would put under the pointer. */
static void paint_brush(const Scene *scene)
{
    const Look *look = scene->look;
    if (look->mode != BOARD_EDIT || !look->hover || !is_cell(scene->grid, *look->hover))
        return;
    Tool tools[EDITOR_MOST_TOOLS];
    int count = grid_editor.tools(scene->position, tools);
    scene_wash(scene, *look->hover, INK_TEXT, 0.9);
    if (!look->stroke && look->tool < count && scene->grid->cells[*look->hover] == PIECE_NONE)
        scene_piece(scene, tools[look->tool].code, scene_centre(scene, *look->hover), 1, 0.65);
}

static bool is_set_aside(const Look *look, Move move)
{
    return look->pick.count > 0 && look->pick.steps[0] != move.from;
}

static void paint_verdicts(const Scene *scene)
{
    const Look *look = scene->look;
    g_autofree Badge *badges = g_new(Badge, look->mark_count);
    size_t count = 0;
    for (size_t i = 0; i < look->mark_count; i++) {
        const MoveMark *mark = &look->marks[i];
        if (!is_set_aside(look, mark->ply.move))
            badges[count++] =
                (Badge){scene->art.handling->spot(scene, mark->ply.move), mark->verdict,
                        mark->label, look_previews(look, mark->ply.move)};
    }
    annotate_verdicts(scene->figure, badges, count);
}

static void paint_advice(const Scene *scene)
{
    const Look *look = scene->look;
    const Handling *handling = scene->art.handling;
    if (look->animating)
        return;
    if (look->hint)
        handling->paint_hint(scene, look->hint->move);
    /* Moves of three steps are too many to show at once. */
    if (scene->art.steps > 2)
        annotate_moves(scene->figure, &grid_painter, scene->position, look);
    else
        paint_verdicts(scene);
}

static void paint_in_print(const Position *position, const Look *look, Figure *figure)
{
    Scene scene = {figure, position, &position->grid, look, artwork_in_print(position->ruleset)};
    figure_save(figure);
    figure_translate(figure, 0, -scene_area(&scene).height); /* so that it stands on y = 0 */
    scene.art.surface(&scene);
    scene.art.handling->paint_pieces(&scene);
    if (look->hint)
        scene.art.handling->paint_hint(&scene, look->hint->move);
    figure_restore(figure);
}

static void paint(const Position *position, const Look *look, Figure *figure)
{
    if (look->print) {
        paint_in_print(position, look, figure);
        return;
    }
    Scene scene = {figure, position, &position->grid, look, artwork_of(position->ruleset)};
    scene.art.surface(&scene);
    double margin = look->thumbnail ? THUMBNAIL_MARGIN : MARGIN;
    Box board = box_union(box_grow(scene_area(&scene), SCENE_RIM), figure_bounds(figure));
    figure_set_bounds(figure, box_grow(board, margin));

    if (look->regions && !look->animating)
        scene_tint_regions(&scene);
    paint_brush(&scene);
    scene.art.handling->paint_pieces(&scene);
    if (look->thumbnail)
        return;
    if (!look->unlettered)
        paint_coordinates(&scene);
    add_targets(&scene);
    if (look->regions && look->region_labels && !look->animating)
        scene_label_regions(&scene);
    paint_advice(&scene);
}

static Picked choose(const Position *position, Player player, const Pick *pick)
{
    return artwork_of(position->ruleset).handling->choose(position, player, pick);
}

static Pick pick_of(const Position *position, Player player, Move move)
{
    return artwork_of(position->ruleset).handling->pick_of(position, player, move);
}

const Painter grid_painter = {
    .paint = paint,
    .choose = choose,
    .pick_of = pick_of,
    .animation_seconds = 0.5,
};
