/* The values of the parts on the board and of their regions, as far as they are known and revealed.
 * They are looked up by position, so an old answer cannot be shown beside a new one. */
#pragma once

#include "play/session.h"

typedef struct Valuation Valuation;

typedef enum { PROGRESS_UNDER_WAY, PROGRESS_DONE, PROGRESS_TOO_LARGE, PROGRESS_STOPPED } Headway;

typedef struct {
    Headway progress;
    char *value;        /* NULL if it is not known */
    GPtrArray *regions; /* of strings, any of which may be NULL */
} Worth;

Valuation *valuation_new(Session *session);
Valuation *valuation_ref(Valuation *self);
void valuation_unref(Valuation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Valuation, valuation_unref)

Signal *valuation_changed(Valuation *self);

/* NULL if values are not revealed, or if the position is not on the board. */
const Worth *valuation_of(Valuation *self, const Position *part);
