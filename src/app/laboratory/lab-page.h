/* What the pages of the laboratory share: a form above, one background job, and a bar below that
 * says how the job stands. A page asks its question when it is first seen, and again whenever
 * lab_page_refresh() is called. It has the actions "lab.run" and "lab.stop". */
#pragma once

#include "app/common/context.h"

#define LAB_TYPE_PAGE (lab_page_get_type())
G_DECLARE_DERIVABLE_TYPE(LabPage, lab_page, LAB, PAGE, GtkBox)

struct _LabPageClass {
    GtkBoxClass parent;
    /* Takes away the old answer, and submits the job. */
    void (*ask)(LabPage *self, Channel *channel, double seconds);
    /* Takes a report of that job. */
    void (*show)(LabPage *self, void *report);
};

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
