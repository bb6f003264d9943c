/* What the pages of the laboratory share: a form above, one background job, and a bar below that
 * says how the job stands. A page asks its question when it is first seen, and again whenever
 * lab_tab_refresh() is called. It has the actions "lab.run" and "lab.stop". */
#pragma once

#include "app/common/window-context.h"

#define LAB_TYPE_TAB (lab_tab_get_type())
G_DECLARE_DERIVABLE_TYPE(LabTab, lab_tab, LAB, TAB, GtkBox)

struct _LabTabClass {
    GtkBoxClass parent;
    Group group; /* of the workspace, in which its set-up is kept */
    /* Takes away the old answer, and submits the job. */
    void (*ask)(LabTab *self, Channel *channel, double seconds);
    /* Takes a report of that job. */
    void (*show)(LabTab *self, void *report);
    /* For any set-up that lab_tab_keep() does not cover. Reading leaves alone what is missing. */
    void (*write)(LabTab *self, Workspace *workspace);
    void (*read)(LabTab *self, const Workspace *workspace);
};

/* Has an entry, a spin button or a drop-down kept in the workspace under a key. Call it before
 * lab_tab_connect(), in the order in which they are to be set. It takes the words, which are the
 * choices of a drop-down, and otherwise NULL. */
void lab_tab_keep(LabTab *self, const char *key, void *control, char **words);

/* Tells the workspace of any change in the set-up. */
void lab_tab_keep_set_up(LabTab *self);

/* Call once. */
void lab_tab_connect(LabTab *self, WindowContext *context);
WindowContext *lab_tab_context(LabTab *self);

void lab_tab_refresh(LabTab *self);

/* Warns that the form has been edited since the answer was asked for. */
void lab_tab_mark_stale(LabTab *self);

/* In the bar, as plain text. */
void lab_tab_say(LabTab *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void lab_tab_set_progress(LabTab *self, uint64_t done, uint64_t total);

/* A note on a second reading; it may be NULL. */
void lab_tab_note(LabTab *self, const char *note);

/* In the side panel; the sum may be NULL. */
void lab_tab_describe(LabTab *self, const Sum *sum, const char *caption);

/* A selected LabCard then fills the side panel, and one that is activated opens on the board. */
void lab_tab_follow_cards(LabTab *self, GtkFlowBox *cards);
