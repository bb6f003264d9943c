#include "app/numbers/number-scales-view.h"

#include "app/canvas/canvas.h"
#include "app/common/actions.h"
#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/window-context.h"
#include "base/i18n.h"
#include "draw/numbers/number-figures.h"

#define GLIDE_MILLISECONDS 300

struct _NumberScalesView {
    GtkBox parent;
    const NumberDetails *details;
    int scale;
    char *chosen_unit; /* of the line on which a tick has just been chosen */
    double level;      /* glides to `scale` */
    AdwAnimation *glide;
    GActionMap *actions;

    Canvas *canvas;
    GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE(NumberScalesView, number_scales_view, GTK_TYPE_BOX)

static Figure *paint(double width, double height, void *data)
{
    NumberScalesView *self = data;
    return number_scales_figure(self->details, self->level, width, height);
}

static int scale_count(NumberScalesView *self)
{
    return self->details != NULL ? (int)self->details->scales->len : 0;
}

static const ScaleLine *line_at(NumberScalesView *self, int scale)
{
    return &g_array_index(self->details->scales, ScaleLine, scale);
}

static void on_glide(double level, void *data)
{
    NumberScalesView *self = data;
    self->level = level;
    canvas_repaint(self->canvas);
}

static char *describe_scale(NumberScalesView *self)
{
    if (self->details == NULL)
        return g_strdup("");
    const char *unit = line_at(self, self->scale)->unit;
    if (self->scale == 0)
        return g_strdup_printf(_("In units of %s."), unit);
    return g_strdup_printf(_("In units of %s. No whole number of them adds up to %s."), unit,
                           line_at(self, self->scale - 1)->unit);
}

static void go_to(NumberScalesView *self, int scale)
{
    self->scale = CLAMP(scale, 0, MAX(scale_count(self) - 1, 0));
    action_map_enable(self->actions, "out", self->scale > 0);
    action_map_enable(self->actions, "in", self->scale + 1 < scale_count(self));
    g_autofree char *caption = describe_scale(self);
    label_set_named_text(self->caption, _("Scale"), caption);
    label_raise_exponents(self->caption);
    g_object_set(self->glide, "value-from", self->level, "value-to", (double)self->scale, NULL);
    adw_animation_play(self->glide);
}

void number_scales_view_select(NumberScalesView *self, const NumberDetails *details)
{
    g_autofree char *unit = g_steal_pointer(&self->chosen_unit);
    self->details = details;
    int scale = details != NULL ? (int)details->own_scale : 0;
    for (int i = 0; i < scale_count(self); i++)
        if (g_strcmp0(line_at(self, i)->unit, unit) == 0)
            scale = i;
    canvas_repaint(self->canvas);
    go_to(self, scale);
}

static void choose_tick(NumberScalesView *self, int scale, int tick)
{
    g_free(self->chosen_unit);
    self->chosen_unit = g_strdup(line_at(self, scale)->unit);
    gtk_widget_activate_action(GTK_WIDGET(self), "numbers.select", "s",
                               line_at(self, scale)->ticks[CLAMP(tick, 0, SCALE_TICKS - 1)]);
}

static void activate(int64_t target, void *self)
{
    if (figure_find_target(canvas_figure(UPSTAR_NUMBER_SCALES_VIEW(self)->canvas), target))
        choose_tick(self, (int)(target / SCALE_TICKS), (int)(target % SCALE_TICKS));
}

static void zoom(GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *data)
{
    NumberScalesView *self = data;
    go_to(self, self->scale + (g_str_equal(g_action_get_name(G_ACTION(action)), "in") ? 1 : -1));
}

static gboolean on_scroll(NumberScalesView *self, G_GNUC_UNUSED double dx, double dy)
{
    go_to(self, self->scale + (dy > 0) - (dy < 0));
    return GDK_EVENT_STOP;
}

static gboolean on_key(NumberScalesView *self, unsigned key)
{
    if (self->details == NULL)
        return false;
    double place = line_at(self, self->scale)->place + SCALE_REACH;
    if (key == GDK_KEY_Up || key == GDK_KEY_minus)
        go_to(self, self->scale - 1);
    else if (key == GDK_KEY_Down || key == GDK_KEY_plus)
        go_to(self, self->scale + 1);
    else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        choose_tick(self, self->scale,
                    (int)(key == GDK_KEY_Left ? ceil(place) - 1 : floor(place) + 1));
    else
        return false;
    return true;
}

static void number_scales_view_class_init(NumberScalesViewClass *class)
{
    g_type_ensure(UPSTAR_TYPE_CANVAS);
    SET_TEMPLATE(class, "numbers/number-scales-view.ui");
    BIND_CHILDREN(class, NumberScalesView, canvas, caption);
    BIND_CALLBACKS(class, on_scroll, on_key);
    CLEAR_BEFORE_DISPOSE(class, NumberScalesView, glide, g_object_unref);
    CLEAR_BEFORE_DISPOSE(class, NumberScalesView, chosen_unit, g_free);
}

static void number_scales_view_init(NumberScalesView *self)
{
    static const CanvasContent content = {
        .framing = FRAMING_FILLED, .paint = paint, .activate = activate};
    static const GActionEntry actions[] = {
        {.name = "in", .activate = zoom},
        {.name = "out", .activate = zoom},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = widget_add_actions(GTK_WIDGET(self), "scales", actions, G_N_ELEMENTS(actions));
    canvas_follow_magnification(self->canvas);
    canvas_connect(self->canvas, &content, self);
    self->glide = adw_timed_animation_new(GTK_WIDGET(self->canvas), 0, 1, GLIDE_MILLISECONDS,
                                          adw_callback_animation_target_new(on_glide, self, NULL));
}
