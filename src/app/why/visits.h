/* The derivations that the reader has opened, each from within the one before, and the buttons
 * that lead on from a step and back again. */
#pragma once

#include "engine/jobs/explanation.h"

#include <gtk/gtk.h>

typedef struct {
    WhyRequest *request;
    char *other;         /* as typed, or NULL */
    char *label;         /* of the link that led here */
    Explanation *answer; /* NULL until it arrives */
    unsigned step;
} Visit;

/* An array of Visit. */
GPtrArray *visits_new(void);

/* Copies its arguments. */
Visit *visits_push(GPtrArray *visits, const WhyRequest *request, const char *label);

/* NULL if there are none. */
Visit *visits_last(const GPtrArray *visits);

/* These give NULL if the last visit has no answer yet. */
const Derivation *visits_derivation(const GPtrArray *visits);
const WorkingStep *visits_step(const GPtrArray *visits);

/* What a click on a card of the present step does: a choice if it has one, or else its own
 * derivation. NULL for nothing. */
const StepLink *visits_card_link(const GPtrArray *visits, int card);

static inline const StepLink *step_link(const WorkingStep *step, unsigned index)
{
    return &g_array_index(step->links, StepLink, index);
}

/* Each replaces what its box holds. The buttons activate "work.return" with the index of a visit,
 * and "work.follow" and "work.play" with that of a link. */
void show_breadcrumbs(GtkBox *box, const GPtrArray *visits);
void show_step_links(GtkFlowBox *box, const WorkingStep *step);
