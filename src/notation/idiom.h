/* The idiom that a value is written in. It is the same in every format. Private to this folder. */
#pragma once

#include "notation/spelling.h"

typedef enum {
    IDIOM_LITERAL, /* 1↑∗, ↑² */
    IDIOM_MIRROR,  /* ±1, ±{0, ↑∗} */
    IDIOM_TINY,    /* 2⧾₁ */
    IDIOM_BRACES,
} IdiomKind;

typedef struct {
    IdiomKind kind;
    Literal literal; /* for a tiny, its number */
    Value subscript;
    bool is_miny;
} Idiom;

/* The first that fits. */
Idiom idiom_of(Store *store, Value g);

/* The values that are written inside g on one side; a mirror and a tiny have only Left's. They may
 * point into the idiom. */
Options idiom_parts(Store *store, Value g, const Idiom *idiom, Player player);
