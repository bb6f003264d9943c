/* The one table of functions. It feeds evaluation, completion, help and docs/functions.md.
 * It is constant, so any thread may read it. */
#pragma once

#include "base/error.h"

typedef struct Call Call;
typedef struct Datum Datum;

/* What a function needs to know of how its arguments were written; see lang/origin.h. */
typedef enum {
    FORMS_IGNORED,
    FORMS_PASSED_ON, /* its result may hold them */
    FORMS_PLAYED,    /* its result depends on them */
} FormUse;

typedef struct {
    const char *name;
    const char *aliases; /* other names, with spaces between them; may be NULL */
    /* As "G, t". It also fixes how many arguments there are: those after one that ends in "?" may
     * be left out too, and a last "…" allows any number. NULL for a constant. */
    const char *parameters;
    const char *help;    /* one sentence; pass it through _() */
    const char *example; /* a line that runs */
    /* See lang/call.h. NULL for the constructor of a ruleset. */
    bool (*evaluate)(Call *call, Datum *result);
    const char *group; /* pass it through _(). A table leaves this out; the look-ups fill it in */
    FormUse forms;
} Function;

/* Every function, constant and constructor, group by group, as an array of Function. */
GArray *functions_list(void);

/* Names and aliases match whatever their case and underscores. */
bool function_find(const char *name, Function *function);

/* As "cool(G, t)". Free with g_free(). */
char *function_signature(const Function *function);

/* The signature, the help and the example, on lines of their own. Free with g_free(). */
char *function_describe(const Function *function);

/* The names that begin as `prefix` does, sorted: those of the table and those in `more`, which
 * may be NULL. Free with g_strfreev(). */
char **functions_complete(const char *prefix, const char *const *more);

/* The name, from the same two places, that `name` is probably a slip for. May be NULL.
 * Free with g_free(). */
char *functions_nearest(const char *name, const char *const *more);

/* Says that nothing is called `name`, and offers the nearest. Free with g_free(). */
char *functions_explain_unknown(const char *name, const char *const *more);

/* The reference page, in Markdown. Free with g_free(). */
char *functions_reference(void);
