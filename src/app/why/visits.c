#include "app/why/visits.h"

#include "app/common/widgets.h"
#include "base/i18n.h"

static void visit_free(void *data)
{
    Visit *visit = data;
    why_request_free(visit->request);
    g_free(visit->other);
    g_free(visit->label);
    g_clear_pointer(&visit->answer, explanation_free);
    g_free(visit);
}

GPtrArray *visits_new(void)
{
    return g_ptr_array_new_with_free_func(visit_free);
}

Visit *visits_push(GPtrArray *visits, const WhyRequest *request, const char *label)
{
    Visit *visit = g_new(Visit, 1);
    *visit = (Visit){.request = why_request_copy(request), .label = g_strdup(label)};
    g_ptr_array_add(visits, visit);
    return visit;
}

Visit *visits_last(const GPtrArray *visits)
{
    return visits->len > 0 ? visits->pdata[visits->len - 1] : NULL;
}

const Derivation *visits_derivation(const GPtrArray *visits)
{
    const Visit *visit = visits_last(visits);
    return visit && visit->answer ? visit->answer->derivation : NULL;
}

const WorkingStep *visits_step(const GPtrArray *visits)
{
    const Derivation *derivation = visits_derivation(visits);
    return derivation ? derivation_step(derivation, visits_last(visits)->step) : NULL;
}

const StepLink *visits_card_link(const GPtrArray *visits, int card)
{
    const WorkingStep *step = visits_step(visits);
    const StepLink *found = NULL;
    for (unsigned i = 0; step && i < step->links->len; i++) {
        const StepLink *link = step_link(step, i);
        if (link->card == card && link->kind == LINK_CHOICE)
            return link;
        if (link->card == card && link->kind == LINK_OPTION)
            found = link;
    }
    return found;
}

/* Buttons */

/* Besides the first and the last. */
#define MOST_MIDDLE_CRUMBS 2

static GtkWidget *short_label(const char *text)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_widget_add_css_class(label, "maths");
    return label;
}

static GtkWidget *button_for(GtkWidget *child, const char *name, const char *action, unsigned index)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", child, "tooltip-text", name, "action-target",
                     g_variant_new_uint32(index), "action-name", action, NULL);
    widget_set_accessible_name(button, name);
    return button;
}

static const char *title_of(const Visit *visit)
{
    return visit->answer ? visit->answer->derivation->title.in[NOTATION_UNICODE] : visit->label;
}

void show_breadcrumbs(GtkBox *box, const GPtrArray *visits)
{
    box_remove_all(box);
    for (unsigned i = 0; i + 1 < visits->len; i++) {
        unsigned after = visits->len - 2 - i;
        if (i > 0 && after > MOST_MIDDLE_CRUMBS)
            continue;
        const char *title = title_of(visits->pdata[i]);
        g_autofree char *name = g_strdup_printf(_("Back to: %s"), title);
        GtkWidget *label = short_label(i > 0 && after == MOST_MIDDLE_CRUMBS ? "…" : title);
        gtk_label_set_max_width_chars(GTK_LABEL(label), 24);
        GtkWidget *crumb = button_for(label, name, "work.return", i);
        gtk_widget_add_css_class(crumb, "flat");
        gtk_box_append(box, crumb);
        gtk_box_append(box, gtk_label_new("›"));
    }
    if (visits->len > 0) {
        GtkWidget *title = short_label(title_of(visits_last(visits)));
        gtk_widget_add_css_class(title, "why-title");
        widget_set_accessible_name(title, _("Derivation"));
        gtk_box_append(box, title);
    }
}

/* A comparison has a second button, to play the difference. */
static GtkWidget *link_buttons(const StepLink *link, unsigned index)
{
    GtkWidget *group = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *button = button_for(short_label(link->label), link->label,
                                   link->request ? "work.follow" : "work.play", index);
    gtk_widget_add_css_class(group, "linked");
    gtk_widget_set_halign(group, GTK_ALIGN_CENTER);
    widget_set_css_class(button, "suggested-action", link->kind == LINK_CHOICE);
    gtk_box_append(GTK_BOX(group), button);
    if (link->request && link->board)
        gtk_box_append(GTK_BOX(group),
                       button_for(gtk_image_new_from_icon_name("upstar-board-symbolic"),
                                  _("Play the Difference on the Board"), "work.play", index));
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", group, "focusable", false, NULL);
}

void show_step_links(GtkFlowBox *box, const WorkingStep *step)
{
    for (GtkFlowBoxChild *child; (child = gtk_flow_box_get_child_at_index(box, 0));)
        gtk_flow_box_remove(box, GTK_WIDGET(child));
    unsigned count = 0;
    for (unsigned i = 0; step && i < step->links->len; i++) {
        const StepLink *link = step_link(step, i);
        if (link->kind != LINK_OPTION || link->card < 0) {
            gtk_flow_box_append(box, link_buttons(link, i));
            count++;
        }
    }
    gtk_flow_box_set_max_children_per_line(box, CLAMP(count, 1, 6));
    gtk_widget_set_visible(GTK_WIDGET(box), count > 0);
}
