/* A WorkNotice that puts questions to the worker, one at a time, and sees to its own buttons. */
#pragma once

#include "app/common/window-context.h"
#include "app/common/work-notice.h"
#include "engine/jobs/analysis.h"

G_DECLARE_FINAL_TYPE(AnalysisNotice, analysis_notice, UPSTAR, ANALYSIS_NOTICE, WorkNotice)

/* May steal from the findings. */
typedef void (*FindingsHandler)(Findings *findings, void *data);

/* Call once, before asking. */
void analysis_notice_connect(AnalysisNotice *self, WindowContext *context, FindingsHandler found,
                             void *data);

/* Replaces any earlier question. The caller should clear the old answer at once: the next frame is
 * held back a moment, so that a quick answer takes its place with no blank in between. */
void analysis_notice_ask(AnalysisNotice *self, const AnalysisRequest *question);

void analysis_notice_drop(AnalysisNotice *self);
