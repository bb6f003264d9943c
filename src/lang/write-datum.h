/* Data as text that reads back. */
#pragma once

#include "lang/datum.h"

/* A position prints as its value. A value too long or deep to read back, unless it is in a list,
 * has its shared parts named. NULL on failure. Free with g_free(). */
char *datum_write(const Runtime *runtime, Datum datum, Notation notation);

/* The expression that rebuilds it: as above, but positions stay positions. */
char *datum_write_expression(const Runtime *runtime, Datum datum, Notation notation);
