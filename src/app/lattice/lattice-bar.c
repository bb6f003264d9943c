#include "app/lattice/lattice-bar.h"

#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/widgets.h"
#include "base/i18n.h"
#include "engine/jobs/lattice.h"

struct _LatticeBar {
    GtkBox parent;
    WindowContext *context;
    Channel *channel;

    GtkLabel *headline, *hint, *form_list, *join, *meet, *sum, *interval;
    GtkWidget *pair, *join_button, *meet_button, *compare;
    GtkMenuButton *forms;
};

DEFINE_TEMPLATE_TYPE(LatticeBar, lattice_bar, GTK_TYPE_BOX)

static void show_fact(GtkLabel *label, const char *name, const char *text)
{
    label_set_text(label, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(label), gtk_label_get_text(label));
    widget_set_accessible_name(GTK_WIDGET(label), name);
}

static char *count_values(size_t count)
{
    return g_strdup_printf(ngettext("%zu value", "%zu values", count), count);
}

static void show_day(LatticeBar *self, const Day *day)
{
    size_t cover_count = day_cover_count(day), level_count = day_level_count(day);
    g_autofree char *values = count_values(day_size(day));
    g_autofree char *covers =
        g_strdup_printf(ngettext("%zu cover", "%zu covers", cover_count), cover_count);
    g_autofree char *levels =
        g_strdup_printf(ngettext("%zu level", "%zu levels", level_count), level_count);
    g_autofree char *headline = g_strjoin(" · ", values, covers, levels, NULL);
    show_fact(self->headline, _("Selection"), headline);
    label_show_text(self->hint, _("A line joins each value to those just above it. Choose one."));
}

static void show_forms(LatticeBar *self, const DayChart *chart, DayNode node)
{
    const GPtrArray *forms = chart->forms->pdata[node];
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < forms->len; i++)
        g_string_append_printf(list, i > 0 ? "\n%s" : "%s", (const char *)forms->pdata[i]);
    gtk_label_set_text(self->form_list, list->str);

    g_autofree char *label =
        g_strdup_printf(ngettext("%u of %zu Form", "%u of %zu Forms", chart->form_count),
                        forms->len, chart->form_count);
    gtk_menu_button_set_label(self->forms, label);
}

static void show_value(LatticeBar *self, const LatticeScene *scene)
{
    const Day *day = scene->chart->day;
    g_autofree char *headline =
        g_strdup_printf(_("%s is on level %zu"), day_chart_label(scene->chart, scene->selected),
                        day_level(day, scene->selected));
    show_fact(self->headline, _("Selection"), headline);
    label_show_text(self->hint, scene->pinned == NO_NODE
                                    ? _("Ctrl-click a second value for their join and meet.")
                                    : _("Now choose a second value."));
    if (scene->chart->forms)
        show_forms(self, scene->chart, scene->selected);
}

static void show_pair(LatticeBar *self, const DayChart *chart, DayNode a, DayNode b)
{
    static const char *const signs[] = {[RELATION_EQUAL] = "=",
                                        [RELATION_GREATER] = ">",
                                        [RELATION_LESS] = "<",
                                        [RELATION_CONFUSED] = "‖"};
    g_autofree char *relation =
        g_strjoin("  ", day_chart_label(chart, a), signs[day_relation(chart->day, a, b)],
                  day_chart_label(chart, b), NULL);
    show_fact(self->headline, _("Selection"), relation);
    label_show_text(self->hint, NULL);

    DayNode join = day_join(chart->day, a, b), meet = day_meet(chart->day, a, b);
    show_fact(self->join, _("Join"), day_chart_label(chart, join));
    show_fact(self->meet, _("Meet"), day_chart_label(chart, meet));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->join_button), "u", join);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->meet_button), "u", meet);

    size_t between = 0;
    for (DayNode node = 0; node < day_size(chart->day); node++)
        between += day_in_interval(chart->day, node, a, b);
    g_autofree char *interval = count_values(between);
    show_fact(self->interval, _("Interval"), interval);

    g_autoptr(Sum) sum = sum_join(chart->sums->pdata[a], chart->sums->pdata[b]);
    show_fact(self->sum, _("Sum"), "…");
    day_locate_sum_request(self->channel, day_number(chart->day), sum,
                           window_context_time_limit(self->context));
}

void lattice_bar_show(LatticeBar *self, const LatticeScene *scene)
{
    bool is_pair = lattice_scene_has_pair(scene), is_selected = scene->selected != NO_NODE;
    channel_cancel(self->channel);
    gtk_widget_set_visible(self->pair, is_pair);
    gtk_widget_set_visible(self->compare, is_selected);
    gtk_widget_set_visible(GTK_WIDGET(self->forms), is_selected && !is_pair && scene->chart->forms);

    if (is_pair) {
        show_pair(self, scene->chart, scene->pinned, scene->selected);
    } else if (is_selected) {
        show_value(self, scene);
    } else if (scene->chart) {
        show_day(self, scene->chart->day);
    } else {
        show_fact(self->headline, _("Selection"), _("Working it out…"));
        label_show_text(self->hint, NULL);
    }
}

static void on_sum(void *data, void *bar)
{
    LatticeBar *self = bar;
    g_autoptr(DayLocation) report = data;
    show_fact(self->sum, _("Sum"), report->label);
}

void lattice_bar_connect(LatticeBar *self, WindowContext *context)
{
    static const Listener listener = {.report = on_sum};
    self->context = g_object_ref(context);
    self->channel = channel_open(window_context_engine(context), URGENCY_BOARD, &listener, self);
}

static void lattice_bar_class_init(LatticeBarClass *class)
{
    SET_TEMPLATE(class, "lattice/lattice-bar.ui");
    BIND_CHILDREN(class, LatticeBar, headline, hint, forms, form_list, compare, pair, join,
                  join_button, meet, meet_button, sum, interval);
    CLEAR_BEFORE_DISPOSE(class, LatticeBar, channel, channel_close);
    CLEAR_BEFORE_DISPOSE(class, LatticeBar, context, g_object_unref);
}
