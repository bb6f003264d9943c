/* A line of the calculator, evaluated on the worker with the calculator's variables. */
#pragma once

#include "engine/engine.h"
#include "surreal/surcomplex.h"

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

void calculation_request(Channel *channel, const char *line, double seconds);

/* The same for the first line of a notebook: every variable is forgotten before it. */
void calculation_request_afresh(Channel *channel, const char *line, double seconds);
