/* Goes through a derivation, a picture and a sentence at a time, and into those it rests on.
 *
 * Signal: "topics-found" (unsigned), with the WHY_BIT() of each topic that the subject has. */
#pragma once

#include "app/common/window-context.h"
#include "document/view-state.h"

G_DECLARE_FINAL_TYPE(Stepper, stepper, UPSTAR, STEPPER, GtkBox)

/* Call once. */
void stepper_connect(Stepper *self, WindowContext *context);

/* Puts the words beside the picture, for a wide space and a picture that needs its height. */
void stepper_set_sideways(Stepper *self);

/* Starts afresh. A NULL sum shows nothing, and stops all work. */
void stepper_show(Stepper *self, const Sum *sum, WhyTopic topic);

/* The same, at the step of a page of VIEW_WHY. */
void stepper_show_state(Stepper *self, const Sum *sum, const ViewState *state);

/* Fills a blank state with the step on show, and gives the game that it is about, which may be an
 * option of the first. NULL if no step is on show. */
const Sum *stepper_capture(Stepper *self, ViewState *state);
