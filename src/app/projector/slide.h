/* One page on the projector: its title, its note, and its board or other view. Each slide works
 * things out afresh in a context of its own, so it can show nothing of another page, and nothing
 * done on it reaches the document.
 *
 * Signal: "changed" (), with the game on its board. */
#pragma once

#include "app/projector/projected-board.h"

#define SLIDE_TYPE (slide_get_type())
G_DECLARE_FINAL_TYPE(Slide, slide, UPSTAR, SLIDE, AdwBin)

/* The context must outlast the slide, and the page its last step. */
Slide *slide_new(WindowContext *context, const Document *document, int index, const Page *page);

/* For a page that is slow to open, or cannot be opened. */
Slide *slide_new_notice(const Document *document, int index, const char *notice);

void slide_show_note(Slide *self, bool shown);

/* A slide has steps: those of Reveal from the page's own onwards, or those of a derivation. The
 * direction is 1 or −1. Returns false, and does nothing, if there is no step that way. */
bool slide_step(Slide *self, int direction);

/* The step that it is at, to come back to. */
int slide_place(Slide *self);
void slide_go_to(Slide *self, int place);

/* NULL unless it shows a table. */
ProjectedBoard *slide_board(Slide *self);

/* A passing message, in plain text. */
void slide_say(Slide *self, const char *message);
