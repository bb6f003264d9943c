/* Keeps a copy of the document in the user's state folder, a moment after each change, so that it
 * comes back if the program ends without being closed. */
#pragma once

#include "app/filing/filing.h"

typedef struct Recovery Recovery;

/* If a copy was left behind, has the filing take it up and says so. Both must outlive it. */
Recovery *recovery_new(Filing *filing, Session *session);

/* For a change that the filing does not hear of, such as another view. */
void recovery_update(Recovery *self);

/* Deletes the copy too: the window is being closed on purpose. */
void recovery_finish(Recovery *recovery);

void recovery_free(Recovery *recovery);
