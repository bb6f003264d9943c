/* How each game is set on paper: its rules in black and white, and positions of a given size.
 *
 * A seed gives the same sheet in every release, so neither the sizes nor what `invent` does with
 * the dice may change. tests/test-worksheet.c holds a digest of each game's problems. */
#pragma once

#include "worksheet/dice.h"
#include "worksheet/order.h"

typedef struct Recipe Recipe;

/* NULL to be asked again. */
typedef Position *Inventor(const Recipe *recipe, int size, Difficulty difficulty, Dice *dice);

struct Recipe {
    const Ruleset *game;
    Inventor *invent;
    /* Where four bands of size begin, and where the last ends. A lone board at difficulty d is of
     * band d + 1, and each board of a pair of band d or just above it. */
    int bands[DIFFICULTY_COUNT + 2];
    /* The room that a position has: rows and columns; most heaps and most counters in one. */
    int height, width;
    int least_heaps;
    /* If set, smaller bands for questions that need a value, where that is far harder than a
     * winner. */
    int value_bands[DIFFICULTY_COUNT + 2];

    const char *rules; /* marked with N_() */
    Argument example[EXAMPLE_MOST_ARGUMENTS];
    int example_moves[2]; /* by Player: which of that player's moves is shown */
};

/* NULL for a game that is not on offer. */
const Recipe *recipe_of(const Ruleset *game);

Position *recipe_example(const Recipe *recipe, Move moves[2]);

/* In invent.c. Each says what its size counts. */
Inventor invent_region;    /* empty squares */
Inventor invent_clobber;   /* stones */
Inventor invent_konane;    /* stones */
Inventor invent_amazons;   /* open squares */
Inventor invent_nogo;      /* empty squares */
Inventor invent_pawns;     /* squares between opposed pawns */
Inventor invent_march;     /* squares */
Inventor invent_toppling;  /* dominoes */
Inventor invent_heaps;     /* counters */
Inventor invent_cake;      /* rows and columns */
Inventor invent_picture;   /* edges */
Inventor invent_colouring; /* vertices */

/* Equal for positions that differ only by turning, mirroring, reordering heaps, renaming vertices
 * or exchanging the players. A few others are also taken for alike, which does no harm. */
uint64_t position_likeness(const Position *position);
