/* What the pages of the laboratory share: a form above, one background job, and a bar below that
 * says how the job stands. A page asks its question when it is first seen, and again whenever
 * lab_page_refresh() is called. It has the actions "lab.run" and "lab.stop". */
#pragma once

#include "app/common/context.h"

#define LAB_TYPE_PAGE (lab_page_get_type())
G_DECLARE_DERIVABLE_TYPE(LabPage, lab_page, LAB, PAGE, GtkBox)

struct _LabPageClass {
    GtkBoxClass parent;
    Group group; /* of the workspace, in which its set-up is kept */
    /* Takes away the old answer, and submits the job. */
    void (*ask)(LabPage *self, Channel *channel, double seconds);
    /* Takes a report of that job. */
    void (*show)(LabPage *self, void *report);
    /* For any set-up that lab_page_keep() does not cover. Reading leaves alone what is missing. */
    void (*write)(LabPage *self, Workspace *workspace);
    void (*read)(LabPage *self, const Workspace *workspace);
};

/* Has an entry, a spin button or a drop-down kept in the workspace under a key. Call it before
 * lab_page_connect(), in the order in which they are to be set. It takes the words, which are the
 * choices of a drop-down, and otherwise NULL. */
void lab_page_keep(LabPage *self, const char *key, void *control, char **words);

/* Tells the workspace of any change in the set-up. */
void lab_page_keep_set_up(LabPage *self);

/* Call once. */
void lab_page_connect(LabPage *self, Context *context);
Context *lab_page_context(LabPage *self);

void lab_page_refresh(LabPage *self);

/* Warns that the form has been edited since the answer was asked for. */
void lab_page_mark_stale(LabPage *self);

/* In the bar, as plain text. */
void lab_page_say(LabPage *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void lab_page_set_progress(LabPage *self, uint64_t done, uint64_t total);

/* A note on a second reading; it may be NULL. */
void lab_page_note(LabPage *self, const char *note);

/* In the side panel; the sum may be NULL. */
void lab_page_describe(LabPage *self, const Sum *sum, const char *caption);

/* A selected LabCard then fills the side panel, and one that is activated opens on the board. */
void lab_page_follow_cards(LabPage *self, GtkFlowBox *cards);
