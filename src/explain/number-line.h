/* Exact numbers on a line, however large or close together they are. */
#pragma once

#include "explain/phrase.h"

/* A number line for the step's picture, from `least` to `most`. */
typedef struct {
    Script *script;
    Dyadic least, most;
} NumberLine;

/* Keeps the ticks in order, and does nothing if x has one. The caption may be NULL. */
void number_line_add(const NumberLine *line, Dyadic x, TickKind kind, Emphasis emphasis,
                     const char *caption);
