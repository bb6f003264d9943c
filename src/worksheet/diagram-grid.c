/* Grids and strips. A blocked square is simply left out. */
#include "draw/figure/embed.h"
#include "draw/grid/scene.h"
#include "worksheet/diagram.h"

#define STONE_RADIUS 19.0
#define ART_SCALE 0.8
#define STRIP_SCALE 1.25
#define TILE_PITCH 42.0
#define TILE_WIDTH 22.0
#define TILE_HEIGHT 76.0

static Point centre_of(const Grid *grid, int64_t cell)
{
    int64_t row = cell / grid->columns, column = cell % grid->columns;
    return (Point){((double)column + 0.5) * BOARD_UNIT, ((double)row + 0.5) * BOARD_UNIT};
}

static bool is_open(const Grid *grid, int row, int column)
{
    return row >= 0 && row < grid->rows && column >= 0 && column < grid->columns &&
           grid->cells[row * grid->columns + column] != PIECE_BLOCK;
}

/* Thin between two squares, and heavy at the edge of the board. */
static void draw_side(Figure *figure, Point from, Point to, bool before, bool after)
{
    if (before || after)
        figure_line(figure, from, to, diagram_pen(DIAGRAM_LINE * (before == after ? 0.8 : 1.7)));
}

static void draw_squares(Figure *figure, const Grid *grid)
{
    for (int row = 0; row <= grid->rows; row++) {
        for (int column = 0; column <= grid->columns; column++) {
            Point corner = {column * BOARD_UNIT, row * BOARD_UNIT};
            bool here = is_open(grid, row, column);
            draw_side(figure, corner, (Point){corner.x + BOARD_UNIT, corner.y},
                      is_open(grid, row - 1, column), here);
            draw_side(figure, corner, (Point){corner.x, corner.y + BOARD_UNIT},
                      is_open(grid, row, column - 1), here);
        }
    }
}

/* The inks that the print palette treats specially are left to it. */
static Ink black_or_white(Ink ink)
{
    if (ink == INK_NONE || ink == INK_RIGHT || ink == INK_SHADOW)
        return ink;
    return palette_colour(PALETTE_PRINT, ink).green > 0.5 ? INK_WHITE : INK_BLACK;
}

static void draw_piece(Figure *figure, const Ruleset *game, Piece piece, Point at)
{
    if (game == &ruleset_clobber || game == &ruleset_konane || game == &ruleset_nogo) {
        figure_circle(figure, at, STONE_RADIUS, diagram_body(piece));
        return;
    }
    /* The window's own pieces, with no greys, and with lines heavy enough to be copied. */
    g_autoptr(Figure) art = figure_new();
    artwork_of(game).piece(art, piece);
    figure_save(figure);
    figure_translate(figure, at.x, at.y);
    figure_scale(figure, ART_SCALE, ART_SCALE);
    size_t count;
    const Element *elements = figure_elements(art, &count);
    for (const Element *element = elements; element < elements + count; element++) {
        if (element->kind != ELEMENT_PATH || element->path.style.fade >= 0.5)
            continue;
        Style style = element->path.style;
        if (style.stroke == INK_RIGHT_DARK)
            style.width = MAX(style.width, DIAGRAM_LINE);
        style.fill = black_or_white(style.fill);
        style.stroke = black_or_white(style.stroke);
        style.fade = 0;
        figure_embed_path(figure, art, element, style);
    }
    figure_restore(figure);
}

static void draw_domino(Figure *figure, const Position *position, int64_t from, int64_t to)
{
    const Grid *grid = &position->grid;
    double side = 0.66 * BOARD_UNIT;
    Box box = box_union(box_around(centre_of(grid, from), side, side),
                        box_around(centre_of(grid, to), side, side));
    bool is_whites = !position->ruleset->impartial && box.width > box.height;
    Style style = diagram_body(is_whites ? PIECE_RIGHT : PIECE_LEFT);
    style.width *= 2;
    figure_box(figure, box, 7, style);
}

static void mark_move(Figure *figure, const Position *position, const Ply *ply)
{
    const Ruleset *game = position->ruleset;
    Move move = ply->move;
    Point from = centre_of(&position->grid, move.from), to = centre_of(&position->grid, move.to);
    if (game == &ruleset_domineering || game == &ruleset_cram) {
        draw_domino(figure, position, move.from, move.to);
    } else if (game == &ruleset_nogo) {
        diagram_cross(figure, from, 12);
    } else if (game == &ruleset_amazons) {
        diagram_arrow(figure, point_between(from, to, 0.25), to);
        Point shot = centre_of(&position->grid, move.amount);
        diagram_cross(figure, shot, 13);
    } else if (game->shape == SHAPE_STRIP) {
        diagram_arrow(figure, (Point){from.x, -16}, (Point){to.x, -16});
    } else {
        diagram_arrow(figure, point_between(from, to, 0.1), to);
    }
}

static void draw_toppling(Figure *figure, const Grid *grid, const Ply *marked)
{
    figure_line(figure, (Point){-TILE_PITCH * 0.7, 0},
                (Point){(grid->columns - 0.3) * TILE_PITCH, 0}, diagram_pen(1.7 * DIAGRAM_LINE));
    for (int cell = 0; cell < grid->columns; cell++) {
        Box tile = {cell * TILE_PITCH - TILE_WIDTH / 2, -TILE_HEIGHT, TILE_WIDTH, TILE_HEIGHT};
        if (grid->cells[cell] != PIECE_NONE)
            figure_box(figure, tile, 2, diagram_body(grid->cells[cell]));
        for (int stripe = 0; grid->cells[cell] == PIECE_EITHER && stripe < 5; stripe++) {
            double y = tile.y + 13 + 14 * stripe;
            figure_line(figure, (Point){tile.x + 2, y}, (Point){tile.x + TILE_WIDTH - 2, y - 8},
                        diagram_pen(4.5));
        }
    }
    if (!marked)
        return;
    Point top = {(double)marked->move.from * TILE_PITCH, -TILE_HEIGHT - 20};
    figure_line(figure, (Point){top.x, -TILE_HEIGHT}, top, diagram_pen(5));
    diagram_arrow(figure, top, (Point){top.x + (double)marked->move.to * TILE_PITCH, top.y});
    figure_circle(figure, top, 7, diagram_body(PIECE_LEFT));
}

void diagram_of_grid(Figure *figure, const Position *position, const Ply *marked)
{
    const Grid *grid = &position->grid;
    if (position->ruleset == &ruleset_toppling_dominoes) {
        draw_toppling(figure, grid, marked);
        return;
    }
    if (position->ruleset->shape == SHAPE_STRIP) {
        figure_scale(figure, STRIP_SCALE, STRIP_SCALE);
        figure_translate(figure, 0, -BOARD_UNIT);
    }
    draw_squares(figure, grid);
    for (int cell = 0; cell < grid_size(grid); cell++) {
        Piece piece = grid->cells[cell];
        if (piece == PIECE_LEFT || piece == PIECE_RIGHT)
            draw_piece(figure, position->ruleset, piece, centre_of(grid, cell));
        else if (piece == PIECE_DOMINO_TOP || piece == PIECE_DOMINO_WEST)
            draw_domino(figure, position, cell,
                        cell + (piece == PIECE_DOMINO_TOP ? grid->columns : 1));
    }
    if (marked)
        mark_move(figure, position, marked);
}
