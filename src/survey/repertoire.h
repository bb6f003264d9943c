/* The positions of a ruleset that are searched, size by size, for exhibits and for a census:
 * connected regions, single rows, stalks, paths or heaps. Sizes are as in survey/measures.h. */
#pragma once

#include "survey/family.h"

#define REPERTOIRE_MOST_SIZE 250
#define REPERTOIRE_MOST_POSITIONS 10000000

typedef struct Repertoire Repertoire;

/* NULL with an error for a ruleset whose rules have terms to be chosen, and for the game tree. */
const Repertoire *repertoire_of(const Ruleset *ruleset, GError **error);

const Ruleset *repertoire_ruleset(const Repertoire *repertoire);

/* Halts the budget, naming how many positions there are up to that size, if they are too many. */
bool repertoire_check(const Repertoire *repertoire, Budget *budget, int64_t largest);

/* As "rows of up to 8 squares", translated. Free with g_free(). */
char *repertoire_describe(const Repertoire *repertoire, int largest);

/* The positions of one size. */
typedef struct {
    const Repertoire *repertoire;
    int size;
    uint64_t count;
    Family *family;
} Tier;

/* The size must have passed repertoire_check(). It has no positions if the budget halts. */
Tier tier_make(const Repertoire *repertoire, Budget *budget, int size);
void tier_clear(Tier *tier);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tier, tier_clear)

/* NULL for an arrangement that the rules forbid. */
Position *tier_position(const Tier *tier, uint64_t index);
