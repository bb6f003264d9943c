/* The profile of a game: its stops, and how it compares with sixty probes set at each stop.
 *
 * The probes are k·↑ + ∗n for |k| ≤ 7 and n ≤ 3. Their options are probes too, so the profile of
 * any form follows from the profiles of its options in a few bit operations, before it is reduced.
 * Two profiles settle most comparisons, and every comparison with a number. */
#pragma once

#include "value/value.h"

typedef struct {
    Dyadic stops[2]; /* by Player */
    /* A bit for each probe p: at LEFT, whether G ≤ left stop + p; at RIGHT, G ≥ right stop + p. */
    uint64_t within[2];
} Profile;

enum { PROBE_MOST_UPS = 7, PROBE_NIMBERS = 4 };

#define PROBE(ups, nimber) ((uint64_t)1 << (PROBE_NIMBERS * ((ups) + PROBE_MOST_UPS) + (nimber)))

typedef enum { RULING_NO, RULING_YES, RULING_OPEN } Ruling;

/* Whether G ≤ H, from the order of three pairs of stops. */
static inline Ruling profile_leq_by(const Profile *g, const Profile *h, int lefts, int rights,
                                    int across)
{
    uint64_t refuting = (lefts == 0 ? h->within[LEFT] & ~g->within[LEFT] : 0) |
                        (rights == 0 ? g->within[RIGHT] & ~h->within[RIGHT] : 0);
    if ((lefts > 0) | (rights > 0) | (refuting != 0))
        return RULING_NO;
    if ((across < 0) | ((across == 0) & ((g->within[LEFT] & h->within[RIGHT]) != 0)))
        return RULING_YES;
    return RULING_OPEN;
}

Ruling profile_leq_big(const Profile *g, const Profile *h);

static inline Ruling profile_leq(const Profile *g, const Profile *h)
{
    int64_t g_left = g->stops[LEFT].word, g_right = g->stops[RIGHT].word;
    int64_t h_left = h->stops[LEFT].word, h_right = h->stops[RIGHT].word;
    if (!dyadic_is_small((Dyadic){g_left | g_right | h_left | h_right}))
        return profile_leq_big(g, h);
    if ((g_left > h_left) | (g_right > h_right))
        return RULING_NO;
    return profile_leq_by(g, h, -(g_left != h_left), -(g_right != h_right),
                          (g_left > h_right) - (g_left < h_right));
}

Profile profile_of_nus(Nus nus);

/* One player's options, as far as they bear on the profile. Start from zeros. */
typedef struct {
    bool any;
    Dyadic stop;
    uint64_t reached; /* the probes, set at that stop, that some option is at least as good as */
} ProfileSide;

static inline void profile_side_add(ProfileSide *side, Player player, const Profile *option)
{
    Player other = opponent_of(player);
    Dyadic stop = option->stops[other];
    if (side->any && dyadic_equal(stop, side->stop))
        side->reached |= option->within[other];
    else if (!side->any || dyadic_less(side->stop, stop) == (player == LEFT))
        *side = (ProfileSide){true, stop, option->within[other]};
}

/* If the form with these sides is a number, or a number plus a probe, sets *nus and returns true.
 * Otherwise sets *profile. */
bool profile_of_form(DyadicPool *pool, const ProfileSide sides[2], Profile *profile, Nus *nus);
