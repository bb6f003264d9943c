/* Finds the mathematics in a sentence written for people. It evaluates nothing. */
#pragma once

#include <glib.h>

typedef enum {
    /* A fraction, a negative number, braces, a value with a symbol, or whatever follows "worth".
     * Other whole numbers may be counting anything, and braces with a letter in them are a pattern.
     * Within a statement there are none. */
    MENTION_VALUE,
    MENTION_STATEMENT, /* a whole formula with a relation, as "↑ + ∗ = ↑∗"; G may stand in it */
    MENTION_OUTCOME,  /* an English phrase for one; the expression is L, R, N or P */
    MENTION_KEYBOARD, /* a value spelt with -, * or ^ */
} MentionKind;

typedef struct {
    MentionKind kind;
    char *expression;
} Mention;

/* The Mentions of a UTF-8 text, the outcomes last. */
GPtrArray *prose_mentions(const char *text);
