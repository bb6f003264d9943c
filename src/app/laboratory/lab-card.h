/* A game among others in a flow box: a label, a remark under it, and perhaps its picture. */
#pragma once

#include "rules/sum.h"

#include <gtk/gtk.h>

#define LAB_TYPE_CARD (lab_card_get_type())
G_DECLARE_FINAL_TYPE(LabCard, lab_card, LAB, CARD, GtkFlowBoxChild)

/* The name is for screen readers, and heads the side panel. */
GtkWidget *lab_card_new(const Sum *sum, const char *name, const char *label, const char *remark);

/* That of the first part. */
void lab_card_show_thumbnail(LabCard *self);

const Sum *lab_card_sum(LabCard *self);
const char *lab_card_name(LabCard *self);

void lab_cards_clear(GtkFlowBox *cards);
