#include "export/illustrators.h"

#include "base/i18n.h"
#include "draw/lattice/diagram.h"
#include "lang/interpreter.h"

#include <math.h>

/* From one column to the next, and one row to the next: with room for labels, and for dots. */
static const Point roomy = {128, 50}, crowded = {8, 15};
#define CAMERA_MARGINS 28.0

#define LEGEND_SIZE 13.0
#define LEAST_LEGEND_WIDTH 360.0

static bool find_node(const Commission *commission, const Sum *sum, DayNode *found, GError **error)
{
    const DayChart *chart = commission->illustration->chart;
    Value g = solver_sum_value(commission->solver, sum);
    for (DayNode node = 0; node < day_size(chart->day); node++) {
        if (solver_sum_value(commission->solver, chart->sums->pdata[node]) == g) {
            *found = node;
            return true;
        }
    }
    return error_at(error, UPSTAR_ERROR_INPUT, 0, _("The selected value is born after day %d."),
                    day_number(chart->day));
}

static bool set_scene(const Commission *commission, GError **error)
{
    const Motif *motif = commission->motif;
    Illustration *illustration = commission->illustration;
    LatticeScene *scene = &illustration->scene;
    *scene = lattice_scene_make(illustration->chart);
    for (int i = 0; i < 2 && motif->selected[i]; i++) {
        scene->pinned = scene->selected;
        if (!find_node(commission, motif->selected[i], &scene->selected, error))
            return false;
    }
    if (motif->highlighted) {
        illustration->highlighted = g_bytes_ref(motif->highlighted);
        scene->highlighted = g_bytes_get_data(motif->highlighted, NULL);
    }
    if (motif->colouring == 0)
        return true;
    scene->classes = illustration->classes =
        day_classes_new(commission->store, interpreter_almanac(commission->interpreter), motif->day,
                        (Measure)(motif->colouring - 1));
    return scene->classes != NULL;
}

typedef struct {
    Figure *figure;
    double left, right;
    Point pen;
} Legend;

static void add_entry(Legend *legend, Swatch swatch, const char *name)
{
    TextStyle style = {.size = LEGEND_SIZE, .horizontal = ANCHOR_START};
    double width = 1.2 * LEGEND_SIZE + figure_measure(legend->figure, name, style).width;
    if (legend->pen.x > legend->left && legend->pen.x + width > legend->right)
        legend->pen = (Point){legend->left, legend->pen.y + 1.7 * LEGEND_SIZE};
    Point pen = legend->pen;
    swatch_paint(legend->figure, swatch, (Point){pen.x + 0.4 * LEGEND_SIZE, pen.y},
                 0.34 * LEGEND_SIZE, 0);
    figure_text(legend->figure, (Point){pen.x + 1.2 * LEGEND_SIZE, pen.y}, name, style);
    legend->pen.x += width + 1.4 * LEGEND_SIZE;
}

static void add_legend(Figure *figure, const LatticeScene *scene)
{
    Box extent = figure_extent(figure);
    double width = fmax(extent.width, LEAST_LEGEND_WIDTH), left = box_centre(extent).x - width / 2;
    Legend legend = {figure, left, left + width, {left, extent.y + extent.height + 24}};
    if (scene->classes) {
        const GPtrArray *names = scene->classes->names;
        for (unsigned i = 0; i < names->len; i++)
            add_entry(&legend, swatch_of_class(scene->classes, (int)i), names->pdata[i]);
        if (scene->classes->measure == MEASURE_ATOMIC_WEIGHT)
            add_entry(&legend, swatch_of_class(scene->classes, NO_CLASS), _("Not all-small"));
    } else if (scene->selected != NO_NODE && !lattice_scene_has_pair(scene)) {
        add_entry(&legend, swatch_of_relation(RELATION_GREATER), _("Above"));
        add_entry(&legend, swatch_of_relation(RELATION_LESS), _("Below"));
        add_entry(&legend, swatch_of_relation(RELATION_CONFUSED), _("Confused"));
    }
}

Figure *illustrate_lattice(const Commission *commission, GError **error)
{
    Illustration *illustration = commission->illustration;
    int day = commission->motif->day;
    const DayChart *chart = illustration->chart = day_chart_new(commission->store, day, error);
    if (!chart || !set_scene(commission, error))
        return NULL;

    Point spacing = day < DAY_LAST ? roomy : crowded;
    Camera camera = {.width = spacing.x * (double)chart->layout->widest_row + CAMERA_MARGINS,
                     .height = spacing.y * (double)chart->layout->row_count + CAMERA_MARGINS,
                     .zoom = 1};
    g_autoptr(LatticePainter) painter = lattice_painter_new(chart);
    Figure *figure = lattice_figure(painter, &illustration->scene, &camera);
    add_legend(figure, &illustration->scene);
    return figure;
}
