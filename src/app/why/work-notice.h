/* Out of sight unless work is slow, when it shows a spinner and Stop, or fails, when it says why.
 * Its buttons activate "work.stop" and "work.again", which an ancestor provides. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(WorkNotice, work_notice, UPSTAR, WORK_NOTICE, AdwBin)

void work_notice_begin(WorkNotice *self);
/* The error is NULL if the work is done, or no longer wanted. */
void work_notice_end(WorkNotice *self, const GError *error);
void work_notice_stopped(WorkNotice *self);
