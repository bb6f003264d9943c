/* What the list of a sweep shares with its columns. */
#pragma once

#include "lang/sweep/loops.h"
#include "lang/sweep/sweep.h"
#include "survey/family.h"

/* A slice that never runs out, and so serves only to catch a refusal. */
#define ENDLESS (UINT64_MAX / 4)

typedef enum {
    COLUMN_POSITION,
    COLUMN_OF_VALUE, /* named, and the same for all rows of one value */
    COLUMN_NAMED,
    COLUMN_TYPED,
} ColumnKind;

typedef struct {
    ColumnKind kind;
    Syntax *syntax;
    GPtrArray *cells; /* by Value, those that are known, for a COLUMN_OF_VALUE */
} Column;

struct Sweep {
    Evaluation evaluation;
    GError *fault;
    Notation notation;
    Syntax *syntax;
    SweepLoops loops;
    Column columns[SWEEP_MOST_COLUMNS];
    int column_count;

    bool has_run_statements;
    size_t heavy_at;   /* in bytes, once the loops are open */
    size_t cell_bytes; /* of the cells that are known */
    BoardWalk *walk;   /* stands in for the innermost loop, when it can */

    uint64_t candidate;
    Local row, g;
    const Position *board; /* the row, if there is a walk */
    bool is_valued;
    Value value;
    GString *cell;
};

static inline bool sweep_conclude(Sweep *sweep, GError **error)
{
    return budget_conclude(sweep->evaluation.runtime.budget, &sweep->fault, error);
}

/* The same, at the end of an ENDLESS slice. A refusal leaves the budget running. */
static inline bool sweep_conclude_slice(Sweep *sweep, Slice slice, GError **error)
{
    Budget *budget = sweep->evaluation.runtime.budget;
    bool done = sweep_conclude(sweep, error);
    Halt halt = budget_end_slice(budget, slice);
    if (halt != HALT_NONE && halt != HALT_REFUSED)
        budget_give_up(budget, halt);
    return done;
}

static inline void sweep_enter_row_scope(Sweep *sweep)
{
    sweep->evaluation.locals = sweep->g.name != NULL ? &sweep->g : &sweep->row;
}

/* Keeps the notes of the line. NULL on failure. */
Syntax *sweep_read_line(Sweep *sweep, const char *line);

/* Call it once the loops are known. */
bool sweep_read_columns(Sweep *sweep, const char *const *columns);
