/* The groups that make up the table of functions, and what they are written with. To add one, write
 * its file in this folder, declare it here and list it in lang/functions.c. */
#pragma once

#include "base/i18n.h"
#include "lang/call.h"
#include "lang/list.h"

/* Each is ended by a row with no name. */
extern const Function value_functions[];
extern const Function temperature_functions[];
extern const Function small_functions[];
extern const Function nim_functions[];
extern const Function test_functions[];
extern const Function play_functions[];
extern const Function list_functions[];
extern const Function day_functions[];
extern const Function surreal_functions[];
extern const Function convention_functions[];
extern const Function survey_functions[];
extern const Function constant_functions[];

/* The interpreter must know this one, whose argument is evaluated without reducing its braces. */
bool function_form(Call *call, Datum *result);

/* The constant whose variant is an Outcome or a LoopyOutcome. */
bool function_outcome(Call *call, Datum *result);

/* birthday() of a number that is not dyadic. */
bool function_surreal_birthday(Call *call, Datum *result);
