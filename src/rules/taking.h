/* Octal and subtraction games, in which a HeapRule says what may be taken from a heap. Such a game
 * gives its `terms` or its `code`, and TAKING_HOOKS supplies its text, moves and values. */
#pragma once

#include "rules/heaps.h"

/* The values of single heaps in octal and subtraction games, and the periods of those values.
 * What is found is kept in the store until it is compacted. */

/* How far values are worked out one by one, and how far a period is sought for a larger heap. */
#define HEAP_SEQUENCE_LONGEST (1 << 20)
#define HEAP_PERIOD_SEARCH 100000

/* `kind` is not TERMS_NONE. The terms are borrowed. */
typedef struct {
    HeapTerms kind;
    Counts terms[2];
} HeapRule;

/* The digits, or the subtraction set, that the player goes by. */
static inline Counts heap_rule_terms(const HeapRule *rule, Player player)
{
    return rule->terms[rule->kind == TERMS_TWO_SETS ? player : 0];
}

/* Returns false unless the position is of an octal or a subtraction game. */
bool heap_rule_of(const Position *position, HeapRule *rule);

/* Refuses a heap that is out of reach because no period is proved. */
Value heap_value(Store *store, const HeapRule *rule, int64_t size);

/* A heap of n + length has the value of a heap of n for all n ≥ start. Both are least. */
typedef struct {
    int64_t start, length;
} Period;

/* Seeks a proof of a period among the heaps up to `reach`, at most HEAP_SEQUENCE_LONGEST.
 * False means only that there is no proof yet. */
bool heap_period(Store *store, const HeapRule *rule, int64_t reach, Period *period);

/* Whether a period that holds among the first `count` heaps must hold for ever. */
bool heap_period_is_proved(const HeapRule *rule, Period period, int64_t count);

/* An octal digit is the sum of these: after the take, how many heaps may be left in its place. */
enum { LEAVES_NONE = 1, LEAVES_ONE = 2, LEAVES_TWO = 4 };

bool taking_each_move(const Position *position, Player player, MoveVisitor visit, void *data);
bool taking_allows(const Position *position, Player player, Move move);
bool taking_each_telling_move(const Position *position, Player player, Store *store, Value wanted,
                              MoveVisitor visit, void *data);
void taking_split(const Position *position, Sink *sink);

#define TAKING_HOOKS                                                                            \
    HEAPS_HOOKS, .each_move = taking_each_move, .allows = taking_allows, .split = taking_split, \
                 .each_telling_move = taking_each_telling_move, .regions = heaps_regions
