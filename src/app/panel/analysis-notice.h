/* A WorkNotice whose jobs are analyses. */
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

/* Replaces any earlier request. The caller should clear the old answer at once: the next frame is
 * held back a moment, so that a quick answer takes its place with no blank in between. */
void analysis_notice_ask(AnalysisNotice *self, const AnalysisRequest *request);

/* The same, about the context's subject. In a game it works only briefly. Once it has said that the
 * board is too large, it keeps saying so, and tries each new position quietly. */
void analysis_notice_ask_of_subject(AnalysisNotice *self, const AnalysisRequest *request);
