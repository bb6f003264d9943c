/* A scrolling list of CatalogueRows. It heads their groups, marks the row that is open, and has
 * the worker read their pages for thumbnails, each when its row comes into sight.
 * It is one stop for Tab; the arrows move within it. */
#pragma once

#include "app/common/context.h"
#include "app/filing/filing.h"
#include "app/library/catalogue-row.h"

#define CATALOGUE_TYPE (catalogue_get_type())
G_DECLARE_FINAL_TYPE(Catalogue, catalogue, UPSTAR, CATALOGUE, AdwBin)

/* `name` is for screen readers. */
Catalogue *catalogue_new(Context *context, Filing *filing, const char *name);

void catalogue_append(Catalogue *self, CatalogueRow *row);

/* NULL past the last. */
CatalogueRow *catalogue_row_at(Catalogue *self, int index);

/* After rows have been shown or hidden: heads them afresh, and scrolls to the top. */
void catalogue_rewind(Catalogue *self);
