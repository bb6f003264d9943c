/* A list of things to free together, the last first. It starts as NULL. */
#pragma once

#include <glib.h>

typedef struct Owned Owned;

/* Takes the data and returns it. NULL is ignored. */
void *owned_add(Owned **list, void *data, GDestroyNotify free_data);
void owned_free(Owned *list);
