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
    g_autofree const Real **c = g_new(const Real *, rest.count);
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
    g_autofree const Real **c = g_new(const Real *, rest.count);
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
