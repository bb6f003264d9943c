/* The operators of the language, on data. Each writes a new reference to `result`. */
#pragma once

#include "lang/datum.h"

typedef bool (*Operator)(const Runtime *runtime, Datum a, Datum b, Datum *result);

/* Digits, with perhaps a point and an exponent, read exactly. */
bool datum_read_number(const Runtime *runtime, const char *text, Datum *result);

/* These three leave positions unvalued, as does a whole multiple. */
bool datum_negate(const Runtime *runtime, Datum a, Datum *result);
bool datum_add(const Runtime *runtime, Datum a, Datum b, Datum *result);
bool datum_subtract(const Runtime *runtime, Datum a, Datum b, Datum *result);

bool datum_multiply(const Runtime *runtime, Datum a, Datum b, Datum *result);
bool datum_divide(const Runtime *runtime, Datum a, Datum b, Datum *result);
/* With the sign of b. */
bool datum_remainder(const Runtime *runtime, Datum a, Datum b, Datum *result);
bool datum_power(const Runtime *runtime, Datum a, Datum b, Datum *result);

/* The integers from a to b, both included. */
bool datum_range(const Runtime *runtime, Datum a, Datum b, Datum *result);
