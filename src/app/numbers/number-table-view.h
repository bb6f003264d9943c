/* Conway's recursive sum and product, a step at a time. It emits "step-changed". */
#pragma once

#include "app/common/window-context.h"
#include "document/view-state.h"
#include "engine/jobs/numbers.h"

G_DECLARE_FINAL_TYPE(NumberTableView, number_table_view, UPSTAR, NUMBER_TABLE_VIEW, GtkBox)

/* Call once. */
void number_table_view_connect(NumberTableView *self, WindowContext *context);

/* NULL if there is none. It lasts until the step changes. */
const NumberCell *number_table_view_step(NumberTableView *self);

/* The operands, the operation and the step. Capturing gives false if there is no table. */
void number_table_view_show_state(NumberTableView *self, const ViewState *state);
bool number_table_view_capture(NumberTableView *self, ViewState *state);
