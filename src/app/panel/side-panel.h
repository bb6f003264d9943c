/* The side panel, which describes the context's subject. */
#pragma once

#include "app/common/window-context.h"

G_DECLARE_FINAL_TYPE(SidePanel, side_panel, UPSTAR, SIDE_PANEL, GtkBox)

GtkWidget *side_panel_new(WindowContext *context);

/* The expression under Compare With, as typed; NULL if nothing is being compared. */
const char *side_panel_compared(SidePanel *self);

/* The same with no variable of the calculator's, if its game is known. Free with g_free(). */
char *side_panel_compared_alone(SidePanel *self);

/* NULL closes Compare With. The focus stays where it is. */
void side_panel_set_compared(SidePanel *self, const char *expression);
