/* Out of sight unless work is slow, when it shows a spinner and Stop, or fails, when it says why.
 * Its buttons activate "work.stop" and "work.again", which it or an ancestor is to be given.
 * The property "failure", for templates, heads the message when a limit is reached. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_DERIVABLE_TYPE(WorkNotice, work_notice, UPSTAR, WORK_NOTICE, GtkBox)

struct _WorkNoticeClass {
    GtkBoxClass parent;
};

/* A spinner that is already showing stays, rather than blink at each stroke. */
void work_notice_begin(WorkNotice *self);

/* The error is NULL if the work is done, or no longer wanted. */
void work_notice_end(WorkNotice *self, const GError *error);

void work_notice_stopped(WorkNotice *self);

/* For Try Again: the spinner takes the place of the message at once. */
void work_notice_resume(WorkNotice *self);
