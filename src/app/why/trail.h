/* The derivations that the reader has opened, each from within the one before. */
#pragma once

#include "engine/jobs/explanation.h"

typedef struct {
    WhyRequest *request;
    char *other;         /* as typed, or NULL */
    char *label;         /* of the link that led here */
    Explanation *answer; /* NULL until it arrives */
    unsigned step;
} Visit;

/* An array of Visit. */
GPtrArray *trail_new(void);

/* Copies its arguments. */
Visit *trail_push(GPtrArray *trail, const WhyRequest *request, const char *label);

/* NULL if the trail is empty. */
Visit *trail_end(const GPtrArray *trail);

/* These give NULL if the last visit has no answer yet. */
const Derivation *trail_derivation(const GPtrArray *trail);
const WorkingStep *trail_step(const GPtrArray *trail);

/* What a click on a card of the present step does: a choice if it has one, or else its own
 * derivation. NULL for nothing. */
const StepLink *trail_card_link(const GPtrArray *trail, int card);

static inline const StepLink *step_link(const WorkingStep *step, unsigned index)
{
    return &g_array_index(step->links, StepLink, index);
}
