/* Which rule writes a value. It is the same in every format. Private to this folder. */
#pragma once

#include "notation/spelling.h"

typedef enum {
    SHAPE_LITERAL, /* 1↑∗, ↑² */
    SHAPE_MIRROR,  /* ±1, ±{0, ↑∗} */
    SHAPE_TINY,    /* 2⧾₁ */
    SHAPE_BRACES,
} ShapeKind;

typedef struct {
    ShapeKind kind;
    Literal literal; /* for a tiny, its number */
    Value subscript;
    bool is_miny;
} Shape;

/* The first that fits. */
Shape shape_of(Store *store, Value g);

/* The values that are written inside g on one side; a mirror and a tiny have only Left's. They may
 * point into the shape. */
Options shape_parts(Store *store, Value g, const Shape *shape, Player player);
