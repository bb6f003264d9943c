/* The side panel, which describes the context's subject. */
#pragma once

#include "app/common/context.h"

G_DECLARE_FINAL_TYPE(SidePanel, side_panel, UPSTAR, SIDE_PANEL, GtkBox)

GtkWidget *side_panel_new(Context *context);

/* The expression under Compare With, as typed; NULL if nothing is being compared. */
const char *side_panel_compared(SidePanel *self);
