#include "app/canvas/target-buttons.h"

#include "app/common/announce.h"
#include "app/common/widgets.h"

#include <math.h>

#define MOST_BUTTONS 256

typedef struct {
    int64_t id;
    TargetButtons *owner;
    GtkWidget *widget;
    char *name, *description;
    Box box;
    bool wanted;
} TargetButton;

struct TargetButtons {
    GtkWidget *parent;
    TargetActivated activated;
    void *data;
    GHashTable *by_id;
};

static void button_free(void *data)
{
    TargetButton *button = data;
    g_signal_handlers_disconnect_by_data(button->widget, button);
    gtk_widget_unparent(button->widget);
    g_free(button->name);
    g_free(button->description);
    g_free(button);
}

TargetButtons *target_buttons_new(GtkWidget *parent, TargetActivated activated, void *data)
{
    TargetButtons *buttons = g_new(TargetButtons, 1);
    *buttons =
        (TargetButtons){parent, activated, data,
                        g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, button_free)};
    return buttons;
}

void target_buttons_free(TargetButtons *buttons)
{
    g_hash_table_unref(buttons->by_id);
    g_free(buttons);
}

static void on_clicked(TargetButton *button)
{
    button->owner->activated(button->id, button->owner->data);
}

static TargetButton *add_button(TargetButtons *buttons, int64_t id)
{
    TargetButton *button = g_new(TargetButton, 1);
    /* Under this name the theme gives it neither a look nor a least size. */
    GtkWidget *widget =
        g_object_new(GTK_TYPE_BUTTON, "css-name", "target", "can-target", FALSE, NULL);
    *button = (TargetButton){.id = id, .owner = buttons, .widget = widget};
    g_signal_connect_swapped(widget, "clicked", G_CALLBACK(on_clicked), button);
    gtk_widget_set_parent(widget, buttons->parent);
    g_hash_table_insert(buttons->by_id, &button->id, button);
    return button;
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

static void keep_button_for(TargetButtons *buttons, const Target *target)
{
    TargetButton *button = g_hash_table_lookup(buttons->by_id, &target->id);
    if (!button)
        button = add_button(buttons, target->id);
    button->wanted = true;
    button->box = extent_of(target);
    if (g_strcmp0(button->name, target->name) != 0) {
        g_free(button->name);
        button->name = g_strdup(target->name);
        widget_set_accessible_name(button->widget, target->name);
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
    if (count <= MOST_BUTTONS)
        return HUGE_VAL;
    g_autofree double *distances = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        distances[i] = distance(&targets[i], near);
    qsort(distances, count, sizeof *distances, compare_distances);
    return distances[MOST_BUTTONS - 1];
}

static gboolean sweep(G_GNUC_UNUSED void *id, void *data, G_GNUC_UNUSED void *unused)
{
    TargetButton *button = data;
    bool unwanted = !button->wanted;
    button->wanted = false;
    return unwanted;
}

void target_buttons_update(TargetButtons *buttons, const Figure *figure, Point near,
                           const int64_t *focused)
{
    size_t count = 0;
    const Target *targets = figure ? figure_targets(figure, &count) : NULL;
    double reach = horizon(targets, count, near);
    for (size_t i = 0; i < count; i++)
        if (distance(&targets[i], near) <= reach)
            keep_button_for(buttons, &targets[i]);

    /* The focus moves before its old holder goes, or it would leave the board. */
    if (focused) {
        const TargetButton *holder = g_hash_table_lookup(buttons->by_id, focused);
        gtk_widget_grab_focus(holder && holder->wanted ? holder->widget : buttons->parent);
    }
    g_hash_table_foreach_remove(buttons->by_id, sweep, NULL);
    gtk_widget_queue_allocate(buttons->parent);
}

void target_buttons_describe(TargetButtons *buttons, TargetDescriber describe, void *data)
{
    GHashTableIter iterator;
    void *value;
    g_hash_table_iter_init(&iterator, buttons->by_id);
    while (g_hash_table_iter_next(&iterator, NULL, &value)) {
        TargetButton *button = value;
        char *words = describe(button->id, data);
        if (g_strcmp0(words, button->description) != 0)
            widget_set_accessible_description(button->widget, words);
        g_free(button->description);
        button->description = words;
    }
}

void target_buttons_allocate(TargetButtons *buttons, Fit fit)
{
    GHashTableIter iterator;
    void *data;
    g_hash_table_iter_init(&iterator, buttons->by_id);
    while (g_hash_table_iter_next(&iterator, NULL, &data)) {
        const TargetButton *button = data;
        Point corner = fit_to_space(fit, (Point){button->box.x, button->box.y});
        GtkAllocation place = {(int)lround(corner.x), (int)lround(corner.y),
                               MAX(1, (int)lround(button->box.width * fit.scale)),
                               MAX(1, (int)lround(button->box.height * fit.scale))};
        gtk_widget_get_preferred_size(button->widget, NULL, NULL);
        gtk_widget_size_allocate(button->widget, &place, -1);
    }
}
