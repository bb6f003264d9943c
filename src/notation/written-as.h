/* The shorthand that a value is written in. It is the same in every format. Private to this folder.
 */
#pragma once

#include "notation/spelling.h"

typedef enum {
    WRITTEN_AS_LITERAL, /* 1↑∗, ↑² */
    WRITTEN_AS_MIRROR,  /* ±1, ±{0, ↑∗} */
    WRITTEN_AS_TINY,    /* 2⧾₁ */
    WRITTEN_AS_BRACES,
} WrittenKind;

typedef struct {
    WrittenKind kind;
    Literal literal; /* for a tiny, its number */
    Value subscript;
    bool is_miny;
} WrittenAs;

/* The first that fits. */
WrittenAs written_as(Store *store, Value g);

/* The values that are written inside g on one side; a mirror and a tiny have only Left's. They may
 * point into the shorthand. */
Options written_parts(Store *store, Value g, const WrittenAs *written, Player player);
