/* Goes through a derivation, a picture and a sentence at a time, and into those it rests on.
 *
 * Signal: "topics-found" (unsigned), with the WHY_BIT() of each topic that the subject has. */
#pragma once

#include "app/context.h"
#include "explain/inquiry.h"

G_DECLARE_FINAL_TYPE(Stepper, stepper, UPSTAR, STEPPER, GtkBox)

/* Call once. */
void stepper_connect(Stepper *self, Context *context);

/* Starts afresh. A NULL sum shows nothing, and stops all work. */
void stepper_show(Stepper *self, const Sum *sum, WhyTopic topic);
