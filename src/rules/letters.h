/* Reading and writing the letters of a board, a picture or a code. */
#pragma once

#include "rules/kit.h"

/* A place in a string. It passes over spaces, and reads each kind of dash as a hyphen and
 * full-width forms as plain ones. */
typedef struct {
    const char *rest;
    gunichar next; /* 0 at the end */
    int column;    /* of `next` */
    bool keeps_line_ends;
    bool after_space;
} Letters;

Letters letters_start(const char *text, bool keep_line_ends);
void letters_advance(Letters *letters);

/* Steps past the next character if it is this one. */
bool letters_accept(Letters *letters, gunichar character);

/* Fails with "Expected …", given as a whole sentence, at the next character. */
bool letters_expected(const Letters *letters, const char *sentence, GError **error);

/* Reads the letter of one of the ruleset's pieces, or of an empty place where it has those. */
bool letters_read_piece(Letters *letters, const Ruleset *ruleset, Piece *piece, GError **error);

static inline char letter_of(const Ruleset *ruleset, Piece piece)
{
    if (piece == PIECE_NONE)
        return '.';
    return piece >= PIECE_BLOCK ? '#' : ruleset->letters[piece - PIECE_LEFT];
}
