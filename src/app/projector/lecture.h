/* Goes through a document a step at a time, and shows the slide of the page that it has reached.
 * A page is met at its own Reveal step, and is found as it was left on coming back. The old slide
 * stays until the new one is ready, and steps asked for meanwhile are taken then.
 *
 * Signals:
 *   "changed" ()   the page, or the state of its game
 *   "turned" ()    there is a new slide */
#pragma once

#include "app/projector/slide.h"

#define LECTURE_TYPE (lecture_get_type())
G_DECLARE_FINAL_TYPE(Lecture, lecture, UPSTAR, LECTURE, AdwBin)

/* Call once. */
void lecture_begin(Lecture *self, Context *context, const Document *document, int page);

int lecture_page(Lecture *self);
int lecture_page_count(Lecture *self);

/* NULL until the first is ready. */
Slide *lecture_slide(Lecture *self);

/* By 1 or −1: through the slide's steps, and then to the next page. */
void lecture_step(Lecture *self, int direction);

/* Straight to that page, or to the nearer end. */
void lecture_turn_to(Lecture *self, int page);

/* Takes back all that was played on this page. What is revealed stays so. */
void lecture_restore_page(Lecture *self);

/* Hides the notes of all pages, to leave more room for the board, or shows them again. */
void lecture_toggle_notes(Lecture *self);
