/* What the parts of a Filing share: filing.c opens, turns and saves, filing-edit.c changes the
 * pages, and filing-slate.c watches the board. */
#pragma once

#include "app/filing/filing.h"

/* A page of a document, and where that came from. */
typedef struct {
    Document *document;
    int index;
    GFile *file;
    char *on_disk; /* the fingerprint of the file, or NULL */
    bool differs_from_file;
} Bookmark;

struct _Filing {
    GObject parent;
    Session *session;
    Channel *channel;
    Bookmark open;
    Page *page;
    unsigned visit;

    Bookmark wanted; /* its document is NULL unless a page is being evaluated */
    Sum *replacing;  /* the table that it is to replace */
    int direction;   /* in which to pass over a page with an error, or 0 */
    bool has_complained, is_another_document;

    GPtrArray *undone, *done; /* of Bookmark: the documents after and before this one */
    char *last_key;           /* what the last step changed, if the next may join it */
    int last_page;
    bool is_in_editor;

    History *settled; /* the last table that is known to be in a page */
    History *draft;   /* the last that was not, */
    int draft_page;   /* and where it was made */
    bool had_draft, awaits_draft;

    Channel *loans;
    Bookmark lent;
    Sum *lent_table;
};

void bookmark_clear(Bookmark *bookmark);

/* Takes references and copies of its own. */
void bookmark_set(Bookmark *bookmark, Bookmark value);

char *fingerprint_of(const Document *document);

void filing_announce(Filing *self);
void filing_complain(Filing *self, GFile *file, const GError *error);
void filing_stop_seeking(Filing *self);
void filing_forget_steps(Filing *self);

/* Takes the page, which is already on screen, as the present one. */
void filing_begin_visit(Filing *self, Page *page);

/* Reads a page of the open document. */
void filing_seek(Filing *self, int index, int direction);

/* After a page has begun, and after each change of the session. */
void filing_settle(Filing *self);
void filing_watch_draft(Filing *self);

void filing_forget_draft(Filing *self);

extern const Listener filing_loan_listener;
void filing_end_loan(Filing *self);

/* Whether the page is of the table that was borrowed, as it came. */
bool filing_is_lent(Filing *self, const Page *page);
