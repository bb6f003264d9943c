/* The side panel, which describes the context's subject. */
#pragma once

#include "app/context.h"

G_DECLARE_FINAL_TYPE(SidePanel, side_panel, UPSTAR, SIDE_PANEL, GtkBox)

GtkWidget *side_panel_new(Context *context);
