/* What has been revealed of a context's subject, in large type: who wins, then the value, with its
 * thermograph if it is hot. Each thing appears below the last, so nothing moves. */
#pragma once

#include "app/common/window-context.h"

G_DECLARE_FINAL_TYPE(RevealedFacts, revealed_facts, UPSTAR, REVEALED_FACTS, GtkBox)

/* With the value it shows how the subject stands to `compared`, an expression, unless that is NULL.
 */
GtkWidget *revealed_facts_new(WindowContext *context, const char *compared);
