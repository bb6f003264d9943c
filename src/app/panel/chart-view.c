#include "app/panel/chart-view.h"

#include "app/common/classes.h"
#include "app/common/signals.h"
#include "draw/charts/thermograph.h"

#define PAGE_LEVELS 4
#define LEAST_HEIGHT 56 /* in less there is room for the labels, but for no graph */

struct _ChartView {
    Canvas parent;
    Chart *chart;
    unsigned level;
    GtkGesture *drag;
};

G_DEFINE_FINAL_TYPE(ChartView, chart_view, UPSTAR_TYPE_CANVAS)

static Figure *paint(double width, double height, void *data)
{
    ChartView *self = data;
    if (!self->chart || height < LEAST_HEIGHT)
        return figure_new();
    return thermograph_figure(self->chart, self->level, width, height);
}

void chart_view_set_chart(ChartView *self, Chart *chart)
{
    g_clear_pointer(&self->chart, chart_free);
    self->chart = chart;
    self->level = 0;
    canvas_repaint(&self->parent);
}

unsigned chart_view_level(ChartView *self)
{
    return self->level;
}

static bool has_cursor(ChartView *self)
{
    return self->chart && gtk_widget_get_focusable(GTK_WIDGET(self));
}

static bool move_cursor(ChartView *self, int64_t level)
{
    level = CLAMP(level, 0, (int64_t)self->chart->levels->len - 1);
    if (level != self->level) {
        self->level = level;
        canvas_repaint(&self->parent);
        g_signal_emit_by_name(self, "level-changed");
    }
    return true;
}

static void on_drag(ChartView *self)
{
    double x, y;
    if (!has_cursor(self) ||
        !gtk_gesture_get_point(
            self->drag, gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(self->drag)), &x,
            &y))
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    const Target *target = canvas_hit(&self->parent, x, y);
    if (target)
        move_cursor(self, target->id);
}

static gboolean on_key_pressed(ChartView *self, unsigned key)
{
    if (!has_cursor(self))
        return false;
    int64_t level = self->level;
    switch (key) {
    case GDK_KEY_Up:
        return move_cursor(self, level + 1);
    case GDK_KEY_Down:
        return move_cursor(self, level - 1);
    case GDK_KEY_Page_Up:
        return move_cursor(self, level + PAGE_LEVELS);
    case GDK_KEY_Page_Down:
        return move_cursor(self, level - PAGE_LEVELS);
    case GDK_KEY_Escape:
        return level > 0 && move_cursor(self, 0);
    default:
        return false;
    }
}

static void chart_view_class_init(ChartViewClass *class)
{
    ADD_SIGNAL(chart_view_get_type(), "level-changed");

    SET_TEMPLATE(class, "panel/chart-view.ui");
    BIND_CHILDREN(class, ChartView, drag);
    BIND_CALLBACKS(class, on_drag, on_key_pressed);
    CLEAR_AFTER_DISPOSE(class, ChartView, chart, chart_free);
}

static void chart_view_init(ChartView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    canvas_set_source(&self->parent, paint, self);
    canvas_follow_magnification(&self->parent);
}
