#include "app/question/confetti.h"

#define MILLISECONDS 1400
#define PIECES 48

struct Confetti {
    GtkWidget *widget;
    AdwAnimation *flight;
    guint32 seed;
};

static void on_frame(G_GNUC_UNUSED double time, void *widget)
{
    gtk_widget_queue_draw(widget);
}

Confetti *confetti_new(GtkWidget *widget)
{
    Confetti *confetti = g_new0(Confetti, 1);
    confetti->widget = widget;
    confetti->flight = adw_timed_animation_new(
        widget, 0, 1, MILLISECONDS, adw_callback_animation_target_new(on_frame, widget, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(confetti->flight), ADW_LINEAR);
    return confetti;
}

void confetti_free(Confetti *confetti)
{
    g_object_unref(confetti->flight);
    g_free(confetti);
}

static gboolean is_flying(const Confetti *confetti)
{
    return adw_animation_get_state(confetti->flight) == ADW_ANIMATION_PLAYING;
}

/* libadwaita skips to the end if the user has asked for reduced motion. */
void confetti_throw(Confetti *confetti)
{
    confetti->seed = g_random_int();
    adw_animation_play(confetti->flight);
}

void confetti_stop(Confetti *confetti)
{
    if (is_flying(confetti))
        adw_animation_skip(confetti->flight);
}

void confetti_paint(const Confetti *confetti, GtkSnapshot *snapshot)
{
    static const GdkRGBA colours[] = {{0.21F, 0.52F, 0.89F, 1},
                                      {0.88F, 0.11F, 0.14F, 1},
                                      {0.18F, 0.76F, 0.49F, 1},
                                      {0.96F, 0.76F, 0.07F, 1}};
    if (!is_flying(confetti))
        return;
    double time = adw_animation_get_value(confetti->flight);
    double width = gtk_widget_get_width(confetti->widget);
    double height = gtk_widget_get_height(confetti->widget);
    float size = (float)(width / 80);
    g_autoptr(GRand) random = g_rand_new_with_seed(confetti->seed);
    for (int i = 0; i < PIECES; i++) {
        /* Each piece is tossed from the foot of the widget, and falls back to it. */
        double from = g_rand_double_range(random, 0.35, 0.65), to = g_rand_double(random);
        double rise = g_rand_double_range(random, 0.4, 1) * 4 * time * (1 - time);
        GdkRGBA colour = colours[i % G_N_ELEMENTS(colours)];
        colour.alpha = (float)MIN(1, 4 * (1 - time));
        gtk_snapshot_save(snapshot);
        gtk_snapshot_translate(snapshot,
                               &GRAPHENE_POINT_INIT((float)(width * (from + (to - from) * time)),
                                                    (float)(height * (1 - rise))));
        gtk_snapshot_rotate(snapshot, (float)(g_rand_double_range(random, -720, 720) * time));
        gtk_snapshot_append_color(snapshot, &colour,
                                  &GRAPHENE_RECT_INIT(-size / 2, -size / 4, size, size / 2));
        gtk_snapshot_restore(snapshot);
    }
}
