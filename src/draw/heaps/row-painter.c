#include "base/i18n.h"
#include "draw/heaps/art.h"
#include "draw/heaps/boards.h"
#include "draw/heaps/grip.h"
#include "draw/heaps/row-moves.h"
#include "draw/heaps/shelf.h"
#include "draw/painter/annotate.h"
#include "rules/ruleset.h"

#include <math.h>

/* A row that is too long shows this many pins at each end, and room for as many between. */
#define END_PINS 3
#define LANE_DEPTH 30.0

typedef struct {
    const Position *position;
    const Look *look;
    const Shelf *shelf;
    Figure *figure;
} RowScene;

/* Kayles and its kin have a code of their own, and are played with skittles. */
static bool has_pins(const Position *position)
{
    return position->ruleset->code.count > 0;
}

static int slot_count(const Position *position, int heap)
{
    return row_is_shown(position, heap) ? (int)position->heaps.sizes.at[heap] : 3 * END_PINS;
}

static bool is_cleared(const Position *position)
{
    for (int heap = 0; heap < position->heaps.sizes.count; heap++)
        if (position->heaps.sizes.at[heap] > 0)
            return false;
    return true;
}

static Box measure(const Position *position, int heap, const Look *look)
{
    /* An empty lane stays if it is all that is left, so that a finished game is not a blank. */
    bool keeps_lane = look->mode == BOARD_EDIT || (heap == 0 && is_cleared(position));
    int slots = MAX(slot_count(position, heap), keeps_lane);
    return (Box){0, 0, slots * PIN_PITCH,
                 (has_pins(position) ? PIN_HEIGHT : PIN_PITCH) + LANE_DEPTH};
}

/* Where a pin stands. */
static Point foot_of(const Shelf *shelf, int heap, double slot)
{
    Box box = shelf->boxes[heap];
    return (Point){box.x + (slot + 0.5) * PIN_PITCH, box.y + box.height - LANE_DEPTH + 6};
}

static void paint_pin(const RowScene *scene, Point foot, Ink ink, double tilt)
{
    figure_save(scene->figure);
    figure_translate(scene->figure, foot.x, foot.y);
    figure_ellipse(scene->figure, box_around((Point){0, 0}, 24, 7), (Style){.fill = INK_SHADOW});
    if (has_pins(scene->position)) {
        figure_rotate(scene->figure, tilt);
        heap_art_pin(scene->figure, ink);
    } else {
        figure_translate(scene->figure, 0, -24 * fabs(tilt));
        heap_art_bead(scene->figure, ink);
    }
    figure_restore(scene->figure);
}

static void paint_lanes(const RowScene *scene, const Shelf *shelf, double fade)
{
    for (int heap = 0; heap < shelf->count; heap++) {
        Box box = shelf->boxes[heap];
        Box lane = {box.x - 3, box.y + box.height - LANE_DEPTH - 4, box.width + 6, LANE_DEPTH + 4};
        if (box.width > 0)
            figure_box(scene->figure, lane, 8,
                       (Style){.fill = INK_BOARD, .stroke = INK_BOARD_LINE, .fade = fade});
    }
}

/* The run that a click would take, or the one pin chosen so far. Its heap is −1 for none. */
static PinRun aimed_run(const RowScene *scene)
{
    const Look *look = scene->look;
    Pick pick = look->pick;
    PinRun run;
    if (look->preview && look->hover && pick.count < PICK_MOST) {
        pick.steps[pick.count++] = *look->hover;
        if (row_run_of_pick(scene->position, &pick, &run))
            return run;
    }
    Grip chosen = grip_of(look->pick.count ? look->pick.steps[0] : NO_TARGET);
    return (PinRun){chosen.kind == GRIP_PIN ? chosen.heap : -1, chosen.index, 1};
}

static bool run_holds(PinRun run, int heap, int slot)
{
    return heap == run.heap && slot >= run.first && slot < run.first + run.count;
}

/* Pins lean away from the middle of their run. */
static double lean_of(PinRun run, int slot)
{
    return 2 * (slot - run.first) + 1 < run.count ? -1 : 1;
}

static void paint_rows(const RowScene *scene)
{
    const Look *look = scene->look;
    PinRun aimed = aimed_run(scene);
    Ink ink = player_ink(look->preview ? look->preview->player : look->player);
    paint_lanes(scene, scene->shelf, 0);
    for (int heap = 0; heap < scene->shelf->count; heap++) {
        bool shown = row_is_shown(scene->position, heap);
        for (int slot = 0; slot < slot_count(scene->position, heap); slot++) {
            bool hit = run_holds(aimed, heap, slot);
            if (shown || slot / END_PINS != 1)
                paint_pin(scene, foot_of(scene->shelf, heap, slot), hit ? ink : INK_NEUTRAL,
                          hit ? 0.12 * lean_of(aimed, slot) : 0);
        }
        Point middle = foot_of(scene->shelf, heap, (3 * END_PINS - 1) / 2.0);
        if (!shown)
            heap_art_ellipsis(scene->figure, (Point){middle.x, middle.y - 22}, (Point){16, 0});
    }
    if (aimed.heap >= 0 && aimed.count == 0) {
        Point foot = foot_of(scene->shelf, aimed.heap, (double)aimed.first - 0.5);
        figure_line(scene->figure, (Point){foot.x, foot.y - PIN_PITCH}, (Point){foot.x, foot.y + 8},
                    (Style){.stroke = ink, .width = 3});
    }
}

static bool all_shown(const Position *position)
{
    for (int heap = 0; heap < position->heaps.sizes.count; heap++)
        if (!row_is_shown(position, heap))
            return false;
    return true;
}

/* A move at an end of a row does not say which end, but the pick that chose it does. */
static PinRun last_run(const Look *look)
{
    Pick pick = look->last_pick.count
                    ? look->last_pick
                    : row_pick_of(look->before, look->last->player, look->last->move);
    PinRun run = {.heap = -1};
    row_run_of_pick(look->before, &pick, &run);
    return run;
}

/* The pins that were hit topple; then the others slide to their new places. */
static void paint_move(const RowScene *scene, const Shelf *earlier)
{
    const Look *look = scene->look;
    PinRun run = last_run(look);
    int split = look->last->move.to > 0;
    double slide = ease(phase(look->progress, 0.55, 1)),
           fall = pow(phase(look->progress, 0, 0.5), 2);
    paint_lanes(scene, earlier, slide);
    paint_lanes(scene, scene->shelf, 1 - slide);
    for (int heap = 0; heap < earlier->count; heap++) {
        for (int slot = 0; slot < slot_count(look->before, heap); slot++) {
            bool beyond = heap == run.heap && slot >= run.first;
            if (run_holds(run, heap, slot))
                continue;
            Point to = foot_of(scene->shelf, heap > run.heap || beyond ? heap + split : heap,
                               beyond ? (double)(slot - run.first - run.count) : slot);
            paint_pin(scene, point_between(foot_of(earlier, heap, slot), to, slide), INK_NEUTRAL,
                      0);
        }
    }
    figure_save(scene->figure);
    figure_fade(scene->figure, phase(look->progress, 0.5, 0.75));
    for (int slot = (int)run.first; run_holds(run, run.heap, slot); slot++) {
        Point foot = foot_of(earlier, run.heap, slot);
        paint_pin(scene, (Point){foot.x, foot.y + 10 * fall}, player_ink(look->last->player),
                  1.45 * fall * lean_of(run, slot));
    }
    figure_restore(scene->figure);
}

static bool begins_a_move(const RowScene *scene, int64_t target)
{
    return row_choose(scene->position, scene->look->player, &(Pick){1, {target}}).kind !=
           PICKED_NONE;
}

/* A gap's target reaches down into the lane, which keeps its mark clear of those on the pins. */
static void add_row_targets(const RowScene *scene, int heap)
{
    Box row = scene->shelf->boxes[heap];
    int size = slot_count(scene->position, heap);
    bool one_click = row_takes_one_click(scene->position), any_pin = false;
    for (int slot = 0; slot < size; slot++) {
        Target target = {.id = grip_target(GRIP_PIN, heap, slot),
                         .rank = 1,
                         .box = {row.x + (slot + 0.2) * PIN_PITCH, row.y, 0.6 * PIN_PITCH,
                                 row.height - LANE_DEPTH + 6}};
        if (!begins_a_move(scene, target.id))
            continue;
        any_pin = true;
        grip_add(scene->figure, target,
                 has_pins(scene->position) ? _("Pin %d of row %d") : _("Counter %d of row %d"),
                 slot + 1, heap + 1);
    }
    for (int slot = 1; slot < size; slot++) {
        Target target = {.id = grip_target(GRIP_GAP, heap, slot),
                         .box = {row.x + (slot - 0.5) * PIN_PITCH, row.y, PIN_PITCH, row.height}};
        Point aim = {box_centre(target.box).x, row.y + row.height - LANE_DEPTH / 2};
        if (any_pin)
            target.box = box_around(aim, PIN_PITCH, 2 * (aim.y - row.y) - PIN_PITCH);
        if (!begins_a_move(scene, target.id))
            continue;
        if (any_pin && scene->look->mode == BOARD_PLAY)
            figure_circle(scene->figure, (Point){aim.x, aim.y + 4}, 3,
                          (Style){.fill = INK_FRAME, .fade = 0.4});
        const char *format = !one_click                  ? _("Between counters %d and %d of row %d")
                             : has_pins(scene->position) ? _("Pins %d and %d of row %d")
                                                         : _("Counters %d and %d of row %d");
        grip_add(scene->figure, target, format, slot, slot + 1, heap + 1);
    }
}

/* A move that leaves one row can be made at either end of it, so both are marked. */
static void paint_marks(const Position *position, const Look *look, Figure *figure)
{
    annotate_moves(figure, &row_painter, position, look);
    g_autofree MoveMark *at_ends = g_new0(MoveMark, look->mark_count + 1);
    Look mirrored = *look;
    mirrored.hint = NULL;
    mirrored.marks = at_ends;
    mirrored.mark_count = 0;
    for (size_t i = 0; i < look->mark_count; i++) {
        Move move = look->marks[i].ply.move;
        if (move.to == 0 && row_is_shown(position, (int)move.from))
            at_ends[mirrored.mark_count++] = look->marks[i];
    }
    annotate_moves(figure, &(Painter){.pick_of = row_pick_at_left}, position, &mirrored);
}

static void paint(const Position *position, const Look *look, Figure *figure)
{
    if (look->print) {
        counters_print(position, look->hint, figure);
        return;
    }
    g_autoptr(Shelf) shelf = shelf_new(position, look, measure, PIN_PITCH);
    g_autoptr(Shelf) earlier =
        look->last ? shelf_new(look->before, look, measure, PIN_PITCH) : NULL;
    RowScene scene = {position, look, shelf, figure};
    figure_set_bounds(figure, earlier ? box_union(shelf->bounds, earlier->bounds) : shelf->bounds);
    if (earlier && look->animating && all_shown(look->before) && all_shown(position)) {
        paint_move(&scene, earlier);
        return;
    }
    paint_rows(&scene);
    shelf_paint(shelf, position, look, figure);
    if (look->thumbnail || look->mode == BOARD_EDIT)
        return;
    for (int heap = 0; heap < shelf->count; heap++) {
        if (row_is_shown(position, heap))
            add_row_targets(&scene, heap);
        else
            grip_add(figure,
                     (Target){.id = grip_target(GRIP_TYPED, heap, 0), .box = shelf->boxes[heap]},
                     _("Type a move in row %d"), heap + 1);
    }
    paint_marks(position, look, figure);
}

const Painter row_painter = {
    .paint = paint,
    .choose = row_choose,
    .pick_of = row_pick_of,
    .animation_seconds = 0.8,
};
