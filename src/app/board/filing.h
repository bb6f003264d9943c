/* The document behind the table: its file, the page that is on the board, and whether there is
 * work to save. It has no widgets.
 *
 * Signals:
 *   "changed" ()                           also after every change of the session
 *   "filed" (GFile *file)                  it has been opened or saved
 *   "failed" (const char *heading, const char *cause)   in opening a file or turning a page */
#pragma once

#include "app/board/session.h"
#include "document/page.h"

#define FILING_TYPE (filing_get_type())
G_DECLARE_FINAL_TYPE(Filing, filing, UPSTAR, FILING, GObject)

Filing *filing_new(Session *session);

/* NULL until the document has one. */
GFile *filing_file(Filing *self);

/* The file's name for people, or NULL. Free with g_free(). */
char *filing_name(Filing *self);

/* As it was last opened or saved. */
const Page *filing_page(Filing *self);
int filing_page_index(Filing *self);
int filing_page_count(Filing *self);

bool filing_is_unsaved(Filing *self);

/* Whether a page is being evaluated. Until that succeeds, the table stays as it was. */
bool filing_is_busy(Filing *self);

/* Begins a new document with the table as it stands. */
void filing_detach(Filing *self);

void filing_open(Filing *self, GFile *file);

/* Takes up a snapshot. The file may be NULL. */
void filing_resume(Filing *self, const Document *document, int page, GFile *file, bool unsaved);

/* By 1 or −1. The page that is left keeps its changes, and one with an error is passed over. */
void filing_turn_page(Filing *self, int direction);

/* The document as it would be saved now. */
Document *filing_snapshot(Filing *self, GError **error);

bool filing_save(Filing *self, GFile *file, GError **error);
