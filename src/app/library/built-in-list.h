/* A scrolling list of CatalogueRows. It heads their groups, marks the row that is open, and has
 * the worker read their pages for thumbnails, each when its row comes into sight.
 * It is one stop for Tab; the arrows move within it. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"
#include "app/library/built-in-row.h"

#define BUILT_IN_LIST_TYPE (built_in_list_get_type())
G_DECLARE_FINAL_TYPE(BuiltInList, built_in_list, UPSTAR, BUILT_IN_LIST, AdwBin)

/* `name` is for screen readers. */
BuiltInList *built_in_list_new(WindowContext *context, Filing *filing, const char *name);

void built_in_list_append(BuiltInList *self, BuiltInRow *row);

/* NULL past the last. */
BuiltInRow *built_in_list_get_row(BuiltInList *self, int index);

/* After rows have been shown or hidden: heads them afresh, and scrolls to the top. */
void built_in_list_rewind(BuiltInList *self);
