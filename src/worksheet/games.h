/* How each game is set on paper: its rules in black and white, and positions of a given size.
 *
 * A seed gives the same sheet in every release, so neither the sizes nor the random numbers that
 * `generate` takes may change. tests/test-worksheet.c holds a digest of each game's problems. */
#pragma once

#include "worksheet/options.h"
#include "worksheet/rng.h"

/* What leaves a position the same problem, besides exchanging the players. */
typedef enum {
    SYMMETRY_OF_SHAPE, /* turning or mirroring a grid, reordering heaps, renaming vertices */
    SYMMETRY_OF_SIDES, /* nothing: each player has an end, so a mirror exchanges the players */
    SYMMETRY_OF_FILES, /* reordering the columns, which are separate games */
} GameSymmetry;

typedef struct GameSpec GameSpec;

/* NULL to be asked again. */
typedef Position *Generator(const GameSpec *spec, int size, Difficulty difficulty, Rng *rng);

struct GameSpec {
    const Ruleset *game;
    Generator *generate;
    /* Where four bands of size begin, and where the last ends. A lone board at difficulty d is of
     * band d + 1, and each board of a pair of band d or just above it. */
    int bands[DIFFICULTY_COUNT + 2];
    /* The room that a position has: rows and columns; most heaps and most counters in one. */
    int height, width;
    int least_heaps;
    int least_part; /* the fewest counters in a heap, or empty squares in a strip, if not 1 */
    /* If set, smaller bands for questions that need a value, where that is far harder than a
     * winner. */
    int value_bands[DIFFICULTY_COUNT + 2];
    GameSymmetry symmetry;

    bool is_tall;      /* its diagrams need more height on the page */
    const char *rules; /* marked with N_() */
    Argument example[EXAMPLE_MOST_ARGUMENTS];
    int example_moves[2]; /* by Player: which of that player's moves is shown */
};

/* NULL for a game that is not on offer. */
const GameSpec *game_spec(const Ruleset *game);

Position *game_spec_example(const GameSpec *spec, Move moves[2]);

/* Equal for positions that differ only by their game's GameSymmetry or by exchanging the players. A
 * few others are also taken for the same, which does no harm. The game must be on offer. */
uint64_t symmetry_hash(const Position *position);
