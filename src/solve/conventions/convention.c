#include "solve/conventions/convention.h"

#include "base/i18n.h"

static const struct {
    const char *name, *title;
} conventions[CONVENTION_COUNT] = {
    [CONVENTION_NORMAL] = {"normal", N_("Normal play")},
    [CONVENTION_MISERE] = {"misere", N_("Misère play")},
    [CONVENTION_COIN] = {"coin", N_("Coin-flip play")},
    [CONVENTION_BIDDING] = {"bidding", N_("Bidding play")},
};

const char *convention_name(Convention convention)
{
    return conventions[convention].name;
}

bool convention_from_name(const char *name, Convention *convention)
{
    for (Convention each = 0; each < CONVENTION_COUNT; each++) {
        if (g_ascii_strcasecmp(name, conventions[each].name) == 0) {
            *convention = each;
            return true;
        }
    }
    return false;
}

const char *convention_title(Convention convention)
{
    return _(conventions[convention].title);
}
