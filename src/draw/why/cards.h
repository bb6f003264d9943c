/* Pictures made of small boards: options in braces, lines of play, and plain rows. */
#pragma once

#include "draw/why/picture.h"

void paint_options(Figure *figure, const Picture *picture, double aspect);
void paint_cards(Figure *figure, const Picture *picture, double aspect);

/* INK_NONE for what is plain. */
Ink emphasis_ink(Emphasis emphasis);
