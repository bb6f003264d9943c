#include "app/laboratory/lab-card.h"

#include "app/canvas/figure-view.h"
#include "app/common/classes.h"
#include "app/common/labels.h"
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

static void lab_card_class_init(LabCardClass *class)
{
    g_type_ensure(UPSTAR_TYPE_FIGURE_VIEW);
    SET_TEMPLATE(class, "laboratory/lab-card.ui");
    BIND_CHILDREN(class, LabCard, thumbnail, label, remark);
    CLEAR_AFTER_DISPOSE(class, LabCard, sum, sum_unref);
    CLEAR_AFTER_DISPOSE(class, LabCard, name, g_free);
}

static void lab_card_init(LabCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
