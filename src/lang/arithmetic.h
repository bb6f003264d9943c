/* The operators of the language, on data. Each writes a new reference to `result`. */
#pragma once

#include "lang/datum.h"

typedef bool (*Operator)(const Bench *bench, Datum a, Datum b, Datum *result);

/* Digits, with perhaps a point and an exponent, read exactly. */
bool datum_read_number(const Bench *bench, const char *text, Datum *result);

/* These three leave positions unvalued, as does a whole multiple. */
bool datum_negate(const Bench *bench, Datum a, Datum *result);
bool datum_add(const Bench *bench, Datum a, Datum b, Datum *result);
bool datum_subtract(const Bench *bench, Datum a, Datum b, Datum *result);

bool datum_multiply(const Bench *bench, Datum a, Datum b, Datum *result);
bool datum_divide(const Bench *bench, Datum a, Datum b, Datum *result);
/* With the sign of b. */
bool datum_remainder(const Bench *bench, Datum a, Datum b, Datum *result);
bool datum_power(const Bench *bench, Datum a, Datum b, Datum *result);

/* The integers from a to b, both included. */
bool datum_range(const Bench *bench, Datum a, Datum b, Datum *result);
