#include "value/profile.h"

#define ALL_PROBES (2 * PROBE(PROBE_MOST_UPS, PROBE_NIMBERS - 1) - 1)
#define DOWN_PROBES (PROBE(0, 0) - 1)
#define UP_PROBES (ALL_PROBES & ~(PROBE(1, 0) - 1))

Ruling profile_leq_big(const Profile *g, const Profile *h)
{
    return profile_leq_by(g, h, dyadic_compare(g->stops[LEFT], h->stops[LEFT]),
                          dyadic_compare(g->stops[RIGHT], h->stops[RIGHT]),
                          dyadic_compare(g->stops[LEFT], h->stops[RIGHT]));
}

/* Whether ups·↑ + ∗nimber ≥ 0. */
static bool is_at_least_zero(int ups, int nimber)
{
    return ups >= 2 || (ups == 1 && nimber != 1) || (ups == 0 && nimber == 0);
}

/* Past these bounds, larger counts compare with every probe alike. */
static int clamp(Dyadic count, int bound)
{
    int64_t n;
    return dyadic_to_int(count, &n) ? (int)CLAMP(n, -bound, bound) : dyadic_sign(count) * bound;
}

Profile profile_of_nus(Nus nus)
{
    int ups = clamp(nus.ups, PROBE_MOST_UPS + 2), nimber = clamp(nus.nimber, PROBE_NIMBERS);
    Profile profile = {.stops = {nus.number, nus.number}};
    for (int k = -PROBE_MOST_UPS; k <= PROBE_MOST_UPS; k++) {
        for (int n = 0; n < PROBE_NIMBERS; n++) {
            profile.within[LEFT] |= is_at_least_zero(k - ups, n ^ nimber) ? PROBE(k, n) : 0;
            profile.within[RIGHT] |= is_at_least_zero(ups - k, n ^ nimber) ? PROBE(k, n) : 0;
        }
    }
    return profile;
}

static uint64_t add_star(uint64_t probes)
{
    const uint64_t even = 0x5555555555555555U;
    return (probes & even) << 1 | (probes >> 1 & even);
}

/* So far the profile counts only moves in G. When the stops are equal, moves in the probe count
 * too: ∗n has the lesser nimbers as options, k·↑∗n = {0 | (k−1)·↑∗(n xor 1)}, and ↑∗ = {0,
 * ∗ | 0}. */
static void allow_moves_in_probes(Profile *profile)
{
    uint64_t below = profile->within[LEFT], above = profile->within[RIGHT];
    for (int n = 1; n < PROBE_NIMBERS; n++) {
        uint64_t lesser = PROBE(0, n) - PROBE(0, 0);
        below &= above & lesser ? ~PROBE(0, n) : ALL_PROBES;
        above &= below & lesser ? ~PROBE(0, n) : ALL_PROBES;
    }
    above &= ~((below & PROBE(0, 0) ? UP_PROBES : 0) | (below & PROBE(0, 1) ? PROBE(1, 1) : 0));
    below &= ~((above & PROBE(0, 0) ? DOWN_PROBES : 0) | (above & PROBE(0, 1) ? PROBE(-1, 1) : 0));
    profile->within[LEFT] = below & ~(add_star(above) << PROBE_NIMBERS & UP_PROBES);
    profile->within[RIGHT] = above & ~(add_star(below) >> PROBE_NIMBERS & DOWN_PROBES);
}

/* The numbers x that no option on this side is as good as. */
static Bound bound_of(ProfileSide side)
{
    if (!side.any)
        return (Bound){BOUND_NONE, DYADIC_ZERO};
    return (Bound){side.reached & PROBE(0, 0) ? BOUND_OPEN : BOUND_CLOSED, side.stop};
}

bool profile_of_form(DyadicPool *pool, const ProfileSide sides[2], Profile *profile, Nus *nus)
{
    Bound low = bound_of(sides[LEFT]), high = bound_of(sides[RIGHT]);
    int order = sides[LEFT].any && sides[RIGHT].any ? dyadic_compare(low.at, high.at) : -1;
    if (order < 0 || (order == 0 && low.kind == BOUND_CLOSED && high.kind == BOUND_CLOSED)) {
        *nus = (Nus){.number = dyadic_simplest(pool, low, high)};
        return true;
    }

    *profile = (Profile){{low.at, high.at},
                         {ALL_PROBES & ~sides[LEFT].reached, ALL_PROBES & ~sides[RIGHT].reached}};
    if (order > 0)
        return false;
    allow_moves_in_probes(profile);
    uint64_t equal = profile->within[LEFT] & profile->within[RIGHT];
    if (equal == 0)
        return false;
    int bit = __builtin_ctzll(equal);
    *nus = (Nus){low.at, DYADIC_INT(bit / PROBE_NIMBERS - PROBE_MOST_UPS),
                 DYADIC_INT(bit % PROBE_NIMBERS)};
    return true;
}
