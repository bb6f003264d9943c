#include "document/reveal.h"

#include <glib.h>

static const char *const names[] = {"nothing", "winner", "values", "moves"};

const char *reveal_name(Reveal reveal)
{
    return names[reveal];
}

bool reveal_from_name(const char *name, Reveal *reveal)
{
    for (Reveal step = REVEAL_NOTHING; step <= REVEAL_MOVES; step++) {
        if (g_ascii_strcasecmp(name, names[step]) == 0) {
            *reveal = step;
            return true;
        }
    }
    return false;
}
