/* A row that opens a page of a built-in document: a thumbnail, a title, and words about it. */
#pragma once

#include "app/library/built-in.h"
#include "document/page.h"

#include <gtk/gtk.h>

#define CATALOGUE_ROW_TYPE (catalogue_row_get_type())
G_DECLARE_FINAL_TYPE(CatalogueRow, catalogue_row, UPSTAR, CATALOGUE_ROW, GtkListBoxRow)

/* All but the title may be NULL. */
typedef struct {
    const char *title;
    const char *detail; /* a few words under the title */
    const char *note;   /* a sentence or two, at the row's full width */
} RowWords;

/* `page` is DOCUMENT_HEAD for a row that stands for a whole lesson. Rows that follow one another
 * with the same `group`, which may be NULL, get it as their heading. */
CatalogueRow *catalogue_row_new(BuiltIn *source, int page, const char *group);

BuiltIn *catalogue_row_source(CatalogueRow *self);
int catalogue_row_page(CatalogueRow *self);
const char *catalogue_row_group(CatalogueRow *self);

void catalogue_row_set_words(CatalogueRow *self, RowWords words);

/* The page that it opens, if that is not its own. */
void catalogue_row_aim(CatalogueRow *self, int page);

/* A bar for a share strictly between 0 and 1, and a tick for 1. Say the same in the words. */
void catalogue_row_set_progress(CatalogueRow *self, double share);

/* Takes the page that the thumbnail is of. */
void catalogue_row_set_picture(CatalogueRow *self, Page *page);
