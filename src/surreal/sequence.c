#include "surreal/sequence.h"

typedef struct {
    const Real *const *at;
    size_t count;
} Reals;

static const Real *difference(Arena *arena, Reals c, size_t i)
{
    return real_subtract(arena, c.at[i + 1], c.at[i]);
}

/* Whether the distances from `centre` shrink or grow by one positive ratio. */
static bool is_geometric_about(Arena *arena, Reals c, const Real *centre, const Real *ratio)
{
    for (size_t i = 0; i + 1 < c.count; i++) {
        const Real *expected = real_multiply(arena, ratio, real_subtract(arena, c.at[i], centre));
        if (real_compare(arena, real_subtract(arena, c.at[i + 1], centre), expected) != 0)
            return false;
    }
    return true;
}

static bool is_arithmetic(Arena *arena, Reals c)
{
    for (size_t i = 1; i + 1 < c.count; i++) {
        if (real_compare(arena, difference(arena, c, i), difference(arena, c, 0)) != 0)
            return false;
    }
    return true;
}

static bool is_harmonic_about(Arena *arena, Reals c, const Real *centre)
{
    g_autofree const Real **reciprocals = g_new(const Real *, c.count);
    for (size_t i = 0; i < c.count; i++) {
        const Real *distance = real_subtract(arena, c.at[i], centre);
        if (real_sign(arena, distance) != -real_sign(arena, difference(arena, c, 0)))
            return false;
        reciprocals[i] = real_divide(arena, real_one, distance);
    }
    return is_arithmetic(arena, (Reals){reciprocals, c.count});
}

/* Any three terms fit both laws about some centre. They are believed only if it is as plain as the
 * first term, as 1 is for 1/2, 3/4, 7/8. */
static bool is_credible(Reals c, const Real *centre)
{
    mpq_srcptr first = real_as_rational(c.at[0]), limit = real_as_rational(centre);
    return c.count > SEQUENCE_FEWEST_TERMS ||
           (first != NULL && limit != NULL &&
            mpz_divisible_p(mpq_denref(first), mpq_denref(limit)));
}

/* Whether each term adds a digit in base 1/ratio, as 0.3, 0.33, 0.333 do. */
static bool adds_digits(Arena *arena, Reals c, const Real *ratio)
{
    const Real *denominators[SEQUENCE_FEWEST_TERMS];
    for (size_t i = 0; i < SEQUENCE_FEWEST_TERMS; i++) {
        mpq_srcptr term = real_as_rational(c.at[SEQUENCE_FEWEST_TERMS - 1 - i]);
        if (term == NULL)
            return false;
        denominators[i] = real_from_mpz(arena, mpq_denref(term));
    }
    return is_geometric_about(arena, (Reals){denominators, SEQUENCE_FEWEST_TERMS}, real_zero,
                              ratio);
}

/* The terms are strictly monotonic. With first differences d and q·d, the centre of a geometric
 * law is c₀ + d/(1 − q), and that of a harmonic one c₀ + d(1 + q)/(1 − q). */
static bool find_law(Arena *arena, Reals c, Pattern *pattern)
{
    const Real *d = difference(arena, c, 0);
    if (is_arithmetic(arena, c)) {
        *pattern = (Pattern){.law = LAW_ARITHMETIC, .step = d};
        return true;
    }
    const Real *q = real_divide(arena, difference(arena, c, 1), d);
    int growth = real_compare(arena, q, real_one);
    if (growth == 0)
        return false;
    const Real *reach = real_divide(arena, d, real_subtract(arena, real_one, q));
    const Real *centre = real_add(arena, c.at[0], reach);
    const Real *harmonic_centre = real_add(arena, centre, real_multiply(arena, reach, q));
    bool geometric = is_geometric_about(arena, c, centre, q);
    bool harmonic = growth < 0 && is_harmonic_about(arena, c, harmonic_centre);

    bool tends_to_zero =
        (geometric && real_is_zero(centre)) || (harmonic && real_is_zero(harmonic_centre));
    geometric &=
        tends_to_zero ? real_is_zero(centre) : is_credible(c, centre) || adds_digits(arena, c, q);
    harmonic &= tends_to_zero ? real_is_zero(harmonic_centre) : is_credible(c, harmonic_centre);
    if (geometric == harmonic)
        return false;

    if (harmonic)
        *pattern = (Pattern){.law = LAW_HARMONIC, .limit = harmonic_centre};
    else
        *pattern = (Pattern){.law = real_is_zero(centre) ? LAW_GEOMETRIC : LAW_GEOMETRIC_STEPS,
                             .step = q,
                             .limit = growth < 0 ? centre : NULL};
    return true;
}

static bool read_pattern(Arena *arena, const Surreal *const *terms, size_t count, Pattern *pattern);

/* The terms are head + rests[i]. */
static bool read_coefficients(Arena *arena, const Surreal *head, const Surreal *const *rests,
                              size_t count, int direction, Pattern *pattern)
{
    const Surreal *y = NULL;
    for (size_t i = 0; i < count; i++) {
        if (!surreal_is_zero(rests[i]) &&
            (y == NULL || surreal_compare(arena, rests[i]->terms[0].exponent, y) > 0))
            y = rests[i]->terms[0].exponent;
    }
    if (y == NULL)
        return false;
    g_autofree const Real **c = g_new(const Real *, count);
    for (size_t i = 0; i < count; i++) {
        bool leads = !surreal_is_zero(rests[i]) &&
                     surreal_compare(arena, rests[i]->terms[0].exponent, y) == 0;
        c[i] = leads ? rests[i]->terms[0].coefficient : real_zero;
        if (i > 0 && real_compare(arena, c[i], c[i - 1]) != direction)
            return false;
    }
    if (!find_law(arena, (Reals){c, count}, pattern))
        return false;
    if (pattern->limit == NULL)
        pattern->end = cut_new(arena, head, direction, cut_beside(arena, y, 1));
    else
        pattern->end =
            cut_new(arena, surreal_add(arena, head, surreal_monomial(arena, pattern->limit, y)),
                    -direction, cut_beside(arena, y, -1));
    return true;
}

static bool read_exponents(Arena *arena, const Surreal *head, const Surreal *const *rests,
                           size_t count, Pattern *pattern)
{
    int sign = surreal_sign(arena, rests[0]);
    g_autofree const Surreal **exponents = g_new(const Surreal *, count);
    for (size_t i = 0; i < count; i++) {
        if (surreal_is_zero(rests[i]) || surreal_sign(arena, rests[i]) != sign)
            return false;
        exponents[i] = rests[i]->terms[0].exponent;
    }
    if (!read_pattern(arena, exponents, count, pattern) || pattern->end == NULL)
        return false;
    pattern->height++;
    pattern->end = cut_new(arena, head, sign, pattern->end);
    return true;
}

static size_t count_shared_terms(Arena *arena, const Surreal *const *terms, size_t count)
{
    for (size_t shared = 0;; shared++) {
        for (size_t i = 0; i < count; i++) {
            if (shared == terms[i]->count || budget_halted(arena->budget) ||
                surreal_compare(arena, surreal_slice(arena, terms[i], shared, 1),
                                surreal_slice(arena, terms[0], shared, 1)) != 0)
                return shared;
        }
    }
}

static bool read_pattern(Arena *arena, const Surreal *const *terms, size_t count, Pattern *pattern)
{
    if (count < SEQUENCE_FEWEST_TERMS || !budget_tick(arena->budget))
        return false;
    int direction = surreal_compare(arena, terms[1], terms[0]);
    for (size_t i = 0; i < count; i++) {
        if (terms[i]->denominator != NULL ||
            (i > 0 && surreal_compare(arena, terms[i], terms[i - 1]) != direction))
            return false;
    }
    *pattern = (Pattern){.law = LAW_CONSTANT};
    if (direction == 0)
        return true;

    size_t shared = count_shared_terms(arena, terms, count);
    const Surreal *head = surreal_slice(arena, terms[0], 0, shared);
    g_autofree const Surreal **rests = g_new(const Surreal *, count);
    for (size_t i = 0; i < count; i++)
        rests[i] = surreal_slice(arena, terms[i], shared, terms[i]->count);
    bool found = read_coefficients(arena, head, rests, count, direction, pattern) ||
                 read_exponents(arena, head, rests, count, pattern);
    pattern->direction = direction;
    return found;
}

bool sequence_recognise(Arena *arena, const Surreal *const *terms, size_t count, Pattern *pattern)
{
    /* A pattern that starts late must show itself over one term more. */
    for (size_t skipped = 0; skipped == 0 || skipped + SEQUENCE_FEWEST_TERMS < count; skipped++) {
        if (read_pattern(arena, terms + skipped, count - skipped, pattern)) {
            pattern->skipped = skipped;
            return true;
        }
    }
    return false;
}
