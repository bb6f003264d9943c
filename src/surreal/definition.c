/* For x = head + r·ω^y, the options come from those of r and y:
 *   r·ω^y = {r^L·ω^y + n·ω^(y^L) | r^R·ω^y − n·ω^(y^L)}, and ω^y = {0, n·ω^(y^L) | ω^(y^R)/2^n}.
 * A side that faces away from the head is then made plainer, where that keeps the value. */
#include "surreal/definition.h"

/* The longest repeating block of binary digits for which a rational gets a geometric sequence. */
enum { MOST_PERIOD = 64 };

/* How far along a sequence its written terms may start. */
enum { LATEST_START = 1024 };

static bool define(Arena *arena, const Surreal *x, long start, DefiningSide sides[2]);

static bool is_sequence(DefiningSide side)
{
    return side.count > 1;
}

/* head + factor·side */
static DefiningSide transform(Arena *arena, const Surreal *head, const Surreal *factor,
                              DefiningSide side)
{
    for (size_t i = 0; i < side.count; i++)
        side.options[i] =
            surreal_add(arena, head, surreal_multiply(arena, factor, side.options[i]));
    return side;
}

/* What climbs past every ω^e, for e on the left side of an exponent, or sinks below it on the
 * right. */
static DefiningSide beyond_powers(Arena *arena, DefiningSide exponents, bool climbing, long start)
{
    if (exponents.count == 0)
        return (DefiningSide){{surreal_zero}, climbing};
    DefiningSide side = {.count = DEFINING_TERMS};
    for (int n = 0; n < DEFINING_TERMS; n++) {
        if (is_sequence(exponents))
            side.options[n] = surreal_monomial(arena, real_one, exponents.options[n]);
        else
            side.options[n] = surreal_monomial(arena,
                                               climbing ? real_from_fraction(arena, start + n, 1)
                                                        : real_shift(arena, real_one, -start - n),
                                               exponents.options[0]);
    }
    return side;
}

/* How many binary digits of r to pass over between one approximation and the next. */
static long stride_of(const Real *r)
{
    mpq_srcptr q = real_as_rational(r);
    if (q == NULL)
        return 1;
    mpz_t odd, power;
    mpz_init(odd);
    mpz_init_set_ui(power, 1);
    mpz_tdiv_q_2exp(odd, mpq_denref(q), mpz_scan1(mpq_denref(q), 0));
    long period = 0;
    do {
        mpz_mul_2exp(power, power, 1);
        mpz_mod(power, power, odd);
    } while (++period <= MOST_PERIOD && mpz_cmp_ui(power, 1) != 0);
    mpz_clears(odd, power, NULL);
    return period <= MOST_PERIOD ? period : 1;
}

static DefiningSide approximations(Arena *arena, const Real *r, bool from_above, long start)
{
    mpq_srcptr q = real_as_rational(r);
    long bits = q != NULL ? (long)mpz_scan1(mpq_denref(q), 0) : 0, stride = stride_of(r);
    bits += start * stride;
    DefiningSide side = {0};
    for (const Real *last = NULL; side.count < DEFINING_TERMS && budget_tick(arena->budget);
         bits += stride) {
        const Real *near = real_floor(arena, r, bits);
        if (from_above)
            near = real_add(arena, near, real_shift(arena, real_one, -bits));
        if (last == NULL || real_compare(arena, near, last) != 0)
            side.options[side.count++] = surreal_from_real(arena, near);
        last = near;
    }
    return side;
}

/* Returns false if the side follows no pattern. */
static bool side_to_cut(Arena *arena, DefiningSide side, int inward, const Cut **cut)
{
    Pattern pattern = {0};
    if (is_sequence(side) && !sequence_recognise(arena, side.options, side.count, &pattern))
        return false;
    *cut = is_sequence(side) ? formula_tendency(arena, pattern.formula).end
           : side.count == 1 ? cut_beside(arena, side.options[0], inward)
                             : NULL;
    return true;
}

/* Makes the right side of y stay below the exponent of the term before, which is an option too. */
static bool stay_below(Arena *arena, const Surreal *y, const Surreal *ceiling,
                       DefiningSide sides[2])
{
    const Cut *high;
    if (side_to_cut(arena, sides[1], -1, &high) &&
        (high == NULL || cut_place(arena, high, ceiling) < 0)) {
        sides[1] = (DefiningSide){{ceiling}, 1};
        return true;
    }
    DefiningSide later[2];
    for (long start = 1;
         is_sequence(sides[1]) && surreal_compare(arena, sides[1].options[0], ceiling) >= 0;
         start *= 2) {
        if (start > LATEST_START || !define(arena, y, start, later))
            return false;
        sides[1] = later[1];
    }
    return true;
}

/* For r > 0. `ceiling` is the exponent of the term before, or NULL. */
static bool define_term(Arena *arena, const Real *r, const Surreal *y, const Surreal *ceiling,
                        long start, DefiningSide sides[2])
{
    const Surreal *unit = surreal_monomial(arena, real_one, y);
    if (!real_is_dyadic(r)) {
        for (int i = 0; i < 2; i++)
            sides[i] =
                transform(arena, surreal_zero, unit, approximations(arena, r, i == 1, start));
        return true;
    }
    DefiningSide exponents[2];
    if (!define(arena, y, start, exponents))
        return false;
    DefiningSide lesser = beyond_powers(arena, exponents[0], true, start);
    long bits = (long)mpz_scan1(mpq_denref(real_as_rational(r)), 0);
    const Surreal *term = surreal_scale(arena, unit, r);
    const Surreal *step = surreal_scale(arena, unit, real_shift(arena, real_one, -bits));
    sides[0] =
        transform(arena, surreal_subtract(arena, term, step), surreal_from_int(arena, 1), lesser);
    if (bits > 0) {
        sides[1] =
            transform(arena, surreal_add(arena, term, step), surreal_from_int(arena, -1), lesser);
        return true;
    }
    if (ceiling != NULL && !stay_below(arena, y, ceiling, exponents))
        return false;
    sides[1] = beyond_powers(arena, exponents[1], false, start);
    return true;
}

static bool defines(Arena *arena, const DefiningSide sides[2], const Surreal *x)
{
    const Cut *low, *high;
    if (!side_to_cut(arena, sides[0], 1, &low) || !side_to_cut(arena, sides[1], -1, &high))
        return false;
    const Surreal *simplest = cut_simplest(arena, low, high);
    return simplest != NULL && surreal_compare(arena, simplest, x) == 0;
}

static bool define(Arena *arena, const Surreal *x, long start, DefiningSide sides[2])
{
    sides[0] = sides[1] = (DefiningSide){0};
    if (surreal_is_zero(x) || x->denominator != NULL || !budget_tick(arena->budget))
        return x->denominator == NULL;
    SurrealTerm last = x->terms[x->count - 1];
    const Surreal *head = surreal_slice(arena, x, 0, x->count - 1);
    int sign = real_sign(arena, last.coefficient), outer = sign > 0;
    DefiningSide own[2], plainer[2];
    if (!define_term(arena, sign > 0 ? last.coefficient : real_negate(arena, last.coefficient),
                     last.exponent, x->count > 1 ? x->terms[x->count - 2].exponent : NULL, start,
                     own))
        return false;
    sides[!outer] = transform(arena, head, surreal_from_int(arena, sign), own[0]);
    sides[outer] = transform(arena, head, surreal_from_int(arena, sign), own[1]);

    if (x->count > 1 && define(arena, head, start, plainer)) {
        plainer[!outer] = sides[!outer];
        if (defines(arena, plainer, x))
            sides[outer] = plainer[outer];
    }
    return true;
}

bool surreal_definition(Arena *arena, const Surreal *x, DefiningSide sides[2])
{
    return define(arena, x, 0, sides);
}
