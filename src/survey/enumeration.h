/* The positions of a ruleset that are searched, size by size, for exhibits and for a census:
 * connected regions, single rows, stalks, paths or heaps. Sizes are as in survey/measures.h. */
#pragma once

#include "survey/family.h"

#define ENUMERATION_MOST_SIZE 250
#define ENUMERATION_MOST_POSITIONS 10000000

typedef struct Enumeration Enumeration;

/* NULL with an error for a ruleset whose rules have terms to be chosen, and for the game tree. */
const Enumeration *enumeration_of(const Ruleset *ruleset, GError **error);

const Ruleset *enumeration_ruleset(const Enumeration *enumeration);

/* Halts the budget, naming how many positions there are up to that size, if they are too many. */
bool enumeration_check(const Enumeration *enumeration, Budget *budget, int64_t largest);

/* As "rows of up to 8 squares", translated. Free with g_free(). */
char *enumeration_describe(const Enumeration *enumeration, int largest);

/* The positions of one size. */
typedef struct {
    const Enumeration *enumeration;
    int size;
    uint64_t count;
    Family *family;
} SizeClass;

/* The size must have passed enumeration_check(). It has no positions if the budget halts. */
SizeClass size_class_make(const Enumeration *enumeration, Budget *budget, int size);
void size_class_clear(SizeClass *size_class);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SizeClass, size_class_clear)

/* NULL for an arrangement that the rules forbid. */
Position *size_class_position(const SizeClass *size_class, uint64_t index);
