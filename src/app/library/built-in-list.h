/* A scrolling list of built-in pages. It heads their groups, marks the row that is open, and has
 * the worker read their pages for thumbnails, each when its row comes into sight.
 * It is one stop for Tab; the arrows move within it. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"
#include "app/library/built-in.h"
#include "document/page.h"

/* A row that opens a page of a built-in document: a thumbnail, a title, and words about it. */
G_DECLARE_FINAL_TYPE(BuiltInRow, built_in_row, UPSTAR, BUILT_IN_ROW, GtkListBoxRow)

/* All but the title may be NULL. */
typedef struct {
    const char *title;
    const char *detail; /* a few words under the title */
    const char *note;   /* a sentence or two, at the row's full width */
} RowWords;

/* `page` is DOCUMENT_HEAD for a row that stands for a whole lesson. Rows that follow one another
 * with the same `group`, which may be NULL, get it as their heading. */
BuiltInRow *built_in_row_new(BuiltIn *source, int page, const char *group);

BuiltIn *built_in_row_source(BuiltInRow *self);
int built_in_row_page(BuiltInRow *self);

void built_in_row_set_words(BuiltInRow *self, RowWords words);

/* The page that it opens, if that is not its own. */
void built_in_row_set_opened_page(BuiltInRow *self, int page);

/* A bar for a share strictly between 0 and 1, and a tick for 1. Say the same in the words. */
void built_in_row_set_progress(BuiltInRow *self, double share);

G_DECLARE_FINAL_TYPE(BuiltInList, built_in_list, UPSTAR, BUILT_IN_LIST, AdwBin)

/* `name` is for screen readers. */
BuiltInList *built_in_list_new(WindowContext *context, Filing *filing, const char *name);

void built_in_list_append(BuiltInList *self, BuiltInRow *row);

/* NULL past the last. */
BuiltInRow *built_in_list_get_row(BuiltInList *self, int index);

/* After rows have been shown or hidden: heads them afresh, and scrolls to the top. */
void built_in_list_rewind(BuiltInList *self);
