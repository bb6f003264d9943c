/* What the laboratory's experiments share. Their games and lists are given as expressions, in
 * which the calculator's variables can be used. */
#pragma once

#include "engine/engine.h"

/* The most games that a report shows. */
#define EXPERIMENT_MOST_GAMES 240

/* A game, with what is to be said of it. */
typedef struct {
    Sum *sum;
    char *label, *remark;
} LabelledGame;

/* An array that owns its LabelledGames, and takes the fields of each that is added. */
GPtrArray *labelled_games_new(void);
void labelled_games_add(GPtrArray *specimens, LabelledGame specimen);

/* A value, folded to fit. Free with g_free(). */
char *specimen_label(Store *store, Value g);

static inline char outcome_letter(Outcome outcome)
{
    return "PLRN"[outcome];
}

/* Fails with an error, or if the budget halts. Sets *note only if it is still NULL. */
bool experiment_read_value(Job *job, const char *text, Value *value, char **note, GError **error);
