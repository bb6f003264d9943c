/* Figures as data, their targets, and the Cairo back end. */
#include "draw/figure/camera.h"
#include "draw/figure/render.h"
#include "draw/figure/text.h"
#include "draw/painter/annotate.h"
#include "support/figures.h"

#include <math.h>

#define SIDE 100

static void assert_box(Box box, double x, double y, double width, double height)
{
    g_assert_cmpfloat_with_epsilon(box.x, x, 1e-6);
    g_assert_cmpfloat_with_epsilon(box.y, y, 1e-6);
    g_assert_cmpfloat_with_epsilon(box.width, width, 1e-6);
    g_assert_cmpfloat_with_epsilon(box.height, height, 1e-6);
}

static void test_transforms(void)
{
    g_autoptr(Figure) figure = figure_new();
    figure_save(figure);
    figure_translate(figure, 100, 50);
    figure_scale(figure, 2, 2);
    figure_rotate(figure, G_PI_2);
    figure_line(figure, (Point){0, 0}, (Point){10, 0}, (Style){.stroke = INK_TEXT, .width = 3});
    figure_add_target(figure, (Target){.id = 7, .name = "turned", .box = {0, 0, 10, 4}});
    figure_restore(figure);
    assert_box(figure_bounds(figure), 97, 47, 6, 26);
    assert_box(figure_find_target(figure, 7)->box, 92, 50, 8, 20);

    figure_circle(figure, (Point){0, 0}, 5, (Style){.fill = INK_TEXT});
    assert_box(figure_bounds(figure), -5, -5, 108, 78);
}

static int64_t hit(const Figure *figure, double x, double y)
{
    const Target *target = figure_hit(figure, (Point){x, y});
    return target ? target->id : NO_TARGET;
}

static void test_hits(void)
{
    g_autoptr(Figure) figure = figure_new();
    figure_add_target(figure, (Target){.id = 1, .name = "", .box = {0, 0, 40, 20}});
    figure_add_target(figure, (Target){.id = 2, .name = "", .box = {20, 0, 40, 20}});
    figure_add_target(figure, (Target){.id = 3, .name = "", .box = {0, 0, 90, 90}, .inert = true});
    figure_add_target(figure, (Target){.id = 4,
                                       .name = "",
                                       .points = (Point[]){{10, 10}, {10, 60}, {50, 60}},
                                       .point_count = 3,
                                       .reach = 4,
                                       .rank = 1});
    g_assert_cmpint(hit(figure, 28, 10), ==, 1);
    g_assert_cmpint(hit(figure, 32, 10), ==, 2);
    g_assert_cmpint(hit(figure, 13, 10), ==, 4);
    g_assert_cmpint(hit(figure, 30, 63), ==, 4);
    g_assert_cmpint(hit(figure, 30, 40), ==, NO_TARGET);

    g_assert_cmpint(figure_neighbour(figure, figure_find_target(figure, 1), (Point){1, 0})->id, ==,
                    2);
    g_assert_cmpint(figure_neighbour(figure, figure_find_target(figure, 1), (Point){0, 1})->id, ==,
                    4);
    g_assert_null(figure_neighbour(figure, figure_find_target(figure, 2), (Point){1, 0}));
}

static void test_fit(void)
{
    Fit fit = fit_box((Box){-10, 0, 20, 10}, 200, 200, HUGE_VAL);
    g_assert_cmpfloat(fit.scale, ==, 10);
    Point corner = fit_to_space(fit, (Point){-10, 0});
    assert_box((Box){corner.x, corner.y, 0, 0}, 0, 50, 0, 0);
    g_assert_cmpfloat(fit_to_figure(fit, corner).x, ==, -10);
    g_assert_cmpfloat(fit_box((Box){0, 0, 20, 10}, 200, 200, 2).scale, ==, 2);
}

/* As 0xAARRGGBB. */
static uint32_t pixel_at(const Figure *figure, Palette palette, int x, int y)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(image);
    figure_render(figure, palette, (Fit){.scale = 1}, cr);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    uint32_t pixel = ((const uint32_t *)cairo_image_surface_get_data(image))[y * SIDE + x];
    cairo_surface_destroy(image);
    return pixel;
}

static void test_a_group_fades_as_one(void)
{
    g_autoptr(Figure) figure = figure_new();
    figure_save(figure);
    figure_fade(figure, 0.5);
    figure_box(figure, (Box){0, 0, 60, 60}, 0, (Style){.fill = INK_LEFT});
    figure_box(figure, (Box){40, 40, 60, 60}, 0, (Style){.fill = INK_LEFT});
    figure_restore(figure);
    uint32_t single = pixel_at(figure, PALETTE_LIGHT, 10, 10);
    g_assert_cmpint(abs((int)(single >> 24) - 128), <=, 1);
    g_assert_cmphex(pixel_at(figure, PALETTE_LIGHT, 50, 50), ==, single);
    g_assert_cmphex(pixel_at(figure, PALETTE_LIGHT, 90, 10), ==, 0);
    g_assert_cmphex(pixel_at(figure, PALETTE_DARK, 10, 10), !=, single);
}

static double luminance(Colour colour)
{
    return 0.2126 * pow(colour.red, 2.2) + 0.7152 * pow(colour.green, 2.2) +
           0.0722 * pow(colour.blue, 2.2);
}

static double contrast(Palette palette, Ink first, Ink second)
{
    double ratio = (luminance(palette_colour(palette, first)) + 0.05) /
                   (luminance(palette_colour(palette, second)) + 0.05);
    return fmax(ratio, 1 / ratio);
}

/* The least contrasts are those of WCAG 2, for text and for graphics. */
static void test_palettes_can_be_read(void)
{
    static const Ink marks[] = {INK_LEFT,   INK_RIGHT,   INK_EITHER,
                                INK_ACCENT, INK_WINNING, INK_LOSING};
    for (Palette palette = PALETTE_LIGHT; palette <= PALETTE_DARK; palette++) {
        g_assert_cmpfloat(contrast(palette, INK_TEXT, INK_PAPER), >, 4.5);
        g_assert_cmpfloat(contrast(palette, INK_DIM, INK_PAPER), >, 4.5);
        for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
            g_assert_cmpfloat(contrast(palette, marks[i], INK_PAPER), >, 3);
        for (Ink ink = INK_FIRST_RAMP + 1; ink < INK_COUNT; ink++)
            g_assert_cmpfloat(contrast(palette, ink, INK_PAPER), >,
                              contrast(palette, ink - 1, INK_PAPER));
    }
}

static void test_no_glyph_is_missing(void)
{
    PangoLayout *layout = typeset_new();
    typeset(layout, "↑↓⇑⇓∗⧾⧿‖⧏ωε±−½₂²…×–ō", (TextStyle){0});
    g_assert_cmpint(pango_layout_get_unknown_glyphs_count(layout), ==, 0);
    g_object_unref(layout);
}

static void test_text_is_not_markup(void)
{
    g_autoptr(Figure) figure = figure_new();
    g_assert_cmpfloat(figure_measure(figure, "<b>x</b>", (TextStyle){0}).width, >,
                      4 * figure_measure(figure, "x", (TextStyle){0}).width);
}

static void test_labels_fit(void)
{
    static const char *const texts[] = {"0", "{2 | −1/2}",
                                        "{{1∗ | {↑ | −1/2}} | {⧾₂ | {−3 | −4}}}"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Figure) figure = figure_new();
        annotate_label(figure, (Point){0}, texts[i], INK_DIM, 60);
        g_assert_cmpuint(count_texts(figure), ==, 1);
        g_assert_cmpfloat(figure_bounds(figure).width, <=, 62);
    }
}

static void assert_fitted(double share_of_width, const char *expected, bool is_smaller)
{
    const char *text = "1234567890";
    g_autoptr(Figure) figure = figure_new();
    TextStyle style = {.size = 20};
    TextLimits limits = {share_of_width * figure_measure(figure, text, style).width, 10, 100};
    g_autofree char *shown = text_fit(figure, text, &style, limits);
    g_assert_cmpstr(shown, ==, expected);
    g_assert_cmpint(style.size < 20, ==, is_smaller);
    g_assert_cmpfloat(style.size, >=, limits.least_size);
}

static void test_text_shrinks_before_it_is_cut(void)
{
    assert_fitted(1, "1234567890", false);
    assert_fitted(0.6, "1234567890", true);
    assert_fitted(0.25, "123…", true);
    assert_fitted(-1, "1…", true);
}

static uint64_t digest_of_disc(double x, Ink ink, double fade)
{
    g_autoptr(Figure) figure = figure_new();
    figure_circle(figure, (Point){x, 0}, 5, (Style){.fill = ink, .fade = fade});
    size_t count;
    return figure_digest(figure, figure_elements(figure, &count));
}

static int count_labels(const Badge *badges, size_t count, const char *text)
{
    g_autoptr(Figure) figure = figure_new();
    figure_set_bounds(figure, box_around((Point){0}, 600, 600));
    annotate_verdicts(figure, badges, count);
    int found = 0;
    const Element *elements = figure_elements(figure, &count);
    for (size_t i = 0; i < count; i++)
        found += elements[i].kind == ELEMENT_TEXT &&
                 (!text || g_str_equal(elements[i].text.string, text));
    return found;
}

static void test_a_verdict_shows_its_whole_value_or_none(void)
{
    const char *value = "{2 | −1/2}";
    Badge badges[] = {{.at = {0, 0}, .label = value}, {.at = {60, 0}, .label = "∗"}};
    g_assert_cmpint(count_labels(badges, 2, value), ==, 1);
    badges[1].at.x = 30;
    g_assert_cmpint(count_labels(badges, 2, NULL), ==, 1);
    g_assert_cmpint(count_labels(badges, 2, "∗"), ==, 1);
    badges[0].is_pointed_at = true;
    g_assert_cmpint(count_labels(badges, 2, value), ==, 1);
}

static void test_digests(void)
{
    uint64_t digest = digest_of_disc(1, INK_LEFT, 0);
    g_assert_cmphex(digest_of_disc(1, INK_LEFT, 0), ==, digest);
    g_assert_cmphex(digest_of_disc(-1, INK_LEFT, 0), !=, digest);
    g_assert_cmphex(digest_of_disc(1, INK_RIGHT, 0), !=, digest);
    g_assert_cmphex(digest_of_disc(1, INK_LEFT, 0.5), !=, digest);
}

static void assert_near(Point point, double x, double y)
{
    g_assert_cmpfloat_with_epsilon(point.x, x, 1e-9);
    g_assert_cmpfloat_with_epsilon(point.y, y, 1e-9);
}

static void test_camera(void)
{
    const Box bounds = {-50, 0, 100, 50};
    Camera camera = {.least_scale = 0.5, .most_scale = HUGE_VAL, .zoom = 1};
    camera_frame(&camera, bounds, 200, 200);
    g_assert_false(camera_overflows(&camera));
    assert_near(fit_to_space(camera_fit(&camera), (Point){-50, 0}), 0, 50);

    /* The fixed point stays put, and no pan opens a gap. */
    camera_zoom(&camera, 4, (Point){10, 20});
    assert_near(fit_to_space(camera_fit(&camera), (Point){10, 20}), 120, 90);
    camera_pan(&camera, (Point){1e6, -1e6});
    assert_near(fit_to_space(camera_fit(&camera), (Point){50, 0}), 200, 0);
    camera_reveal(&camera, (Box){-20, 40, 5, 5});
    assert_near(fit_to_space(camera_fit(&camera), (Point){-20, 45}), 0, 200);

    /* A magnification follows the space, and a scale that was chosen freely does not. */
    camera_frame(&camera, bounds, 100, 100);
    g_assert_cmpfloat(camera.scale, ==, 4);
    camera.zooms_freely = true;
    camera_zoom(&camera, 0.5, (Point){0});
    camera_frame(&camera, bounds, 20, 20);
    g_assert_cmpfloat(camera.scale, ==, 2);
    camera_show_all(&camera);
    g_assert_false(camera_overflows(&camera));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/figure/camera", test_camera);
    g_test_add_func("/figure/transforms", test_transforms);
    g_test_add_func("/figure/hits", test_hits);
    g_test_add_func("/figure/fit", test_fit);
    g_test_add_func("/figure/a-group-fades-as-one", test_a_group_fades_as_one);
    g_test_add_func("/figure/palettes-can-be-read", test_palettes_can_be_read);
    g_test_add_func("/figure/no-glyph-is-missing", test_no_glyph_is_missing);
    g_test_add_func("/figure/text-is-not-markup", test_text_is_not_markup);
    g_test_add_func("/figure/labels-fit", test_labels_fit);
    g_test_add_func("/figure/text-shrinks-before-it-is-cut", test_text_shrinks_before_it_is_cut);
    g_test_add_func("/figure/verdict-labels", test_a_verdict_shows_its_whole_value_or_none);
    g_test_add_func("/figure/digests", test_digests);
    return g_test_run();
}
