#include "draw/painter/boards.h"

#include "base/i18n.h"
#include "draw/painter/annotate.h"
#include "rules/games/loopy.h"

#define NODE_RADIUS 32.0
#define END_RADIUS 20.0
#define LOOP_RADIUS 30.0
#define LOOP_OFFSET 48.0 /* from the middle of the node to that of a loop */
#define END_OFFSET 92.0
#define REACH 16.0

/* As in a game tree, Left's arrows go to the left. Each arrow's target is its player. */
static double side_of(Player player)
{
    return player == LEFT ? -1 : 1;
}

static Style arrow_style(const Look *look, Player player)
{
    bool is_chosen = look->preview && look->preview->player == player;
    return (Style){.stroke = player_ink(player),
                   .width = is_chosen ? 6 : 3.5,
                   .dash = player == RIGHT ? 6 : 0,
                   .gap = player == RIGHT ? 8 : 0};
}

static Point on_loop(Player player, double progress)
{
    double angle = G_PI * (1.24 + 1.52 * progress);
    return (Point){side_of(player) * (LOOP_OFFSET + LOOP_RADIUS * cos(angle)),
                   LOOP_RADIUS * sin(angle)};
}

static Point end_point(Player player)
{
    return (Point){side_of(player) * END_OFFSET * 0.8, END_OFFSET};
}

/* A point of the player's arrow, from 0 at its tail to 1 at its head. */
static Point on_arrow(Player player, bool is_pass, double progress)
{
    double length = hypot(end_point(player).x, end_point(player).y);
    double first = NODE_RADIUS / length, last = 1 - (END_RADIUS + 2) / length;
    return is_pass
               ? on_loop(player, progress)
               : point_between((Point){0}, end_point(player), first + (last - first) * progress);
}

static void paint_arrow(Figure *figure, Player player, bool is_pass, Style style)
{
    enum { PIECES = 32, HEAD = 3 };
    Point points[PIECES + 1];
    for (int i = 0; i <= PIECES; i++)
        points[i] = on_arrow(player, is_pass, (double)i / PIECES);
    int tail_count = PIECES + 1 - (is_pass ? HEAD : 3 * HEAD);
    figure_polyline(figure, points, tail_count, style);
    figure_arrow(figure, points[tail_count - 1], points[PIECES],
                 (Style){.stroke = style.stroke, .width = style.width});
}

static void paint_node(Figure *figure, Point at, Loop loop, bool is_current, const Look *look)
{
    figure_circle(figure, at, loop == LOOP_ENDED ? END_RADIUS : NODE_RADIUS,
                  (Style){.fill = is_current ? INK_NEUTRAL_PALE : INK_PAPER,
                          .stroke = is_current ? INK_NEUTRAL_DARK : INK_DIM,
                          .width = is_current ? 3 : 1.5});
    if (!look->thumbnail)
        figure_text(figure, at, loop_name(loop),
                    (TextStyle){.ink = is_current ? INK_BLACK : INK_DIM, .size = 15, .bold = true});
}

static void add_move_target(Figure *figure, Player player, bool is_pass)
{
    static const char *const names[2][2] = {{N_("Blue moves to 0"), N_("Blue passes")},
                                            {N_("Red moves to 0"), N_("Red passes")}};
    Point middle = on_arrow(player, is_pass, 0.5);
    figure_add_target(figure, (Target){.id = player,
                                       .name = _(names[player][is_pass]),
                                       .box = box_around(middle, 4 * REACH, 2 * NODE_RADIUS)});
}

/* A game that has just ended keeps its graph, with the play standing on 0. */
static Loop loop_to_draw(const Position *position, const Look *look)
{
    return position_loop(look->last ? look->before : position);
}

static void paint_side(const Position *position, const Look *look, Player player, Figure *figure)
{
    Loop loop = loop_to_draw(position, look), option;
    if (!loop_option(loop, player, &option))
        return;
    bool is_pass = option == loop, has_ended = position_loop(position) != loop;
    Style style = arrow_style(look, player);
    style.fade = has_ended ? 0.6 : 0;
    paint_arrow(figure, player, is_pass, style);
    if (!is_pass)
        paint_node(figure, end_point(player), LOOP_ENDED, has_ended, look);
    if (look->last && look->last->player == player && look->animating)
        figure_circle(figure, on_arrow(player, is_pass, ease(look->progress)), 8,
                      (Style){.fill = player_ink(player), .stroke = INK_PAPER, .width = 2});
    if (!look->thumbnail && look->mode != BOARD_EDIT && !has_ended && look_lets_move(look, player))
        add_move_target(figure, player, is_pass);
}

static void paint(const Position *position, const Look *look, Figure *figure)
{
    double half_width = END_OFFSET + 2 * REACH, top = -NODE_RADIUS - REACH;
    figure_set_bounds(
        figure, (Box){-half_width, top, 2 * half_width, END_OFFSET + END_RADIUS + REACH - top});
    Loop loop = loop_to_draw(position, look);
    paint_side(position, look, LEFT, figure);
    paint_side(position, look, RIGHT, figure);
    paint_node(figure, (Point){0}, loop, loop == position_loop(position), look);
    if (look->thumbnail)
        return;
    if (look->mode == BOARD_EDIT)
        figure_add_target(
            figure, (Target){.name = loop_name(loop),
                             .box = box_around((Point){0}, 2 * NODE_RADIUS, 2 * NODE_RADIUS)});
    else
        annotate_moves(figure, &loopy_painter, position, look);
}

static Picked choose(const Position *position, Player player, const Pick *pick)
{
    bool is_move =
        pick->count == 1 && pick->steps[0] == player && position_has_move(position, player);
    return (Picked){.kind = is_move ? PICKED_MOVE : PICKED_NONE};
}

static Pick pick_of(G_GNUC_UNUSED const Position *position, Player player, G_GNUC_UNUSED Move move)
{
    return (Pick){1, {player}};
}

const Painter loopy_painter = {
    .paint = paint,
    .choose = choose,
    .pick_of = pick_of,
    .animation_seconds = 0.6,
};

static int list_tools(G_GNUC_UNUSED const Position *position, Tool tools[EDITOR_MOST_TOOLS])
{
    tools[0] = (Tool){.name = _("Exchange the colours")};
    return 1;
}

static void paint_tool(G_GNUC_UNUSED const Position *position, G_GNUC_UNUSED int tool,
                       Figure *figure)
{
    for (Player player = LEFT; player <= RIGHT; player++) {
        double side = side_of(player);
        figure_arrow(figure, (Point){-20 * side, 10 * side}, (Point){20 * side, 10 * side},
                     (Style){.stroke = player_ink(player), .width = 3.5});
    }
}

static Position *change_to(const Position *position, Loop loop)
{
    return loop == position_loop(position) ? NULL : position_new_loop(loop);
}

static Position *apply(const Position *start, const Stroke *stroke, G_GNUC_UNUSED GError **error)
{
    bool is_pressed = stroke->finished && stroke->touches[0].target != NO_TARGET;
    return is_pressed ? change_to(start, loop_negate(position_loop(start))) : NULL;
}

static int list_controls(G_GNUC_UNUSED const Position *position,
                         Control controls[EDITOR_MOST_CONTROLS])
{
    int count = 0;
    for (Loop loop = LOOP_ON; loop < LOOP_COUNT; loop++)
        controls[count++] =
            (Control){.kind = CONTROL_BUTTON, .name = loop_name(loop), .code = loop};
    return count;
}

static Position *adjust(const Position *position, const Control *control,
                        G_GNUC_UNUSED GError **error)
{
    return change_to(position, control->code);
}

const Editor loopy_editor = {
    .tools = list_tools,
    .paint_tool = paint_tool,
    .apply = apply,
    .controls = list_controls,
    .adjust = adjust,
};
