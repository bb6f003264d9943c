/* Expressions that are typed, in the calculator or over the table. */
#pragma once

#include "engine/engine.h"
#include "surreal/surcomplex.h"

/* A line of the calculator, evaluated on the worker with the calculator's variables. */

/* A line that comes to a game is reported twice: first the game, which the side panel can start
 * on, then its value. Its variables are set by the first, even if the value is never found. */
typedef struct {
    Sum *sum;         /* NULL unless it is a game, and in the second report */
    Numeral *numeral; /* NULL unless it is a number that is no short game */
    char *note;       /* on second readings, or NULL */
    char **names;     /* of all the variables and functions defined; NULL in the second report */
    char *text;       /* the result in Unicode; NULL in the first of two */
    bool defines;     /* with the names: the line has set some of them */
    bool folded;      /* the text is a value with parts left out */
} Calculation;

void calculation_free(Calculation *calculation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Calculation, calculation_free)

/* With `forgets`, as for the first line of a notebook, every variable is forgotten before it. */
void calculation_request(Channel *channel, const char *line, bool forgets, double seconds);

/* From an expression to the parts that it puts on the table, and back. */

typedef struct {
    Sum *sum;
    char *note; /* names the second reading, if there was one; otherwise NULL */
} SumReading;

void sum_reading_free(SumReading *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SumReading, sum_reading_free)

/* One report, or an error with its column. The calculator's variables can be used. */
void read_sum_request(Channel *channel, const char *expression, double seconds);

/* Writes down the game trees of a table, which may take seconds, so that sum_text() need only copy.
 * No report. When it ends without error, sum_text_is_quick() holds. */
void write_ahead_request(Channel *channel, const Sum *sum);
