#include "app/laboratory/lab-card.h"

#include "app/canvas/figure-view.h"
#include "app/common/labels.h"
#include "app/common/resource.h"
#include "app/common/widgets.h"
#include "draw/board/board.h"

struct _LabCard {
    GtkFlowBoxChild parent;
    UpstarFigureView *thumbnail;
    GtkLabel *label, *remark;
    Sum *sum;
    char *name;
};

G_DEFINE_FINAL_TYPE(LabCard, lab_card, GTK_TYPE_FLOW_BOX_CHILD)

GtkWidget *lab_card_new(const Sum *sum, const char *name, const char *label, const char *remark)
{
    LabCard *self = g_object_new(LAB_TYPE_CARD, NULL);
    self->sum = sum_ref(sum);
    self->name = g_strdup(name);
    label_set_text(self->label, label);
    gtk_label_set_text(self->remark, remark);
    widget_set_accessible_name(GTK_WIDGET(self), name);
    return GTK_WIDGET(self);
}

/* The bare board, since board_thumbnail() decorates an empty one with pieces. */
void lab_card_show_thumbnail(LabCard *self)
{
    upstar_figure_view_set_most_scale(self->thumbnail, 1);
    upstar_figure_view_set_figure(self->thumbnail, board_figure(self->sum->parts[0], NULL));
    gtk_widget_show(GTK_WIDGET(self->thumbnail));
    gtk_widget_remove_css_class(GTK_WIDGET(self->label), "maths");
}

const Sum *lab_card_sum(LabCard *self)
{
    return self->sum;
}

const char *lab_card_name(LabCard *self)
{
    return self->name;
}

void lab_cards_clear(GtkFlowBox *cards)
{
    for (GtkFlowBoxChild *card; (card = gtk_flow_box_get_child_at_index(cards, 0)) != NULL;)
        gtk_flow_box_remove(cards, GTK_WIDGET(card));
}

static void lab_card_finalize(GObject *object)
{
    LabCard *self = LAB_CARD(object);
    sum_unref(self->sum);
    g_free(self->name);
    G_OBJECT_CLASS(lab_card_parent_class)->finalize(object);
}

static void lab_card_class_init(LabCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = lab_card_finalize;
    g_type_ensure(UPSTAR_TYPE_FIGURE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("laboratory/lab-card.ui"));
    gtk_widget_class_bind_template_child(widget_class, LabCard, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, LabCard, label);
    gtk_widget_class_bind_template_child(widget_class, LabCard, remark);
}

static void lab_card_init(LabCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
