/* A WorkNotice that puts questions to the worker, one at a time, and sees to its own buttons. */
#pragma once

#include "app/context.h"
#include "app/work-notice.h"
#include "engine/jobs/analysis.h"

G_DECLARE_FINAL_TYPE(Inquiry, inquiry, UPSTAR, INQUIRY, WorkNotice)

/* May steal from the findings. */
typedef void (*FindingsHandler)(Findings *findings, void *data);

/* Call once, before asking. */
void inquiry_connect(Inquiry *self, Context *context, FindingsHandler found, void *data);

/* Replaces any earlier question. The caller should clear the old answer at once: the next frame is
 * held back a moment, so that a quick answer takes its place with no blank in between. */
void inquiry_ask(Inquiry *self, const Question *question);

void inquiry_drop(Inquiry *self);
