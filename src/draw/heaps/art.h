/* Counters, pins and the queen. */
#pragma once

#include "draw/figure/figure.h"

#define COUNTER_WIDTH 60.0
#define PIN_HEIGHT 72.0

/* Each ink is a player's, INK_EITHER or INK_NEUTRAL. */

/* A counter of a stack, seen from the side, around the middle of its rim. */
void heap_art_counter(Figure *figure, Point at, Ink ink);
/* What a stack stands on; `at` is under its lowest counter. */
void heap_art_plate(Figure *figure, Point at, Ink ink);

/* These stand on the origin. */
void heap_art_pin(Figure *figure, Ink ink);
void heap_art_bead(Figure *figure, Ink ink);

/* Three dots that stand for what is left out, spaced by `step`. */
void heap_art_ellipsis(Figure *figure, Point at, Point step);

/* She is green, since either player may move her. */
void heap_art_queen(Figure *figure, Point at);
