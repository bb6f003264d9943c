/* The diagram of a day: its labels, its camera and its quick rendering. */
#include "draw/figure/render.h"
#include "draw/lattice/diagram.h"
#include "support/figures.h"
#include "support/fixture.h"

#include <math.h>

static DayNode node_labelled(const DayChart *chart, const char *label)
{
    guint node;
    g_assert_true(g_ptr_array_find_with_equal_func(chart->labels, label, g_str_equal, &node));
    return node;
}

static void test_forms(void)
{
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(DayChart) chart = day_chart_new(f->store, 2, NULL);
    size_t total = 0;
    for (DayNode node = 0; node < day_size(chart->day); node++)
        total += ((const GPtrArray *)chart->forms->pdata[node])->len;
    g_assert_cmpuint(total, ==, 256);
    g_assert_cmpuint(chart->form_count, ==, 256);

    /* 2 needs Left's option 1, with any of the other three, and no option for Right. */
    GPtrArray *forms = chart->forms->pdata[node_labelled(chart, "2")];
    g_assert_cmpuint(forms->len, ==, 8);
    g_assert_true(g_ptr_array_find_with_equal_func(forms, "{1 | }", g_str_equal, NULL));
}

static void test_day_two_is_labelled_in_full(void)
{
    static const LatticeCamera cameras[] = {
        {720, 280, 1, {0, 0}}, /* a lesson in a window of 1024 by 600 */
        {640, 360, 1, {0, 0}},
        {900, 600, 1, {0, 0}},
        {3400, 1900, 1, {0, 0}}};
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(DayChart) chart = day_chart_new(f->store, 2, NULL);
    g_autoptr(LatticePainter) painter = lattice_painter_new(chart);
    LatticeScene scene = lattice_scene_make(chart);
    for (const LatticeCamera *camera = cameras; camera < cameras + G_N_ELEMENTS(cameras);
         camera++) {
        g_autoptr(Figure) figure = lattice_figure(painter, &scene, camera);
        g_assert_cmpuint(count_texts(figure), ==, 22);
        for (DayNode node = 0; node < 22; node++) {
            Box box = lattice_node_box(painter, camera, node);
            g_assert_cmpuint(lattice_node_at(painter, camera, box_centre(box)), ==, node);
            for (DayNode other = 0; other < node; other++)
                g_assert_false(box_meets(box, lattice_node_box(painter, camera, other)));
        }
        g_assert_cmpuint(lattice_node_at(painter, camera, (Point){1, 1}), ==, NO_NODE);
    }
}

/* The rows are closer together than the tag is high. */
static void test_a_tag_hides_no_node(void)
{
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(DayChart) chart = day_chart_new(f->store, 2, NULL);
    g_autoptr(LatticePainter) painter = lattice_painter_new(chart);
    LatticeScene scene = lattice_scene_make(chart);
    LatticeCamera camera = {.width = 700, .height = 330, .zoom = 1};
    scene.on_table = node_labelled(chart, "{1 | 0}");
    g_autoptr(Figure) figure = lattice_figure(painter, &scene, &camera);
    Box tag = find_text(figure, "on the board")->box;
    for (DayNode node = 0; node < day_size(chart->day); node++)
        if (node != scene.on_table)
            g_assert_false(box_meets(tag, lattice_node_box(painter, &camera, node)));
}

static void test_labels_appear_with_room(void)
{
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(DayChart) chart = day_chart_new(f->store, 3, NULL);
    g_autoptr(LatticePainter) painter = lattice_painter_new(chart);
    LatticeScene scene = lattice_scene_make(chart);
    LatticeCamera camera = {.width = 900, .height = 600, .zoom = 1};
    g_autoptr(Figure) whole = lattice_figure(painter, &scene, &camera);
    g_assert_cmpuint(count_texts(whole), ==, 0);

    DayNode held = node_labelled(chart, "∗3");
    Point before = lattice_camera_locate(&camera, chart, held);
    lattice_camera_zoom(&camera, chart, 1e9, before);
    Point after = lattice_camera_locate(&camera, chart, held);
    g_assert_cmpfloat(hypot(after.x - before.x, after.y - before.y), <, 0.01);

    for (size_t i = 0; i < day_size(chart->day); i++) {
        Box box = lattice_node_box(painter, &camera, chart->layout->order[i]);
        g_assert_cmpfloat(box.height, >, 20);
        if (i > 0)
            g_assert_false(
                box_meets(box, lattice_node_box(painter, &camera, chart->layout->order[i - 1])));
    }
}

static void test_shading(void)
{
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(DayChart) chart = day_chart_new(f->store, 2, NULL);
    LatticeScene scene = lattice_scene_make(chart);
    DayNode up = node_labelled(chart, "↑"), star = node_labelled(chart, "∗");
    scene.selected = node_labelled(chart, "0");
    g_assert_cmpint(lattice_node_look(&scene, up).marker.ink, ==, INK_LEFT);
    g_assert_cmpint(lattice_node_look(&scene, day_negative(chart->day, up)).marker.ink, ==,
                    INK_RIGHT);
    g_assert_cmpint(lattice_node_look(&scene, star).marker.ink, ==, INK_EITHER);

    scene.pinned = star;
    g_assert_false(lattice_node_look(&scene, up).faded);
    g_assert_true(lattice_node_look(&scene, node_labelled(chart, "±1")).faded);
}

/* The mean difference of their bytes. */
static double difference(cairo_surface_t *first, cairo_surface_t *second)
{
    const unsigned char *a = cairo_image_surface_get_data(first);
    const unsigned char *b = cairo_image_surface_get_data(second);
    int size = cairo_image_surface_get_stride(first) * cairo_image_surface_get_height(first);
    double total = 0;
    for (int i = 0; i < size; i++)
        total += abs(a[i] - b[i]);
    return total / size;
}

static void test_quick_rendering_matches_cairo(void)
{
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(DayChart) chart = day_chart_new(f->store, 3, NULL);
    g_autoptr(LatticePainter) painter = lattice_painter_new(chart);
    LatticeScene scene = lattice_scene_make(chart);
    scene.selected = node_labelled(chart, "0");
    LatticeCamera camera = {.width = 900, .height = 600, .zoom = 1};
    cairo_surface_t *quick = lattice_render(painter, &scene, &camera, PALETTE_LIGHT, 1);

    cairo_surface_t *exact = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 900, 600);
    cairo_t *cr = cairo_create(exact);
    Colour paper = palette_colour(PALETTE_LIGHT, INK_PAPER);
    cairo_set_source_rgb(cr, paper.red, paper.green, paper.blue);
    cairo_paint(cr);
    double ink = difference(quick, exact);
    g_autoptr(Figure) figure = lattice_figure(painter, &scene, &camera);
    figure_render(figure, PALETTE_LIGHT, (Fit){.scale = 1}, cr);
    cairo_destroy(cr);
    g_assert_cmpfloat(difference(quick, exact), <, ink / 10);
    cairo_surface_destroy(exact);
    cairo_surface_destroy(quick);

    /* Lines and dots now cross every edge of the image, for the sanitizers to watch. */
    camera = (LatticeCamera){.width = 301, .height = 203, .zoom = 6};
    cairo_surface_destroy(lattice_render(painter, &scene, &camera, PALETTE_DARK, 2));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lattice/forms", test_forms);
    g_test_add_func("/lattice/day-two-is-labelled-in-full", test_day_two_is_labelled_in_full);
    g_test_add_func("/lattice/labels-appear-with-room", test_labels_appear_with_room);
    g_test_add_func("/lattice/a-tag-hides-no-node", test_a_tag_hides_no_node);
    g_test_add_func("/lattice/shading", test_shading);
    g_test_add_func("/lattice/quick-rendering-matches-cairo", test_quick_rendering_matches_cairo);
    return g_test_run();
}
