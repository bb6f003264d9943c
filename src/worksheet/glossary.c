#include "worksheet/glossary.h"

#include "base/i18n.h"

#include <glib.h>
#include <stdbool.h>

#define BIT(family) (1U << FAMILY_##family)

/* clang-format off */
/* A family is known by how it is written, since the writing is what a pupil has to produce. */
static const struct {
    const char *pattern;
    unsigned relies_on;
    const char *line;
} families[FAMILY_COUNT] = {
    [FAMILY_FRACTION] = {"/", 0,
        N_("Fractions: if Black’s best move leaves 0 and White’s leaves 1, the game is worth 1/2. "
           "Whenever Black’s leaves a smaller number than White’s, take the simplest number "
           "between them: the whole number nearest 0, or else a half, or else a quarter, and so "
           "on.")},
    [FAMILY_NIMBER] = {"∗[0-9]", 0,
        N_("Stars: if both players can move to the same values among 0, ∗, ∗2, ∗3, …, the game is "
           "worth the first of these that they cannot move to. With moves to 0 and ∗, it is ∗2.")},
    [FAMILY_NUMBER_STAR] = {"(?<![∗↑↓0-9])[0-9]+∗", 0,
        N_("A number and a star: if each player’s best move leaves 1, the game is worth 1∗, which "
           "is 1 + ∗. The same goes for any other number.")},
    [FAMILY_UP] = {"[↑↓⇑⇓]", 0,
        N_("Up and down: if Black’s best move leaves 0 and White’s leaves ∗, the game is worth ↑, "
           "a tiny lead for Black. If Black’s leaves ∗ and White’s leaves 0, it is worth ↓.")},
    [FAMILY_UP_STAR] = {"[↑↓]∗(?![0-9])", BIT(UP),
        N_("If Black can move to 0 or ∗, and White’s best move leaves 0, the game is worth ↑∗, "
           "which is ↑ + ∗. With the players exchanged, it is worth ↓∗.")},
    [FAMILY_UPS] = {"[⇑⇓]|[↑↓][0-9]", 0,
        N_("⇑ is ↑ + ↑, ↑3 is ↑ + ↑ + ↑, and so on. ⇓ and ↓3 are their opposites.")},
    [FAMILY_SUM] = {"[0-9][↑↓⇑⇓⧾⧿±]|[0-9↑↓]∗[0-9]|([⇑⇓²³⁴-⁹₀-₉)\\]]|[↑↓][0-9]+)∗",
        BIT(UP) | BIT(NIMBER),
        N_("Values that are written together are added: 1↑ is 1 + ↑, and ↑∗2 is ↑ + ∗2.")},
    [FAMILY_SWITCH] = {"±", 0,
        N_("Switches: if Black’s best move leaves 1 and White’s leaves −1, the game is worth ±1, "
           "and each would like to start. The same goes for any larger or smaller lead.")},
    [FAMILY_BRACES] = {"[{]", 0,
        N_("Braces: {a | b} is a game in which Black’s best move leaves a and White’s leaves b. "
           "If a player has several moves and none is best, all are listed, with commas.")},
    [FAMILY_LONG_SWITCH] = {"±(?![0-9])", BIT(BRACES),
        N_("For any values, ±a is short for {a | −a}, and ±(a, b) for {a, b | −a, −b}, where −a is "
           "a with the players exchanged.")},
    [FAMILY_POWER] = {"[↑↓][\\[¹²³⁴-⁹]", BIT(BRACES) | BIT(UP_STAR),
        N_("↑² is {0 | ↓∗}, and ↑[2] is ↑ + ↑². Next, ↑³ is {0 | ↓[2] + ∗}, and ↑[3] is ↑[2] + ↑³, "
           "and so on. Those with ↓ are their opposites.")},
    [FAMILY_TINY] = {"[⧾⧿]", BIT(BRACES),
        N_("Tiny and miny: ⧾₂ is {0 | {0 | −2}}, and ⧿₂ is {{2 | 0} | 0}. Any other lead for Black "
           "may stand in place of the 2, as in ⧾(1/2).")},
};
/* clang-format on */

static GRegex *const *patterns(void)
{
    static GRegex *compiled[FAMILY_COUNT];
    static gsize is_ready;
    if (g_once_init_enter(&is_ready)) {
        for (ValueFamily family = 0; family < FAMILY_COUNT; family++)
            compiled[family] = g_regex_new(families[family].pattern, 0, 0, NULL);
        g_once_init_leave(&is_ready, 1);
    }
    return compiled;
}

unsigned glossary_families(const char *value)
{
    unsigned found = 0;
    /* From the last, so that what a line relies on brings in what that relies on. */
    for (int family = FAMILY_COUNT - 1; family >= 0; family--)
        if (found >> family & 1 || g_regex_match(patterns()[family], value, 0, NULL))
            found |= 1U << family | families[family].relies_on;
    return found;
}

int glossary_hardness(const char *value)
{
    bool is_simple_fraction = g_str_has_suffix(value, "/2") || g_str_has_suffix(value, "/4");
    unsigned found = glossary_families(value);
    return found == BIT(FRACTION) && is_simple_fraction ? 0 : __builtin_popcount(found);
}

const char *glossary_line(ValueFamily family)
{
    return _(families[family].line);
}
