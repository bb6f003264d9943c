/* The groups that make up the table of functions. To add one, write its file in lang/functions/,
 * declare it here and list it in lang/functions.c. */
#pragma once

#include "lang/functions.h"

/* A row of a group: name, aliases, parameters, help, example, evaluate. */
#define FUNCTION(...) FORM_FUNCTION(FORMS_IGNORED, __VA_ARGS__)

/* The same, with a FormUse first. */
#define FORM_FUNCTION(use, ...) \
    {                           \
        __VA_ARGS__, NULL, use  \
    }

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

/* As function_find(), but it knows no constructors and leaves `group` unset. */
const Function *function_table_find(const char *name);

bool function_takes(const Function *function, int argument_count);

/* The evaluator must know this one, whose argument is evaluated without reducing its braces. */
bool function_form(Call *call, Datum *result);

/* birthday() of a number that is not dyadic. */
bool function_surreal_birthday(Call *call, Datum *result);
