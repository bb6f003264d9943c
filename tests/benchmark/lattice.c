/* Day 3 as the Lattice view makes and draws it. */
#include "benchmark.h"

#include "draw/lattice/diagram.h"

#include <time.h>

enum { DAY = 3, FRAMES = 60 };

static void build(Trial *trial, G_GNUC_UNUSED const char *argument)
{
    g_autoptr(DayChart) chart = day_chart_new(trial->evaluator.store, DAY, NULL);
    g_string_printf(trial->answer, "%zu %zu %zu", day_size(chart->day), day_cover_count(chart->day),
                    day_layout_crossings(chart->layout, chart->day));
}

static double processor_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Pixels and labels depend on the fonts, so what stands for a frame is where its nodes are. */
static void describe_frame(Trial *trial, const DayChart *chart, const LatticeCamera *camera)
{
    for (DayNode node = 0; node < day_size(chart->day); node++) {
        Point at = lattice_camera_locate(camera, chart, node);
        if (at.x >= 0 && at.x < camera->width && at.y >= 0 && at.y < camera->height)
            g_string_append_printf(trial->answer, "%u %.0f %.0f,", node, at.x, at.y);
    }
}

static bool is_blank(cairo_surface_t *image)
{
    const guchar *pixels = cairo_image_surface_get_data(image);
    size_t size = cairo_image_surface_get_stride(image) * cairo_image_surface_get_height(image);
    return memcmp(pixels, pixels + sizeof(guint32), size - sizeof(guint32)) == 0;
}

/* The dearest frame, at the zoom given, with a value selected. The first frame loads the fonts and
 * is not counted. */
static void pan(Trial *trial, const char *zoom)
{
    g_autoptr(DayChart) chart = day_chart_new(trial->evaluator.store, DAY, NULL);
    g_autoptr(LatticePainter) painter = lattice_painter_new(chart);
    LatticeScene scene = lattice_scene_make(chart);
    DayNodes middle = day_layout_row(chart->layout, chart->layout->row_count / 2);
    scene.selected = middle.at[middle.count / 2];
    LatticeCamera camera = {.width = 1100, .height = 700, .zoom = g_ascii_strtod(zoom, NULL)};

    for (int frame = 0; frame <= FRAMES; frame++) {
        double start = processor_seconds();
        cairo_surface_t *image = lattice_render(painter, &scene, &camera, PALETTE_LIGHT, 1);
        double seconds = processor_seconds() - start;
        g_assert_false(is_blank(image));
        cairo_surface_destroy(image);
        describe_frame(trial, chart, &camera);
        if (frame > 0)
            trial->seconds = MAX(trial->seconds, seconds);
        lattice_camera_pan(&camera, chart, (Point){12, 4});
    }
}

const Case lattice_cases[] = {
    {"day3-build", build, NULL},     {"day3-pan-zoom-1.2", pan, "1.2"},
    {"day3-pan-zoom-3", pan, "3"},   {"day3-pan-zoom-10", pan, "10"},
    {"day3-pan-zoom-20", pan, "20"}, {NULL, NULL, NULL},
};
