#include "draw/graph/drawing.h"
#include "draw/graph/hackenbush-weights.h"
#include "rules/ruleset.h"
#include "support/fixture.h"
#include "support/gesture.h"

#define STROKE(position, tool, ...) \
    gesture_stroke(position, tool, (Point[]){__VA_ARGS__}, G_N_ELEMENTS(((Point[]){__VA_ARGS__})))

static Position *read_position(const Ruleset *ruleset, const char *text)
{
    g_autoptr(GError) error = NULL;
    Position *position = ruleset_read(ruleset, text, &error);
    g_assert_no_error(error);
    return position;
}

static Position *picture(const char *text)
{
    return read_position(&ruleset_hackenbush, text);
}

static char *random_stalk(GRand *random, int height)
{
    char *letters = g_malloc0(height + 1);
    for (int i = 0; i < height; i++)
        letters[i] = g_rand_boolean(random) ? 'l' : 'r';
    return letters;
}

static double closest_pair(const Drawing *drawing)
{
    double least = HUGE_VAL;
    for (int v = 0; v < drawing->vertex_count; v++)
        for (int w = 0; w < v; w++)
            if (fabs(drawing->points[v].y - drawing->points[w].y) < least)
                least = fmin(least, point_distance(drawing->points[v], drawing->points[w]));
    return least / EDGE_LENGTH;
}

static void assert_edge_lengths(const Drawing *drawing, double least, double most)
{
    for (int e = 0; e < drawing->edge_count; e++) {
        double length = curve_length(&drawing->curves[e]) / EDGE_LENGTH;
        g_assert_cmpfloat(length, >=, least);
        g_assert_cmpfloat(length, <=, most);
    }
}

static void test_pictures_stand_clear(void)
{
    for (uint32_t seed = 0; seed < 60; seed++) {
        g_autoptr(Position) position = ruleset_random(&ruleset_hackenbush, seed);
        g_autoptr(Drawing) drawing = drawing_new(position);
        g_assert_cmpfloat(closest_pair(drawing), >, 0.45);
        for (int v = 0; v < drawing->vertex_count; v++) {
            if (sketch_is_foot(drawing->sketch, v))
                g_assert_cmpint(drawing->sketch->graph.places[v].y, ==, 0);
            else
                g_assert_cmpint(drawing->sketch->graph.places[v].y, >=, PLACE_UNIT / 2);
        }
    }
}

static void test_region_labels_stand_apart(void)
{
    g_autoptr(Position) position = picture("0-1:l,0-2:r,0-3:l");
    Regions *regions = position_regions(position);
    const char *labels[] = {"−1/1024", "−1/1024", "−1/1024"};
    g_autoptr(Figure) figure =
        board_figure(position, &(Look){.regions = regions, .region_labels = labels});
    regions_free(regions);
    size_t count, found = 0;
    const Element *elements = figure_elements(figure, &count);
    double edge = -HUGE_VAL;
    for (size_t i = 0; i < count; i++) {
        if (elements[i].kind != ELEMENT_TEXT)
            continue;
        g_assert_cmpstr(elements[i].text.string, ==, labels[0]);
        g_assert_cmpfloat(elements[i].box.x, >, edge);
        edge = elements[i].box.x + elements[i].box.width;
        found++;
    }
    g_assert_cmpuint(found, ==, 3);
}

static void test_each_leg_has_a_foot(void)
{
    g_autoptr(Position) position = picture("0-1:l,0-1:r,0-2:e,0-0:l");
    g_autoptr(Drawing) drawing = drawing_new(position);
    int feet = 0;
    for (int v = 0; v < drawing->vertex_count; v++)
        feet += sketch_is_foot(drawing->sketch, v);
    g_assert_cmpint(feet, ==, 4);
    g_assert_cmpfloat(closest_pair(drawing), >, 0.7);
}

static void test_loops_and_parallels_part(void)
{
    g_autoptr(Position) position = picture("0-1:l,1-2:l,1-2:r,2-1:e,2-2:l,2-2:r,2-2:e");
    g_autoptr(Figure) figure = board_figure(position, &(Look){.mode = BOARD_PLAY});
    for (int e = 0; e < position->graph.edge_count; e++) {
        const Target *target = figure_find_target(figure, spot_target(SPOT_EDGE, e));
        g_assert_true(figure_hit(figure, target->aim) == target);
    }
}

static void test_long_stalk_winds(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree char *letters = random_stalk(random, 5000);
    g_autoptr(Position) position = picture(letters);
    g_autoptr(Drawing) drawing = drawing_new(position);
    assert_edge_lengths(drawing, 0.85, 1.05);
    g_assert_cmpfloat(closest_pair(drawing), >, 0.85);
    g_assert_cmpfloat(fmax(drawing->extent.width, drawing->extent.height), <, 100 * EDGE_LENGTH);
}

static void test_play_moves_nothing(void)
{
    g_autoptr(Position) before = picture("0-1:l,0-2:r,1-2:e,2-3:l,3-4:r,3-4:l,4-4:e");
    g_autoptr(Position) after = position_play(before, LEFT, (Move){.from = 3});
    g_autoptr(Drawing) first = drawing_new(before);
    g_autoptr(Drawing) second = drawing_new(after);
    for (int e = 0; e < first->edge_count; e++)
        g_assert_cmpmem(first->curves[e].at, 4 * sizeof(Point), second->curves[e].at,
                        4 * sizeof(Point));
}

static void test_regular_graphs(void)
{
    static const char *const graphs[] = {
        ".....;3-1,1-0,0-4,4-2",
        ".......;0-1,1-2,2-3,3-4,4-5,5-6,6-0",
        ".........;4-1,4-3,4-5,4-7,0-1,1-2,6-7,7-8,0-3,3-6,2-5,5-8",
        "....................;0-1,1-2,5-6",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(graphs); i++) {
        g_autoptr(Position) position = read_position(&ruleset_col, graphs[i]);
        g_autoptr(Drawing) drawing = drawing_new(position);
        assert_edge_lengths(drawing, 0.98, 1.02);
        g_assert_cmpfloat(closest_pair(drawing), >, 0.98);
    }
    for (uint32_t seed = 0; seed < 40; seed++) {
        g_autoptr(Position) position = ruleset_random(&ruleset_snort, seed);
        g_autoptr(Drawing) drawing = drawing_new(position);
        g_assert_cmpfloat(closest_pair(drawing), >, 0.8);
    }
}

static void test_weights_add_up(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    DyadicPool *pool = store_dyadics(fixture->store);
    for (int height = 1; height <= 9; height++) {
        g_autofree char *first = random_stalk(fixture->random, height);
        g_autofree char *text = g_strdup_printf("(%s;rl)", first);
        g_autoptr(Position) position = picture(text);
        g_autofree Weight *weights = hackenbush_weights(&position->graph);
        Dyadic sum = DYADIC_ZERO;
        for (int e = 0; e < position->graph.edge_count; e++)
            sum = dyadic_add(pool, sum,
                             dyadic_shift(pool, DYADIC_INT(weights[e].sign), -weights[e].halvings));
        g_assert_cmpuint(
            value_from_number(fixture->store, sum), ==,
            naive_to_value(fixture->store, naive_from_position(fixture->naive, position)));
    }
}

static void test_only_stalks_are_weighed(void)
{
    static const char *const pictures[] = {"lre", "l(r;l)", "0-1:l,1-0:r", "0-1:l,1-1:r", "0-0:l"};
    for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++) {
        g_autoptr(Position) position = picture(pictures[i]);
        g_autofree Weight *weights = hackenbush_weights(&position->graph);
        for (int e = 0; e < position->graph.edge_count; e++)
            g_assert_cmpint(weights[e].sign, ==, 0);
    }
}

static void test_numerals(void)
{
    static const char *const cases[][2] = {
        {"lll", "3"},
        {"lr", "0.1₂ = 1/2"},
        {"lrl", "0.11₂ = 3/4"},
        {"rrrlrl", "−10.101₂ = −21/8"},
        {"lrllllllllrrrrrrrrrr", "0.11111111…00000001₂"},
        {"le", NULL},
        {"(l;r)", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) position = picture(cases[i][0]);
        g_autofree char *numeral = hackenbush_numeral(&position->graph);
        g_assert_cmpstr(numeral, ==, cases[i][1]);
    }
    g_autofree char *tiny = weight_text((Weight){-1, 120});
    g_assert_cmpstr(tiny, ==, "−2⁻¹²⁰");
}

static void test_weights_wait_for_reveal(void)
{
    g_autoptr(Position) position = picture("lr");
    g_autoptr(Figure) shown = board_figure(position, &(Look){.show_values = true});
    g_assert_nonnull(gesture_find(shown, "Red edge 2, from joint 1 to joint 2, weight −1/2"));
    g_autoptr(Figure) hidden = board_figure(position, NULL);
    g_assert_nonnull(gesture_find(hidden, "Red edge 2, from joint 1 to joint 2"));
    size_t count;
    const Element *elements = figure_elements(hidden, &count);
    for (size_t i = 0; i < count; i++)
        g_assert_cmpint(elements[i].kind, !=, ELEMENT_TEXT);
}

/* The only text on the board is the number with which the move's description ends. */
static void assert_numbered(const Position *position, Look look, Ply ply)
{
    g_autoptr(Figure) figure = board_figure(position, &look);
    g_autoptr(GString) texts = g_string_new(NULL);
    size_t count;
    const Element *elements = figure_elements(figure, &count);
    for (size_t i = 0; i < count; i++)
        if (elements[i].kind == ELEMENT_TEXT)
            g_string_append_printf(texts, " %s", elements[i].text.string);
    g_autofree char *words = position_describe_move(position, ply.player, ply.move);
    g_assert_cmpstr(texts->str, ==, strrchr(words, ' '));
}

static void test_named_moves_are_numbered(void)
{
    g_autoptr(Position) stalk = picture("lll");
    g_autoptr(Position) path = read_position(&ruleset_col, "...;0-1,1-2");
    const Position *positions[] = {stalk, path};
    Ply ply = {LEFT, {.from = 2}};
    MoveMark marks[] = {{{LEFT, {.from = 0}}, PROSPECT_LOSING, NULL},
                        {ply, PROSPECT_WINNING, NULL}};
    for (size_t i = 0; i < G_N_ELEMENTS(positions); i++) {
        const Position *position = positions[i];
        g_autoptr(Position) after = position_play(position, ply.player, ply.move);
        assert_numbered(position, (Look){.mode = BOARD_PLAY, .hint = &ply}, ply);
        assert_numbered(position, (Look){.mode = BOARD_PLAY, .preview = &ply}, ply);
        assert_numbered(position, (Look){.mode = BOARD_PLAY, .marks = marks, .mark_count = 2}, ply);
        assert_numbered(after, (Look){.mode = BOARD_PLAY, .last = &ply, .before = position}, ply);
    }
}

static void test_drawing_edges(void)
{
    g_autoptr(Position) position = picture("");
    STROKE(&position, "Blue edge", {3, -9}, {0, -70});
    gesture_assert_text(position, "Hackenbush(\"l\")");
    STROKE(&position, "Red edge", {10, -75}, {0, -140});
    gesture_assert_text(position, "Hackenbush(\"lr\")");
    STROKE(&position, "Green edge", {0, -140}, {40, -190}, {2, -143});
    STROKE(&position, "Blue edge", {0, -140}, {0, -70});
    STROKE(&position, "Red edge", {0, -70}, {80, 30});
    gesture_assert_text(position, "Hackenbush(\"0-1:l,1-2:r,2-2:e,2-1:l,1-0:r\")");
    g_assert_false(STROKE(&position, "Red edge", {0, -70}, {10, -70}));
    g_assert_false(STROKE(&position, "Red edge", {200, -200}));
}

static void test_clicks_grow_and_recolour(void)
{
    g_autoptr(Position) position = picture("");
    gesture_click(&position, "Blue edge", "Ground, place 2");
    gesture_click(&position, "Blue edge", "Joint 1");
    gesture_assert_text(position, "Hackenbush(\"ll\")");
    g_assert_false(gesture_click(&position, "Blue edge", "Blue edge 2*"));
    gesture_click(&position, "Green edge", "Blue edge 2*");
    gesture_assert_text(position, "Hackenbush(\"le\")");
}

static void test_branch_divides_an_edge(void)
{
    g_autoptr(Position) position = picture("l");
    STROKE(&position, "Red edge", {0, -35}, {60, -60});
    gesture_assert_text(position, "Hackenbush(\"0-2:l,2-1:l,2-3:r\")");
}

static void test_floating_edges(void)
{
    g_autoptr(Position) position = picture("lrl");
    STROKE(&position, "Erase", {-30, -35}, {30, -35});
    g_assert_cmpint(position->graph.edge_count, ==, 2);
    g_assert_false(position_has_move(position, RIGHT));
    Point middle = gesture_aim(position, "Red edge 1, *, does not reach the ground");
    STROKE(&position, "Select and move", {0, middle.y + EDGE_LENGTH / 2}, {0, -5});
    gesture_assert_text(position, "Hackenbush(\"rl\")");
}

static void test_moving_joints(void)
{
    g_autoptr(Position) position = picture("(lr;e)");
    STROKE(&position, "Select and move", gesture_aim(position, "Joint 3"),
           gesture_aim(position, "Joint 1"));
    gesture_assert_text(position, "Hackenbush(\"0-1:l,1-2:r,0-1:e\")");
    STROKE(&position, "Select and move", {0, 0}, {-70, -70});
    gesture_assert_text(position, "Hackenbush(\"1-2:l,2-3:r,0-2:e\")");

    Point before = gesture_aim(position, "Red edge*");
    STROKE(&position, "Select and move", before, {before.x + 140, before.y - 12});
    Point after = gesture_aim(position, "Red edge*");
    g_assert_cmpfloat_with_epsilon(after.x, before.x + 140, 1);
    g_assert_cmpfloat_with_epsilon(after.y, before.y, 1);
}

static void test_room_to_draw(void)
{
    g_autoptr(Position) position = picture("l");
    for (int joint = 1; joint < 12; joint++) {
        g_autofree char *name = g_strdup_printf("Joint %d", joint);
        gesture_click(&position, "Red edge", name);
        g_autoptr(Drawing) drawing = drawing_new(position);
        g_autoptr(Figure) figure = board_figure(position, &(Look){.mode = BOARD_EDIT});
        g_assert_cmpfloat(drawing->extent.height, >, joint * EDGE_LENGTH);
        g_assert_cmpfloat(figure_bounds(figure).y, <, drawing->extent.y - 0.8 * EDGE_LENGTH);
    }
}

static void test_editing_col(void)
{
    g_autoptr(Position) position = read_position(&ruleset_col, "..;0-1");
    const char *join = "Add and join vertices";
    STROKE(&position, join, gesture_aim(position, "Vertex 1*"), {70, 70});
    STROKE(&position, join, {70, 70}, {0, 0});
    g_assert_false(STROKE(&position, join, {0, 0}, {70, 70}));
    gesture_click(&position, "Only for Red", "Place for a new vertex");
    STROKE(&position, "Only for Blue", {0, 0}, {70, 0});
    gesture_click(&position, "Only for Blue", "Vertex 0*");
    gesture_assert_text(position, "Col(\".l.r;0-1,1-2,2-0\")");
    gesture_click(&position, "Erase", "Edge from vertex 2 to vertex 0");
    gesture_click(&position, "Erase", "Vertex 0*");
    gesture_assert_text(position, "Col(\"l.r;0-1\")");
    g_assert_true(gesture_adjust(&position, "Clear", NULL, NULL));
    g_assert_cmpint(position->graph.vertex_count, ==, 0);
    g_assert_false(gesture_adjust(&position, "Clear", NULL, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layout/pictures-stand-clear", test_pictures_stand_clear);
    g_test_add_func("/layout/region-labels-stand-apart", test_region_labels_stand_apart);
    g_test_add_func("/layout/each-leg-has-a-foot", test_each_leg_has_a_foot);
    g_test_add_func("/layout/loops-and-parallels-part", test_loops_and_parallels_part);
    g_test_add_func("/layout/long-stalk-winds", test_long_stalk_winds);
    g_test_add_func("/layout/play-moves-nothing", test_play_moves_nothing);
    g_test_add_func("/layout/regular-graphs", test_regular_graphs);
    g_test_add_func("/weights/add-up", test_weights_add_up);
    g_test_add_func("/weights/only-stalks", test_only_stalks_are_weighed);
    g_test_add_func("/weights/numerals", test_numerals);
    g_test_add_func("/weights/wait-for-reveal", test_weights_wait_for_reveal);
    g_test_add_func("/moves/named-ones-are-numbered", test_named_moves_are_numbered);
    g_test_add_func("/editor/drawing-edges", test_drawing_edges);
    g_test_add_func("/editor/clicks", test_clicks_grow_and_recolour);
    g_test_add_func("/editor/branch-divides-an-edge", test_branch_divides_an_edge);
    g_test_add_func("/editor/floating-edges", test_floating_edges);
    g_test_add_func("/editor/moving-joints", test_moving_joints);
    g_test_add_func("/editor/room-to-draw", test_room_to_draw);
    g_test_add_func("/editor/col", test_editing_col);
    return g_test_run();
}
