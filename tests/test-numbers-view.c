/* What the Numbers view works out and draws, without a window. */

#include "draw/numbers/number-figures.h"
#include "draw/numbers/number-tree.h"
#include "support/calculator.h"

#include <math.h>

static Numeral *read_number(Calculator *calculator, const char *expression)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    Numeral *numeral = number_read(calculator->interpreter, expression, notes, &error);
    g_assert_no_error(error);
    return numeral;
}

static NumberDetails *portray(Calculator *calculator, const char *expression)
{
    g_autoptr(Numeral) numeral = read_number(calculator, expression);
    NumberDetails *details = number_details_new(&calculator->budget, numeral);
    g_assert_false(budget_halted(&calculator->budget));
    return details;
}

static void expect_stalk(Calculator *calculator, const char *expression, const char *expected)
{
    g_autoptr(NumberDetails) details = portray(calculator, expression);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < details->stalk->len; i++) {
        StalkBlock block = g_array_index(details->stalk, StalkBlock, i);
        g_string_append_printf(text, block.times ? "(%s)" : "%s", block.signs);
        g_string_append_printf(text, "%s%s", block.times ?: "", block.goes_on ? "…" : "");
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_stalks(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    expect_stalk(calculator, "3/8", "+--+");
    expect_stalk(calculator, "1/3", "+-(-+)ω");
    expect_stalk(calculator, "ω − 1", "(+)ω-");
    expect_stalk(calculator, "-100", "(-)100");
    expect_stalk(calculator, "π", "++++---+--+----++++++…");
    expect_stalk(calculator, "1/(ω + 1)", "+-----------…");
}

static void test_stalk_has_the_value(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    for (int n = -40; n <= 40; n++) {
        g_autofree char *number = g_strdup_printf("%d/16", n);
        g_autoptr(NumberDetails) details = portray(calculator, number);
        g_autofree char *stalk = sum_text(details->position);
        g_autofree char *line = g_strdup_printf("%s == %s", stalk, number);
        calculator_expect(calculator, line, "true");
    }
}

static void test_relatives(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(NumberDetails) details = portray(calculator, "3/8");
    g_assert_cmpstr(details->path, ==, "0 → 1 → 1/2 → 1/4 → 3/8");
    g_assert_cmpstr(details->parent, ==, "1/4");
    g_assert_cmpstr(details->children[0], ==, "5/16");
    g_assert_cmpstr(details->children[1], ==, "7/16");
}

static void test_scales(void)
{
    static const char *const middles[] = {"0", "0", "ω/2", "ω/2 − 10", "ω/2 − 10"};
    static const double places[] = {0, 0.5, 0, 0, 2};
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(NumberDetails) details = portray(calculator, "ω/2 − 10 + 2ε");
    g_assert_cmpuint(details->scales->len, ==, G_N_ELEMENTS(middles));
    for (guint i = 0; i < details->scales->len; i++) {
        const ScaleLine *line = &g_array_index(details->scales, ScaleLine, i);
        g_assert_cmpstr(line->ticks[SCALE_REACH], ==, middles[i]);
        g_assert_cmpfloat(line->place, ==, places[i]);
    }
}

static void check_table(Calculator *calculator, const Numeral *x, const Numeral *y, bool is_product)
{
    g_autoptr(NumberTable) table = number_table_new(&calculator->budget, numeral_get(x).real,
                                                    numeral_get(y).real, is_product, NULL);
    for (int i = 0; i < table->rows * table->columns; i++) {
        const NumberCell *cell = &table->cells[i];
        g_autofree char *line = g_strdup_printf("%s == %s == %s == %s", cell->question,
                                                cell->options, cell->values, cell->result);
        calculator_expect(calculator, line, "true");
        g_assert_cmpuint((cell->sources[LEFT] | cell->sources[RIGHT]) >> i, ==, 0);
    }
}

static void test_recursion_agrees_with_rationals(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < 40; i++) {
        g_autofree char *first = g_strdup_printf("%d/16", g_rand_int_range(random, -48, 49));
        g_autofree char *second = g_strdup_printf("%d/8", g_rand_int_range(random, -32, 33));
        g_autoptr(Numeral) x = read_number(calculator, first), y = read_number(calculator, second);
        check_table(calculator, x, y, i % 4 > 0);
    }
}

static const Target *find_named(const Figure *figure, const char *name)
{
    size_t count;
    const Target *targets = figure_targets(figure, &count);
    for (size_t i = 0; i < count; i++)
        if (g_str_equal(targets[i].name, name))
            return &targets[i];
    return NULL;
}

static Figure *draw_tree(LineCamera *camera, const NumberDetails *details)
{
    NumberScene scene = {camera, details->numeral, details->label, .grown = HUGE_VAL};
    return number_tree_figure(&scene, 600, 370);
}

static void test_a_framed_number_is_shown(void)
{
    static const char *const numbers[] = {"0",
                                          "-3",
                                          "4",
                                          "9/8",
                                          "1/16",
                                          "-15/2",
                                          "10**30",
                                          "10**30 + 3/4",
                                          "2**-3000",
                                          "10**3000 + 1",
                                          "-(3**2000)/2**3170",
                                          "1 − 12345/2**200"};
    g_autoptr(Calculator) calculator = calculator_new(0);
    LineCamera camera;
    line_camera_init(&camera);
    number_tree_place_camera(&camera, 600);
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        g_autoptr(NumberDetails) details = portray(calculator, numbers[i]);
        line_camera_frame(&camera, details->numeral);
        g_autoptr(Figure) figure = draw_tree(&camera, details);
        const Target *target = find_named(figure, details->label);
        g_assert_nonnull(target);
        g_autofree char *chosen = number_tree_target_text(&camera, target);
        g_assert_cmpstr(chosen, ==, details->text);
        g_autofree char *snapped = line_camera_simplest_near(&camera, target->aim.x + 2, 4);
        g_assert_cmpstr(snapped, ==, details->text);
    }
    line_camera_clear(&camera);
}

static void test_each_target_chooses_its_number(void)
{
    LineCamera camera;
    line_camera_init(&camera);
    number_tree_place_camera(&camera, 600);
    for (int round = 0; round < 40; round++) {
        line_camera_zoom(&camera, round == 0 ? -1.5 : 0.7, 100 + 37 * (round % 11));
        g_autoptr(Figure) figure =
            number_tree_figure(&(NumberScene){&camera, .grown = HUGE_VAL}, 600, 600);
        size_t count;
        const Target *targets = figure_targets(figure, &count);
        g_assert_cmpuint(count, >, 2);
        for (size_t i = 0; i < count; i++) {
            g_autofree char *chosen = number_tree_target_text(&camera, &targets[i]);
            g_assert_cmpstr(chosen, ==, targets[i].id < 0 ? NULL : targets[i].name);
        }
    }
    line_camera_clear(&camera);
}

static void test_zooming_keeps_its_number(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(Numeral) pi = read_number(calculator, "π");
    g_auto(Arena) arena = arena_make(&calculator->budget);
    LineCamera camera;
    line_camera_init(&camera);
    double first = line_camera_place(&camera, &arena, numeral_get(pi).real).pixel;
    for (int i = 0; i < 500; i++)
        line_camera_zoom_on(&camera, 1, pi);
    g_assert_cmpfloat(camera.depth, ==, 500);
    g_assert_cmpfloat_with_epsilon(line_camera_place(&camera, &arena, numeral_get(pi).real).pixel,
                                   first, 8);
    line_camera_clear(&camera);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/numbers-view/each-target-chooses-its-number",
                    test_each_target_chooses_its_number);
    g_test_add_func("/numbers-view/stalks", test_stalks);
    g_test_add_func("/numbers-view/stalk-has-the-value", test_stalk_has_the_value);
    g_test_add_func("/numbers-view/relatives", test_relatives);
    g_test_add_func("/numbers-view/scales", test_scales);
    g_test_add_func("/numbers-view/recursion", test_recursion_agrees_with_rationals);
    g_test_add_func("/numbers-view/framing", test_a_framed_number_is_shown);
    g_test_add_func("/numbers-view/zooming", test_zooming_keeps_its_number);
    return calculator_run_tests();
}
