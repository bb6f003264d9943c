/* Puts questions to the worker, one at a time. It is out of sight unless an answer is slow, when it
 * shows a spinner and Stop, or fails, when it says why.
 * The property "failure", for templates, heads the message when a limit is reached. */
#pragma once

#include "app/context.h"
#include "engine/jobs/analysis.h"

G_DECLARE_FINAL_TYPE(Inquiry, inquiry, UPSTAR, INQUIRY, GtkBox)

/* May steal from the findings. */
typedef void (*FindingsHandler)(Findings *findings, void *data);

/* Call once, before asking. */
void inquiry_connect(Inquiry *self, Context *context, FindingsHandler found, void *data);

/* Replaces any earlier question. The caller should clear the old answer at once: the next frame is
 * held back a moment, so that a quick answer takes its place with no blank in between. */
void inquiry_ask(Inquiry *self, const Question *question);

void inquiry_drop(Inquiry *self);
