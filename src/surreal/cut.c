/* The simplest number is found a term at a time. Its next exponent is the simplest that the
 * interval meets. Its coefficient is either the simplest that lands inside, which ends it, or one
 * at an end of the interval, with more terms to come; whichever is born first wins. */
#include "surreal/cut.h"

#include "base/i18n.h"
#include "surreal/signs.h"

enum { MOST_SIMPLEST_TERMS = 300 };

const Cut *cut_new(Arena *arena, const Surreal *base, int side, const Cut *scale)
{
    return arena_copy(arena, &(Cut){base, side, scale}, sizeof(Cut));
}

/* Whether x is too large to be lost within the cut's scale. */
static bool stands_out(Arena *arena, const Cut *cut, const Surreal *x)
{
    return !surreal_is_zero(x) &&
           (cut->scale == NULL || cut_place(arena, cut->scale, x->terms[0].exponent) > 0);
}

int cut_place(Arena *arena, const Cut *cut, const Surreal *x)
{
    const Surreal *offset = surreal_subtract(arena, x, cut->base);
    return stands_out(arena, cut, offset) ? surreal_sign(arena, offset) : -cut->side;
}

/* ends[0] is the low cut and ends[1] the high one. */
typedef struct {
    const Cut *ends[2];
} Interval;

static int inward(int end)
{
    return end == 0 ? 1 : -1;
}

static bool clears(Arena *arena, Interval interval, int end, const Surreal *x)
{
    return interval.ends[end] == NULL || cut_place(arena, interval.ends[end], x) == inward(end);
}

static Interval mirror(Arena *arena, Interval interval)
{
    Interval image = {0};
    for (int end = 0; end < 2; end++) {
        const Cut *cut = interval.ends[1 - end];
        if (cut != NULL)
            image.ends[end] =
                cut_new(arena, surreal_negate(arena, cut->base), -cut->side, cut->scale);
    }
    return image;
}

/* The simplest leading exponent in a positive interval; NULL if it is empty. */
static const Surreal *simplest_exponent(Arena *arena, Interval interval)
{
    Interval exponents = {0};
    for (int end = 0; end < 2; end++) {
        const Cut *cut = interval.ends[end];
        if (cut == NULL)
            continue;
        if (stands_out(arena, cut, cut->base))
            exponents.ends[end] = cut_beside(arena, cut->base->terms[0].exponent, -inward(end));
        else if (cut->scale != NULL)
            exponents.ends[end] = cut->scale;
        else if (end == 1)
            return NULL;
    }
    return cut_simplest(arena, exponents.ends[0], exponents.ends[1]);
}

/* The real multiple of ω^y at which a cut lies; NULL if it is not of that size. */
static const Real *coefficient_at(Arena *arena, const Cut *cut, const Surreal *y)
{
    if (cut == NULL || !stands_out(arena, cut, cut->base) ||
        surreal_compare(arena, cut->base->terms[0].exponent, y) != 0)
        return NULL;
    return cut->base->terms[0].coefficient;
}

static const Real *next_multiple(Arena *arena, const Real *low, bool closed, long bits)
{
    const Real *floor = real_floor(arena, low, bits);
    if (closed && real_compare(arena, floor, low) == 0)
        return floor;
    return real_add(arena, floor, real_shift(arena, real_one, -bits));
}

static bool fits(Arena *arena, const Real *const ends[2], const bool closed[2], long bits)
{
    return ends[1] == NULL || budget_halted(arena->budget) ||
           real_compare(arena, next_multiple(arena, ends[0], closed[0], bits), ends[1]) < closed[1];
}

/* Between reals 0 ≤ low < high, where high may be NULL: the first on the coarsest
 * grid that fits. */
static const Real *simplest_real(Arena *arena, const Real *const ends[2], const bool closed[2])
{
    long coarse = -1, fine = 0;
    for (; !fits(arena, ends, closed, fine); fine = 2 * fine + 1)
        coarse = fine;
    while (fine - coarse > 1) {
        long middle = (coarse + fine) / 2;
        *(fits(arena, ends, closed, middle) ? &fine : &coarse) = middle;
    }
    return next_multiple(arena, ends[0], closed[0], fine);
}

/* What is fixed so far: the number is head + sign·(something in the interval). */
typedef struct {
    const Surreal *head;
    int sign;
} Prefix;

static const Surreal *advance(Arena *arena, Prefix prefix, const Surreal *term)
{
    return (prefix.sign > 0 ? surreal_add : surreal_subtract)(arena, prefix.head, term);
}

static const Surreal *complete(Arena *arena, Prefix prefix, Interval interval);

/* The simplest number of the interval whose next term is r·ω^y. */
static const Surreal *complete_after(Arena *arena, Prefix prefix, Interval interval, const Real *r,
                                     const Surreal *y)
{
    const Surreal *term = surreal_monomial(arena, r, y);
    Interval rest;
    for (int end = 0; end < 2; end++) {
        const Cut *cut = interval.ends[end];
        const Real *at = coefficient_at(arena, cut, y);
        if (cut != NULL && at != NULL && real_compare(arena, at, r) == 0)
            rest.ends[end] =
                cut_new(arena, surreal_subtract(arena, cut->base, term), cut->side, cut->scale);
        else
            rest.ends[end] = cut_new(arena, surreal_zero, -inward(end), cut_beside(arena, y, -1));
    }
    return complete(arena, (Prefix){advance(arena, prefix, term), prefix.sign}, rest);
}

static const Surreal *born_first(Arena *arena, const Surreal *x, const Surreal *y)
{
    if (y == NULL)
        return x;
    const Surreal *first = surreal_birthday(arena, x), *second = surreal_birthday(arena, y);
    if (first == NULL || second == NULL) {
        budget_reject(arena->budget, "%s",
                      _("The birthdays of the numbers between these are out of reach"));
        return x;
    }
    return surreal_compare(arena, first, second) <= 0 ? x : y;
}

/* After such a term, each sign of the coefficient is born in a day, sooner than
 * any further term. */
static bool is_minus_an_ordinal(Arena *arena, const Surreal *y)
{
    Signs signs;
    return surreal_signs(arena, y, &signs) &&
           (signs.count == 0 || (signs.count == 1 && signs.at[0].sign < 0));
}

static const Surreal *complete_positive(Arena *arena, Prefix prefix, Interval interval)
{
    const Surreal *y = simplest_exponent(arena, interval);
    if (y == NULL)
        return NULL;
    const Real *ends[2] = {coefficient_at(arena, interval.ends[0], y),
                           coefficient_at(arena, interval.ends[1], y)};
    int order = ends[0] != NULL && ends[1] != NULL ? real_compare(arena, ends[0], ends[1]) : -1;
    if (order >= 0)
        return order > 0 ? NULL : complete_after(arena, prefix, interval, ends[0], y);

    bool inside[2], met[2];
    for (int end = 0; end < 2; end++) {
        met[end] = ends[end] != NULL;
        inside[end] =
            met[end] && clears(arena, interval, end, surreal_monomial(arena, ends[end], y));
    }
    ends[0] = met[0] ? ends[0] : real_zero;
    const Real *landing = simplest_real(arena, ends, inside);
    const Real *edge = simplest_real(arena, ends, met);
    const Surreal *x = advance(arena, prefix, surreal_monomial(arena, landing, y));
    if (real_compare(arena, landing, edge) == 0 || is_minus_an_ordinal(arena, y))
        return x;
    for (int end = 0; end < 2; end++) {
        if (met[end] && !inside[end] && real_is_dyadic(ends[end]))
            x = born_first(arena, x, complete_after(arena, prefix, interval, ends[end], y));
    }
    return x;
}

static const Surreal *complete(Arena *arena, Prefix prefix, Interval interval)
{
    if (prefix.head->count > MOST_SIMPLEST_TERMS)
        budget_refuse(arena->budget, _("The simplest number here has more than %d terms"),
                      MOST_SIMPLEST_TERMS);
    if (!budget_tick(arena->budget))
        return surreal_zero;
    bool above_low = clears(arena, interval, 0, surreal_zero);
    bool below_high = clears(arena, interval, 1, surreal_zero);
    if (above_low == below_high)
        return above_low ? prefix.head : NULL;
    if (below_high)
        return complete_positive(arena, prefix, interval);
    return complete_positive(arena, (Prefix){prefix.head, -prefix.sign}, mirror(arena, interval));
}

const Surreal *cut_simplest(Arena *arena, const Cut *low, const Cut *high)
{
    return complete(arena, (Prefix){surreal_zero, 1}, (Interval){{low, high}});
}

const Cut *cut_furthest(Arena *arena, const Cut *a, const Cut *b, int side)
{
    if (a == NULL || b == NULL)
        return b;
    bool rising;
    if (a->scale == NULL && b->scale == NULL) {
        int order = surreal_compare(arena, a->base, b->base);
        rising = order != 0 ? order < 0 : a->side < b->side;
    } else if (a->scale == NULL || b->scale == NULL) {
        rising =
            a->scale == NULL ? cut_place(arena, b, a->base) < 0 : cut_place(arena, a, b->base) > 0;
    } else {
        rising = cut_simplest(arena, a, b) != NULL;
    }
    return rising == (side > 0) ? b : a;
}

size_t surreal_path(Arena *arena, const Surreal *x, const Surreal **path, size_t most)
{
    const Cut *low = NULL, *high = NULL;
    size_t count = 0;
    for (int side = 1; side != 0 && count < most; count++) {
        path[count] = cut_simplest(arena, low, high) ?: x;
        side = surreal_compare(arena, x, path[count]);
        *(side > 0 ? &low : &high) = cut_beside(arena, path[count], side > 0 ? 1 : -1);
    }
    return count;
}
