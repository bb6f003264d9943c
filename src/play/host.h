/* What a game in play needs from the program that shows it. */
#pragma once

#include "engine/engine.h"
#include "play/observable.h"
#include "solve/opponent.h"

typedef struct {
    bool is_person[2]; /* by Player; the computer plays the other sides */
    Opponent opponent;
    double thinking_time; /* for one move, in seconds */
    double time_limit;    /* for any other job, as job_new() takes it */
    bool pauses;          /* before the computer moves, so that each move can be seen */
} Preferences;

typedef struct {
    Engine *engine;
    Signal *seats_changed; /* `is_person` or `opponent` has */
    Signal *stopped;       /* the user has stopped the work on the board's position */

    /* Each function is given the owner. A session holds a reference to it, which keeps the engine
     * and this structure alive. */
    void *owner;
    void *(*ref)(void *owner);
    void (*unref)(void *owner);
    Preferences (*preferences)(void *owner);
    void (*tell)(void *owner, const char *message); /* a passing message, in plain text */
} PlayHost;
