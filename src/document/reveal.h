/* How much of the answer may be shown. Each step includes those before it. */
#pragma once

#include <stdbool.h>

typedef enum { REVEAL_NOTHING, REVEAL_WINNER, REVEAL_VALUES, REVEAL_MOVES } Reveal;

/* "nothing", "winner", "values" or "moves", as in documents and actions. */
const char *reveal_name(Reveal reveal);
bool reveal_from_name(const char *name, Reveal *reveal);
