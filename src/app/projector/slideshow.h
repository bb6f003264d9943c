/* Goes through a document a step at a time, and shows the slide of the page that it has reached.
 * A page is met at its own Reveal step, and is found as it was left on coming back. The old slide
 * stays until the new one is ready, and steps asked for meanwhile are taken then.
 *
 * Signals:
 *   "changed" ()   the page, or the state of its game
 *   "turned" ()    there is a new slide */
#pragma once

#include "app/projector/projected-board.h"

G_DECLARE_FINAL_TYPE(Slideshow, slideshow, UPSTAR, SLIDESHOW, AdwBin)

/* Call once. */
void slideshow_begin(Slideshow *self, WindowContext *context, const Document *document, int page);

int slideshow_page(Slideshow *self);
int slideshow_page_count(Slideshow *self);

/* The slide on show, or NULL until the first is ready; and its table, or NULL if it has none. */
GtkWidget *slideshow_slide(Slideshow *self);
ProjectedBoard *slideshow_board(Slideshow *self);

/* By 1 or −1: through the slide's steps, and then to the next page. */
void slideshow_step(Slideshow *self, int direction);

/* Straight to that page, or to the nearer end. */
void slideshow_turn_to(Slideshow *self, int page);

/* Takes back all that was played on this page. What is revealed stays so. */
void slideshow_restore_page(Slideshow *self);

/* Hides the notes of all pages, to leave more room for the board, or shows them again. */
void slideshow_toggle_notes(Slideshow *self);
