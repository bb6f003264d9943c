/* What has been revealed of a context's subject, in large type: who wins, then the value, with its
 * thermograph if it is hot. Each thing appears below the last, so nothing moves. */
#pragma once

#include "app/common/context.h"

#define REVELATION_TYPE (revelation_get_type())
G_DECLARE_FINAL_TYPE(Revelation, revelation, UPSTAR, REVELATION, GtkBox)

/* With the value it shows how the subject stands to `compared`, an expression, unless that is NULL.
 */
GtkWidget *revelation_new(Context *context, const char *compared);
