/* The order of games, and a total order on all data. */
#pragma once

#include "lang/datum.h"

/* How two games or numbers stand. Fails on other data. */
bool datum_relation(const Runtime *runtime, Datum a, Datum b, Relation *relation);

/* Whether `a relation b` holds, for a relation from TOKEN_EQUAL to TOKEN_IN. With a position on
 * either side it asks only who wins the difference, which may need no value. */
bool datum_relates(const Runtime *runtime, Datum a, TokenKind relation, Datum b, bool *holds);

/* Negative, zero or positive, in one fixed order. Games go by value, and numbers come first, in
 * numerical order. Zero if the budget halts. */
int datum_collate(const Runtime *runtime, Datum a, Datum b);
