#include "app/canvas/stand-ins.h"

#include "app/common/announce.h"
#include "app/common/widgets.h"

#include <math.h>

#define MOST_STAND_INS 256

typedef struct {
    int64_t id;
    StandIns *owner;
    GtkWidget *button;
    char *name, *description;
    Box box;
    bool wanted;
} StandIn;

struct StandIns {
    GtkWidget *parent;
    TargetActivated activated;
    void *data;
    GHashTable *by_id;
};

static void stand_in_free(void *data)
{
    StandIn *stand_in = data;
    g_signal_handlers_disconnect_by_data(stand_in->button, stand_in);
    gtk_widget_unparent(stand_in->button);
    g_free(stand_in->name);
    g_free(stand_in->description);
    g_free(stand_in);
}

StandIns *stand_ins_new(GtkWidget *parent, TargetActivated activated, void *data)
{
    StandIns *stand_ins = g_new(StandIns, 1);
    *stand_ins =
        (StandIns){parent, activated, data,
                   g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, stand_in_free)};
    return stand_ins;
}

void stand_ins_free(StandIns *stand_ins)
{
    g_hash_table_unref(stand_ins->by_id);
    g_free(stand_ins);
}

static void on_clicked(StandIn *stand_in)
{
    stand_in->owner->activated(stand_in->id, stand_in->owner->data);
}

static StandIn *add_stand_in(StandIns *stand_ins, int64_t id)
{
    StandIn *stand_in = g_new(StandIn, 1);
    /* Under this name the theme gives it neither a look nor a least size. */
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "css-name", "target", "can-target", FALSE, NULL);
    *stand_in = (StandIn){.id = id, .owner = stand_ins, .button = button};
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), stand_in);
    gtk_widget_set_parent(button, stand_ins->parent);
    g_hash_table_insert(stand_ins->by_id, &stand_in->id, stand_in);
    return stand_in;
}

/* Centred on the aim, so that a click in the middle of it hits even a curved target. */
static Box extent_of(const Target *target)
{
    if (target->point_count == 0)
        return target->box;
    Point centre = box_centre(target->box);
    return box_around(target->aim, target->box.width - 2 * fabs(target->aim.x - centre.x),
                      target->box.height - 2 * fabs(target->aim.y - centre.y));
}

static void stand_for(StandIns *stand_ins, const Target *target)
{
    StandIn *stand_in = g_hash_table_lookup(stand_ins->by_id, &target->id);
    if (!stand_in)
        stand_in = add_stand_in(stand_ins, target->id);
    stand_in->wanted = true;
    stand_in->box = extent_of(target);
    if (g_strcmp0(stand_in->name, target->name) != 0) {
        g_free(stand_in->name);
        stand_in->name = g_strdup(target->name);
        widget_set_accessible_name(stand_in->button, target->name);
    }
}

static double distance(const Target *target, Point point)
{
    return point_distance(target->aim, point);
}

static int compare_distances(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

/* How far from the point the targets that get a button lie. */
static double horizon(const Target *targets, size_t count, Point near)
{
    if (count <= MOST_STAND_INS)
        return HUGE_VAL;
    g_autofree double *distances = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        distances[i] = distance(&targets[i], near);
    qsort(distances, count, sizeof *distances, compare_distances);
    return distances[MOST_STAND_INS - 1];
}

static gboolean sweep(G_GNUC_UNUSED void *id, void *data, G_GNUC_UNUSED void *unused)
{
    StandIn *stand_in = data;
    bool unwanted = !stand_in->wanted;
    stand_in->wanted = false;
    return unwanted;
}

void stand_ins_update(StandIns *stand_ins, const Figure *figure, Point near, const int64_t *focused)
{
    size_t count = 0;
    const Target *targets = figure ? figure_targets(figure, &count) : NULL;
    double reach = horizon(targets, count, near);
    for (size_t i = 0; i < count; i++)
        if (distance(&targets[i], near) <= reach)
            stand_for(stand_ins, &targets[i]);

    /* The focus moves before its old holder goes, or it would leave the board. */
    if (focused) {
        const StandIn *holder = g_hash_table_lookup(stand_ins->by_id, focused);
        gtk_widget_grab_focus(holder && holder->wanted ? holder->button : stand_ins->parent);
    }
    g_hash_table_foreach_remove(stand_ins->by_id, sweep, NULL);
    gtk_widget_queue_allocate(stand_ins->parent);
}

void stand_ins_describe(StandIns *stand_ins, TargetDescriber describe, void *data)
{
    GHashTableIter iterator;
    void *value;
    g_hash_table_iter_init(&iterator, stand_ins->by_id);
    while (g_hash_table_iter_next(&iterator, NULL, &value)) {
        StandIn *stand_in = value;
        char *words = describe(stand_in->id, data);
        if (g_strcmp0(words, stand_in->description) != 0)
            widget_set_accessible_description(stand_in->button, words);
        g_free(stand_in->description);
        stand_in->description = words;
    }
}

void stand_ins_allocate(StandIns *stand_ins, Fit fit)
{
    GHashTableIter iterator;
    void *data;
    g_hash_table_iter_init(&iterator, stand_ins->by_id);
    while (g_hash_table_iter_next(&iterator, NULL, &data)) {
        const StandIn *stand_in = data;
        Point corner = fit_to_space(fit, (Point){stand_in->box.x, stand_in->box.y});
        GtkAllocation place = {(int)lround(corner.x), (int)lround(corner.y),
                               MAX(1, (int)lround(stand_in->box.width * fit.scale)),
                               MAX(1, (int)lround(stand_in->box.height * fit.scale))};
        gtk_widget_get_preferred_size(stand_in->button, NULL, NULL);
        gtk_widget_size_allocate(stand_in->button, &place, -1);
    }
}
