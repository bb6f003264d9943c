#include "app/laboratory/laboratory.h"

#include "app/common/actions.h"
#include "app/common/classes.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "app/laboratory/lab-tab.h"

struct _Laboratory {
    GtkBox parent;
    WindowContext *context;
    GtkStack *tabs;
    LatticeView *lattice;
    GActionMap *actions;

    /* The values to be highlighted once the diagram of their day is there. */
    int day;
    bool *members;
    char *name;
};

G_DEFINE_FINAL_TYPE(Laboratory, laboratory, GTK_TYPE_BOX)

static const struct {
    const char *name;
    GType (*type)(void);
    Group group;
} kinds[] = {
    {"table", lab_families_get_type, GROUP_FAMILIES},
    {"heaps", lab_periods_get_type, GROUP_PERIODS},
    {"exhibits", lab_exhibits_get_type, GROUP_EXHIBITS},
    {"census", lab_census_get_type, GROUP_CENSUS},
    {"company", lab_company_get_type, GROUP_COMPANY},
};

GtkWidget *laboratory_tab(Laboratory *self)
{
    return gtk_stack_get_visible_child(self->tabs);
}

/* A tab is made when it is first wanted, which keeps the window quick to open. */
static GtkWidget *add_tab(Laboratory *self, const char *name);

static void show_tab(GSimpleAction *action, GVariant *state, void *data)
{
    Laboratory *self = data;
    const char *name = g_variant_get_string(state, NULL);
    GtkWidget *tab = gtk_stack_get_child_by_name(self->tabs, name) ?: add_tab(self, name);
    if (tab == NULL)
        return;
    g_simple_action_set_state(action, state);
    stack_show_only(self->tabs, tab);
    window_context_set_visible_view(self->context, tab);
}

LatticeView *laboratory_show_diagram(Laboratory *self)
{
    g_action_change_state(g_action_map_lookup_action(self->actions, "tab"),
                          g_variant_new_string("diagram"));
    return self->lattice;
}

void laboratory_show_tab(Laboratory *self, Group group)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (kinds[i].group == group)
            g_action_change_state(g_action_map_lookup_action(self->actions, "tab"),
                                  g_variant_new_string(kinds[i].name));
}

static void forget_highlight(Laboratory *self)
{
    g_clear_pointer(&self->members, g_free);
    g_clear_pointer(&self->name, g_free);
}

static void highlight_if_ready(Laboratory *self)
{
    const DayChart *chart = lattice_view_chart(self->lattice);
    if (self->members == NULL || chart == NULL || day_number(chart->day) != self->day)
        return;
    lattice_view_highlight(self->lattice, self->members, self->name);
    forget_highlight(self);
}

static void show_on_diagram(Laboratory *self, int day, const GArray *members, const char *name)
{
    forget_highlight(self);
    laboratory_show_diagram(self);
    gtk_widget_activate_action(GTK_WIDGET(self->lattice), "lattice.day", "i", day);
    self->day = day;
    self->members = g_memdup2(members->data, members->len * sizeof(bool));
    self->name = g_strdup(name);
    highlight_if_ready(self);
}

static GtkWidget *add_tab(Laboratory *self, const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (!g_str_equal(name, kinds[i].name))
            continue;
        GtkWidget *tab = g_object_new(kinds[i].type(), NULL);
        lab_tab_connect(LAB_TAB(tab), self->context);
        if (LAB_IS_CENSUS(tab))
            g_signal_connect_swapped(tab, "show-on-diagram", G_CALLBACK(show_on_diagram), self);
        gtk_stack_add_named(self->tabs, tab, name);
        return tab;
    }
    return NULL;
}

GtkWidget *laboratory_new(WindowContext *context)
{
    Laboratory *self = g_object_new(laboratory_get_type(), NULL);
    self->context = g_object_ref(context);
    self->lattice = LATTICE_VIEW(lattice_view_new(context));
    gtk_stack_add_named(self->tabs, GTK_WIDGET(self->lattice), "diagram");
    CONNECT(self->lattice, "chart-changed", highlight_if_ready, self);
    return GTK_WIDGET(self);
}

static void laboratory_class_init(LaboratoryClass *class)
{
    SET_TEMPLATE(class, "laboratory/laboratory.ui");
    BIND_CHILDREN(class, Laboratory, tabs);
    CLEAR_BEFORE_DISPOSE(class, Laboratory, members, g_free);
    CLEAR_BEFORE_DISPOSE(class, Laboratory, name, g_free);
    CLEAR_BEFORE_DISPOSE(class, Laboratory, context, g_object_unref);
}

static void laboratory_init(Laboratory *self)
{
    static const GActionEntry action = {
        .name = "tab", .parameter_type = "s", .state = "'diagram'", .change_state = show_tab};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = widget_add_actions(GTK_WIDGET(self), "laboratory", &action, 1);
}
