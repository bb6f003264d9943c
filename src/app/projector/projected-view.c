#include "app/projector/projected-view.h"

#include "app/common/classes.h"
#include "app/lattice/lattice-legend.h"
#include "app/lattice/lattice-view.h"
#include "app/numbers/number-table-view.h"
#include "app/numbers/numbers-view.h"
#include "app/projector/revealed-facts.h"
#include "app/why/stepper.h"
#include "app/why/tree-page.h"

/* Steps asked for while the working is awaited are kept for it; after this, they pass it over. */
#define PATIENCE_MICROSECONDS (2 * G_TIME_SPAN_SECOND)
#define AWAITED (-1)

struct _ProjectedView {
    GtkBox parent;
    const Page *page;
    GtkWidget *view;
    GtkWidget *steps; /* the Stepper or NumberTableView; NULL if the page has no steps */
    GtkBox *margin;
    int opening_step;
    gint64 opened;
};

DEFINE_SIMPLE_TYPE(ProjectedView, projected_view, GTK_TYPE_BOX)

static void hide_by_class(GtkWidget *widget, const char *class)
{
    if (gtk_widget_has_css_class(widget, class)) {
        gtk_widget_hide(widget);
        g_signal_connect(widget, "notify::visible", G_CALLBACK(gtk_widget_hide), NULL);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        hide_by_class(child, class);
}

static GtkWidget *descendant_of_type(GtkWidget *widget, GType type)
{
    GtkWidget *found = G_OBJECT_TYPE(widget) == type ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = descendant_of_type(child, type);
    return found;
}

static int step_on_show(ProjectedView *self)
{
    g_auto(ViewState) state = {0};
    bool is_ready = UPSTAR_IS_STEPPER(self->steps)
                        ? stepper_capture(UPSTAR_STEPPER(self->steps), &state) != NULL
                        : number_table_view_capture(UPSTAR_NUMBER_TABLE_VIEW(self->steps), &state);
    return is_ready ? state.step : AWAITED;
}

static void open_at(ProjectedView *self, int step)
{
    const Sum *sum = history_now(self->page->history);
    ViewState state = self->page->view;
    state.step = self->opening_step = step;
    if (state.kind == VIEW_LATTICE)
        lattice_view_show_page(LATTICE_VIEW(self->view), self->page);
    else if (view_is_numbers(state.kind))
        numbers_view_show_state(UPSTAR_NUMBERS_VIEW(self->view), &state);
    else if (state.kind == VIEW_WHY)
        stepper_show_state(UPSTAR_STEPPER(self->view), sum, &state);
    else
        tree_page_show_state(UPSTAR_TREE_PAGE(self->view), sum, &state);
}

int projected_view_place(ProjectedView *self)
{
    int step = self->steps ? step_on_show(self) : AWAITED;
    return step == AWAITED ? self->opening_step : step;
}

void projected_view_go_to(ProjectedView *self, int place)
{
    if (self->steps && place != projected_view_place(self))
        open_at(self, place);
}

bool projected_view_step(ProjectedView *self, int direction)
{
    int place = projected_view_place(self);
    if (!self->steps || (direction < 0 && place <= self->page->view.step))
        return false;
    if (step_on_show(self) == AWAITED) {
        bool is_patient = g_get_monotonic_time() - self->opened < PATIENCE_MICROSECONDS;
        if (is_patient)
            open_at(self, place + direction);
        return is_patient;
    }
    g_autofree char *action = g_strconcat(UPSTAR_IS_STEPPER(self->steps) ? "work." : "steps.",
                                          direction > 0 ? "forward" : "back", NULL);
    gtk_widget_activate_action(self->steps, action, NULL);
    return projected_view_place(self) != place;
}

static GtkWidget *view_new(WindowContext *context, ViewKind view)
{
    if (view == VIEW_LATTICE)
        return lattice_view_new(context);
    if (view_is_numbers(view))
        return numbers_view_new(context);
    GtkWidget *widget =
        g_object_new(view == VIEW_WHY ? stepper_get_type() : tree_page_get_type(), NULL);
    if (view == VIEW_WHY)
        stepper_connect(UPSTAR_STEPPER(widget), context);
    else
        tree_page_connect(UPSTAR_TREE_PAGE(widget), context);
    return widget;
}

static void add_margin(ProjectedView *self)
{
    self->margin = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->margin, "hexpand", false,
                                "hscrollbar-policy", GTK_POLICY_NEVER, "focusable", false, NULL));
}

/* On a wide screen it is height that the diagram lacks. */
static void move_legend_to_margin(ProjectedView *self)
{
    g_autoptr(GtkWidget) legend = g_object_ref(descendant_of_type(self->view, LATTICE_TYPE_LEGEND));
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(legend)), legend);
    lattice_legend_set_upright(LATTICE_LEGEND(legend));
    gtk_widget_set_vexpand(legend, true);
    gtk_box_append(self->margin, legend);
    gtk_widget_add_css_class(GTK_WIDGET(self->margin), "findings");
}

GtkBox *projected_view_margin(ProjectedView *self)
{
    return self->margin;
}

ProjectedView *projected_view_new(WindowContext *context, const Page *page)
{
    const ViewState *state = &page->view;
    ProjectedView *self =
        g_object_new(projected_view_get_type(), "vexpand", true, "spacing", 16, NULL);
    self->page = page;
    self->opened = g_get_monotonic_time();
    self->view = view_new(context, state->kind);
    window_context_set_visible_view(context, self->view);
    hide_by_class(self->view, "not-projected");
    /* A number is named either directly or by its bounds. */
    hide_by_class(self->view,
                  state->bounds[LEFT] || state->bounds[RIGHT] ? "names-number" : "names-bounds");
    gtk_widget_set_hexpand(self->view, true);
    gtk_box_append(GTK_BOX(self), self->view);

    if (state->kind == VIEW_WHY) {
        self->steps = self->view;
        if (state->topic == WHY_THERMOGRAPH)
            stepper_set_sideways(UPSTAR_STEPPER(self->view));
    } else if (state->kind == VIEW_ARITHMETIC) {
        self->steps = descendant_of_type(self->view, number_table_view_get_type());
    } else if (view_is_numbers(state->kind)) {
        add_margin(self);
        gtk_box_append(self->margin, revealed_facts_new(context, NULL));
        gtk_widget_add_css_class(GTK_WIDGET(self->margin), "findings");
    } else if (state->kind == VIEW_LATTICE) {
        add_margin(self);
        move_legend_to_margin(self);
    }
    open_at(self, state->step);
    return self;
}

static void projected_view_class_init(G_GNUC_UNUSED ProjectedViewClass *class)
{
}
