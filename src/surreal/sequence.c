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

/* Whether the steps are single binary digits, as those of 1, 1/2, 3/8 are. */
static bool steps_are_bits(Arena *arena, Reals c)
{
    for (size_t i = 0; i + 1 < c.count; i++) {
        const Real *step = difference(arena, c, i);
        if (!real_is_dyadic(step) || mpz_cmpabs_ui(mpq_numref(real_as_rational(step)), 1) != 0)
            return false;
    }
    return true;
}

/* The terms are strictly monotonic. With first differences d and q·d, the centre of a geometric
 * law is c₀ + d/(1 − q), and that of a harmonic one c₀ + d(1 + q)/(1 − q). */
static bool find_law(Arena *arena, Reals c, Law *law)
{
    const Real *d = difference(arena, c, 0);
    if (is_arithmetic(arena, c)) {
        *law = (Law){LAW_ARITHMETIC, d, real_zero};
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
    geometric &= tends_to_zero ? real_is_zero(centre)
                               : is_credible(c, centre) || adds_digits(arena, c, q) ||
                                     steps_are_bits(arena, c);
    harmonic &= tends_to_zero ? real_is_zero(harmonic_centre) : is_credible(c, harmonic_centre);
    if (geometric == harmonic)
        return false;

    *law = harmonic ? (Law){LAW_HARMONIC, real_zero, harmonic_centre}
                    : (Law){LAW_GEOMETRIC, q, centre};
    return true;
}

static const Formula *of_real(Arena *arena, const Real *r)
{
    return formula_constant(arena, surreal_from_real(arena, r));
}

/* The formula whose values at N = 0, 1, 2, … are these reals. NULL if they follow no law. */
static const Formula *read_reals(Arena *arena, Reals c, Pattern *pattern)
{
    int direction = real_compare(arena, c.at[1], c.at[0]);
    for (size_t i = 2; i < c.count; i++) {
        if (real_compare(arena, c.at[i], c.at[i - 1]) != direction)
            return NULL;
    }
    if (direction == 0)
        return of_real(arena, c.at[0]);
    Law law;
    if (!find_law(arena, c, &law))
        return NULL;
    if (pattern->law.kind == LAW_CONSTANT)
        pattern->law = law;

    const Real *start = real_subtract(arena, c.at[0], law.centre), *step = law.step;
    const Formula *distance;
    if (law.kind == LAW_GEOMETRIC) {
        const Formula *powers = formula_geometric(arena, surreal_from_real(arena, step));
        if (powers == NULL)
            return NULL;
        distance = formula_multiply(arena, of_real(arena, start), powers);
    } else {
        if (law.kind == LAW_HARMONIC) {
            start = real_divide(arena, real_one, start);
            step = real_subtract(
                arena, real_divide(arena, real_one, real_subtract(arena, c.at[1], law.centre)),
                start);
        }
        distance = formula_add(arena, of_real(arena, start),
                               formula_multiply(arena, of_real(arena, step), formula_index(arena)));
        if (law.kind == LAW_HARMONIC)
            distance = formula_divide(arena, of_real(arena, real_one), distance);
    }
    return formula_add(arena, of_real(arena, law.centre), distance);
}

/* What is still to be read of each term. */
typedef struct {
    const Surreal **at;
    size_t count;
} UnreadTerms;

static const Real *coefficient_of(Arena *arena, const Surreal *x, const Surreal *exponent)
{
    for (size_t i = 0; i < x->count; i++) {
        int order = surreal_compare(arena, x->terms[i].exponent, exponent);
        if (order <= 0)
            return order == 0 ? x->terms[i].coefficient : real_zero;
    }
    return real_zero;
}

static void take_away(Arena *arena, const Surreal **x, const Real *r, const Surreal *exponent)
{
    *x = surreal_subtract(arena, *x, surreal_monomial(arena, r, exponent));
}

/* Takes out the terms that all have, wherever they stand in each, and gives their sum. */
static const Surreal *take_shared(Arena *arena, UnreadTerms rest)
{
    const Surreal *first = rest.at[0];
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(SurrealTerm));
    for (size_t t = 0; t < first->count && budget_tick(arena->budget); t++) {
        SurrealTerm term = first->terms[t];
        size_t i = 1;
        while (i < rest.count &&
               real_compare(arena, term.coefficient,
                            coefficient_of(arena, rest.at[i], term.exponent)) == 0)
            i++;
        if (i == rest.count)
            g_array_append_val(terms, term);
    }
    const Surreal *shared = surreal_from_terms(arena, terms);
    for (size_t i = 0; i < rest.count; i++)
        rest.at[i] = surreal_subtract(arena, rest.at[i], shared);
    return shared;
}

/* NULL if nothing is left. */
static const Surreal *greatest_exponent(Arena *arena, UnreadTerms rest)
{
    const Surreal *y = NULL;
    for (size_t i = 0; i < rest.count; i++) {
        if (!surreal_is_zero(rest.at[i]) &&
            (y == NULL || surreal_compare(arena, rest.at[i]->terms[0].exponent, y) > 0))
            y = rest.at[i]->terms[0].exponent;
    }
    return y;
}

/* Takes out the multiples of ω^y, if their coefficients follow a law. */
static const Formula *take_power(Arena *arena, UnreadTerms rest, const Surreal *y, Pattern *pattern)
{
    g_autofree const Real **c = g_new0(const Real *, rest.count);
    for (size_t i = 0; i < rest.count; i++)
        c[i] = coefficient_of(arena, rest.at[i], y);
    const Formula *coefficient = read_reals(arena, (Reals){c, rest.count}, pattern);
    if (coefficient == NULL)
        return NULL;
    for (size_t i = 0; i < rest.count; i++)
        take_away(arena, &rest.at[i], c[i], y);
    return formula_multiply(arena, coefficient,
                            formula_omega_power(arena, formula_constant(arena, y)));
}

static const Formula *read_terms(Arena *arena, const Surreal *const *terms, size_t count,
                                 Pattern *pattern);

/* Takes out the first term of each, if their coefficients and their exponents follow patterns. */
static const Formula *take_first_terms(Arena *arena, UnreadTerms rest, Pattern *pattern)
{
    g_autofree const Real **c = g_new0(const Real *, rest.count);
    g_autofree const Surreal **y = g_new(const Surreal *, rest.count);
    for (size_t i = 0; i < rest.count; i++) {
        if (surreal_is_zero(rest.at[i]))
            return NULL;
        c[i] = rest.at[i]->terms[0].coefficient;
        y[i] = rest.at[i]->terms[0].exponent;
    }
    Pattern inner = {0};
    const Formula *exponent = read_terms(arena, y, rest.count, &inner);
    const Formula *coefficient = read_reals(arena, (Reals){c, rest.count}, pattern);
    if (exponent == NULL || inner.is_partial || coefficient == NULL)
        return NULL;
    for (size_t i = 0; i < rest.count; i++)
        take_away(arena, &rest.at[i], c[i], y[i]);
    return formula_multiply(arena, coefficient, formula_omega_power(arena, exponent));
}

static bool all_lead_with(Arena *arena, UnreadTerms rest, const Surreal *y)
{
    for (size_t i = 0; i < rest.count; i++) {
        if (!surreal_is_zero(rest.at[i]) &&
            surreal_compare(arena, rest.at[i]->terms[0].exponent, y) != 0)
            return false;
    }
    return true;
}

static const Formula *read_terms(Arena *arena, const Surreal *const *terms, size_t count,
                                 Pattern *pattern)
{
    for (size_t i = 0; i < count; i++) {
        if (terms[i]->denominator != NULL)
            return NULL;
    }
    g_autofree const Surreal **unread = g_memdup2(terms, count * sizeof *terms);
    UnreadTerms rest = {unread, count};
    const Formula *sum = formula_constant(arena, take_shared(arena, rest));
    bool only_coefficients_vary = true;
    for (int parts = 0; budget_tick(arena->budget); parts++) {
        const Surreal *y = greatest_exponent(arena, rest);
        if (y == NULL)
            return sum;
        const Formula *part = take_power(arena, rest, y, pattern);
        /* A fixed power of ω below a coefficient that rises or falls can change neither the order
         * of the sequence nor its end, so its own coefficient need follow no law. */
        if (part == NULL && parts > 0 && only_coefficients_vary && all_lead_with(arena, rest, y)) {
            pattern->is_partial = true;
            for (size_t i = 0; i < count; i++)
                take_away(arena, &unread[i], coefficient_of(arena, unread[i], y), y);
            continue;
        }
        only_coefficients_vary &= part != NULL;
        if (part == NULL && !pattern->is_partial)
            part = take_first_terms(arena, rest, pattern);
        if (part == NULL)
            return NULL;
        sum = formula_add(arena, sum, part);
    }
    return NULL;
}

bool sequence_recognise(Arena *arena, const Surreal *const *terms, size_t count, Pattern *pattern)
{
    /* A pattern that starts late must show itself over one term more. */
    for (size_t skipped = 0; count >= SEQUENCE_FEWEST_TERMS + skipped + (skipped > 0); skipped++) {
        *pattern = (Pattern){.skipped = skipped};
        pattern->formula = read_terms(arena, terms + skipped, count - skipped, pattern);
        if (pattern->formula != NULL)
            return true;
    }
    return false;
}

/* For x = head + r·ω^y, the options come from those of r and y:
 *   r·ω^y = {r^L·ω^y + n·ω^(y^L) | r^R·ω^y − n·ω^(y^L)}, and ω^y = {0, n·ω^(y^L) | ω^(y^R)/2^n}.
 * A side that faces away from the head is then made plainer, where that keeps the value. */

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
