/* How much of the answer may be shown. Each step includes those before it. */
#pragma once

typedef enum { REVEAL_NOTHING, REVEAL_WINNER, REVEAL_VALUES, REVEAL_MOVES } Reveal;
