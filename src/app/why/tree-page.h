/* The game tree of a sum, literal or canonical, to be opened node by node. */
#pragma once

#include "app/common/window-context.h"
#include "document/view-state.h"

G_DECLARE_FINAL_TYPE(TreePage, tree_page, UPSTAR, TREE_PAGE, GtkBox)

/* Call once. */
void tree_page_connect(TreePage *self, WindowContext *context);

/* NULL shows nothing, and stops all work. */
void tree_page_show(TreePage *self, const Sum *sum);

/* The same, drawn and opened as on a page of VIEW_TREE; and the reverse, into a blank state. */
void tree_page_show_state(TreePage *self, const Sum *sum, const ViewState *state);
void tree_page_capture(TreePage *self, ViewState *state);
