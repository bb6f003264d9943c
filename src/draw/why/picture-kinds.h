/* One painter for each kind of picture. */
#pragma once

#include "draw/why/picture.h"

void paint_options(Figure *figure, const Picture *picture, double aspect);
void paint_line_of_play(Figure *figure, const Picture *picture, double aspect);
void paint_cards(Figure *figure, const Picture *picture, double aspect);
void paint_number_line(Figure *figure, const Picture *picture);
void paint_binary(Figure *figure, const Picture *picture);
void paint_text_table(Figure *figure, const Picture *picture);
void paint_marked_board(Figure *figure, const Picture *picture);

/* INK_NONE for what is plain. */
Ink emphasis_ink(Emphasis emphasis);
