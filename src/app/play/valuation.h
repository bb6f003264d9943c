/* The values of the parts on the board and of their regions, as far as they are known and revealed.
 * They are looked up by position, so an old answer cannot be shown beside a new one.
 *
 * Signal: "changed" (). */
#pragma once

#include "app/play/session.h"

#define VALUATION_TYPE (valuation_get_type())
G_DECLARE_FINAL_TYPE(Valuation, valuation, UPSTAR, VALUATION, GObject)

typedef enum { PROGRESS_UNDER_WAY, PROGRESS_DONE, PROGRESS_TOO_LARGE, PROGRESS_STOPPED } Headway;

typedef struct {
    Headway progress;
    char *value;        /* NULL if it is not known */
    GPtrArray *regions; /* of strings, any of which may be NULL */
} Worth;

Valuation *valuation_new(Session *session);

/* NULL if values are not revealed, or if the position is not on the board. */
const Worth *valuation_of(Valuation *self, const Position *part);
