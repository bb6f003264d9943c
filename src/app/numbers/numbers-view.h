/* The Numbers view: the tree of surreal numbers, their scales, and their arithmetic. */
#pragma once

#include "app/context.h"

G_DECLARE_FINAL_TYPE(NumbersView, numbers_view, UPSTAR, NUMBERS_VIEW, GtkBox)

GtkWidget *numbers_view_new(Context *context);
