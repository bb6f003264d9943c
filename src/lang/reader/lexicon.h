/* Every way of writing each symbol: on keyboards, in books and PDFs, and in LaTeX. */
#pragma once

#include "lang/reader/token.h"

/* A token, with all its spellings. */
typedef struct {
    const char *text;
    TokenKind kind;
    int count;
    const char *meaning; /* the text of the token, for a name */
} Lexeme;

/* Remembers which rows of the table have each byte in them. It starts as zeros. */
typedef struct {
    uint64_t rows[256];
} SymbolIndex;

/* The longest symbol that `text`, not empty, begins with. Each of these gives NULL if there is
 * none. */
const Lexeme *lexeme_of_symbol(SymbolIndex *index, const char *text, size_t *length);

/* The LaTeX macro of this name, without its backslash. */
const Lexeme *lexeme_of_macro(const char *name, size_t length);

/* A reserved word, such as "for". */
const Lexeme *lexeme_of_keyword(const char *name, size_t length);

/* A word for a part of a literal, such as "star", in any case. A variable may hide one. */
const Lexeme *lexeme_of_part(const char *name, size_t length);

/* The counts of macros of TOKEN_NOTHING: what else disappears with them. */
enum {
    SWALLOWS_NOTHING,
    SWALLOWS_FULL_STOP,
    SWALLOWS_GROUP,
    SWALLOWS_LENGTH,
    HOLDS_GAME, /* its argument is a game, with or without braces; or its two are the sides */
};

/* The count of a macro for arrows or bars whose argument says how many. */
#define COUNT_FOLLOWS (-1)

/* If this macro of combgames.sty draws a board, reads its argument at *at and steps past it. Gives
 * the text of the board, and the constructor that takes it. Free with g_free(). Otherwise NULL. */
char *latex_board_read(const char *name, size_t length, const char **at, const char **constructor);
