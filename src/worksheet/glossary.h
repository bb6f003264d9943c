/* The families of values, and a line of rules for each, so that a sheet explains all that it asks.
 */
#pragma once

/* In the order of their lines, each of which relies only on those before it. */
typedef enum {
    FAMILY_FRACTION,
    FAMILY_NIMBER,
    FAMILY_NUMBER_STAR,
    FAMILY_UP,
    FAMILY_UP_STAR,
    FAMILY_UPS,
    FAMILY_SUM,
    FAMILY_SWITCH,
    FAMILY_BRACES,
    FAMILY_LONG_SWITCH,
    FAMILY_POWER,
    FAMILY_TINY,
    FAMILY_COUNT,
} ValueFamily;

/* A bit for each family that must be known to write this value, which is in Unicode. Whole numbers
 * and ∗ need none. */
unsigned glossary_families(const char *value);

/* How much a beginner has to learn for it: 0 for a whole number, a half, a quarter or ∗. */
int glossary_hardness(const char *value);

/* Static and translated. */
const char *glossary_line(ValueFamily family);
