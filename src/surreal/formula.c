#include "surreal/formula.h"

#include "base/i18n.h"
#include "surreal/power.h"

enum { MOST_POWER_OF_SUM = 100 };

/* coefficient · N^degree · base^N · ω^exponent */
typedef struct {
    const Real *coefficient, *degree, *base;
    const Formula *exponent;
} Monomial;

/* Unlike terms, none of them 0. Each outgrows the next. */
typedef struct {
    const Monomial *at;
    size_t count;
} Polynomial;

/* `below` has no terms for a divisor of 1, and otherwise at least two, the first positive. */
struct Formula {
    Polynomial above, below;
};

static const Formula zero;

static bool is_zero(const Formula *f)
{
    return f->above.count == 0;
}

static Polynomial polynomial_of(Arena *arena, Monomial term)
{
    const Monomial *copy = arena_copy(arena, &term, sizeof term);
    return (Polynomial){copy, copy != NULL && !real_is_zero(term.coefficient)};
}

static Polynomial polynomial_of_real(Arena *arena, const Real *r)
{
    return polynomial_of(arena, (Monomial){r, real_zero, real_one, &zero});
}

static Polynomial divisor(Arena *arena, const Formula *f)
{
    return f->below.count > 0 ? f->below : polynomial_of_real(arena, real_one);
}

static const Formula *formula_new(Arena *arena, Polynomial above, Polynomial below)
{
    return above.count == 0 ? &zero
                            : arena_copy(arena, &(Formula){above, below}, sizeof(Formula)) ?: &zero;
}

static const Formula *formula_of(Arena *arena, Monomial term)
{
    return formula_new(arena, polynomial_of(arena, term), (Polynomial){0});
}

/* Arithmetic */

static const Formula *subtract(Arena *arena, const Formula *f, const Formula *g)
{
    return f == g ? &zero : formula_add(arena, f, formula_negate(arena, g));
}

/* For all large N. */
static int eventual_sign(Arena *arena, const Formula *f)
{
    return is_zero(f) ? 0 : real_sign(arena, f->above.at[0].coefficient);
}

static int compare_exponents(Arena *arena, Monomial a, Monomial b)
{
    return eventual_sign(arena, subtract(arena, a.exponent, b.exponent));
}

static int compare_real_growth(Arena *arena, Monomial a, Monomial b)
{
    return real_compare(arena, a.base, b.base) ?: real_compare(arena, a.degree, b.degree);
}

static Polynomial polynomial_add(Arena *arena, Polynomial p, Polynomial q)
{
    if (p.count == 0 || q.count == 0)
        return p.count == 0 ? q : p;
    Monomial *sum = arena_alloc(arena, (p.count + q.count) * sizeof *sum);
    size_t i = 0, j = 0, count = 0;
    while ((i < p.count || j < q.count) && budget_tick(arena->budget)) {
        int order = i == p.count   ? -1
                    : j == q.count ? 1
                                   : compare_exponents(arena, p.at[i], q.at[j])
                                         ?: compare_real_growth(arena, p.at[i], q.at[j]);
        Monomial term = order >= 0 ? p.at[i++] : q.at[j++];
        if (order == 0)
            term.coefficient = real_add(arena, term.coefficient, q.at[j++].coefficient);
        if (!real_is_zero(term.coefficient))
            sum[count++] = term;
    }
    if (count > FORMULA_MOST_TERMS)
        budget_refuse(arena->budget, _("A formula in N may have at most %d terms, multiplied out"),
                      FORMULA_MOST_TERMS);
    return (Polynomial){sum, count};
}

static Polynomial polynomial_scale(Arena *arena, Polynomial p, Monomial factor)
{
    Monomial *product = p.count > 0 ? arena_alloc(arena, p.count * sizeof *product) : NULL;
    size_t count = 0;
    for (; count < p.count && budget_tick(arena->budget); count++) {
        Monomial term = p.at[count];
        product[count] = (Monomial){real_multiply(arena, term.coefficient, factor.coefficient),
                                    real_add(arena, term.degree, factor.degree),
                                    real_multiply(arena, term.base, factor.base),
                                    formula_add(arena, term.exponent, factor.exponent)};
    }
    return (Polynomial){product, count};
}

static Polynomial polynomial_multiply(Arena *arena, Polynomial p, Polynomial q)
{
    Polynomial product = {0};
    for (size_t i = 0; i < q.count; i++)
        product = polynomial_add(arena, product, polynomial_scale(arena, p, q.at[i]));
    return product;
}

/* Divides both by the first term of the divisor, which so becomes 1. */
static const Formula *quotient(Arena *arena, Polynomial above, Polynomial below)
{
    if (below.count == 0) {
        budget_reject(arena->budget, "%s", _("There is no dividing by zero"));
        return &zero;
    }
    Monomial first = below.at[0];
    Monomial inverse = {real_divide(arena, real_one, first.coefficient),
                        real_negate(arena, first.degree), real_divide(arena, real_one, first.base),
                        formula_negate(arena, first.exponent)};
    return formula_new(arena, polynomial_scale(arena, above, inverse),
                       below.count > 1 ? polynomial_scale(arena, below, inverse) : (Polynomial){0});
}

const Formula *formula_negate(Arena *arena, const Formula *f)
{
    if (is_zero(f))
        return f;
    Monomial minus_one = {real_negate(arena, real_one), real_zero, real_one, &zero};
    return formula_new(arena, polynomial_scale(arena, f->above, minus_one), f->below);
}

const Formula *formula_add(Arena *arena, const Formula *f, const Formula *g)
{
    if (is_zero(f) || is_zero(g))
        return is_zero(f) ? g : f;
    if (f->below.count == 0 && g->below.count == 0)
        return formula_new(arena, polynomial_add(arena, f->above, g->above), f->below);
    Polynomial p = divisor(arena, f), q = divisor(arena, g);
    return quotient(arena,
                    polynomial_add(arena, polynomial_multiply(arena, f->above, q),
                                   polynomial_multiply(arena, g->above, p)),
                    polynomial_multiply(arena, p, q));
}

const Formula *formula_multiply(Arena *arena, const Formula *f, const Formula *g)
{
    return quotient(arena, polynomial_multiply(arena, f->above, g->above),
                    polynomial_multiply(arena, divisor(arena, f), divisor(arena, g)));
}

const Formula *formula_divide(Arena *arena, const Formula *f, const Formula *g)
{
    return quotient(arena, polynomial_multiply(arena, f->above, divisor(arena, g)),
                    polynomial_multiply(arena, divisor(arena, f), g->above));
}

static Polynomial polynomial_of_terms(Arena *arena, const Surreal *x)
{
    Monomial *terms = x->count > 0 ? arena_alloc(arena, x->count * sizeof *terms) : NULL;
    size_t count = 0;
    for (; count < x->count && budget_tick(arena->budget); count++)
        terms[count] = (Monomial){x->terms[count].coefficient, real_zero, real_one,
                                  formula_constant(arena, x->terms[count].exponent)};
    return (Polynomial){terms, count};
}

const Formula *formula_constant(Arena *arena, const Surreal *x)
{
    Polynomial above = polynomial_of_terms(arena, x);
    return x->denominator == NULL
               ? formula_new(arena, above, (Polynomial){0})
               : quotient(arena, above, polynomial_of_terms(arena, x->denominator));
}

const Formula *formula_index(Arena *arena)
{
    return formula_of(arena, (Monomial){real_one, real_one, real_one, &zero});
}

const Formula *formula_omega_power(Arena *arena, const Formula *exponent)
{
    return formula_of(arena, (Monomial){real_one, real_zero, real_one, exponent});
}

const Formula *formula_geometric(Arena *arena, const Surreal *ratio)
{
    if (ratio->count != 1 || ratio->denominator != NULL || surreal_sign(arena, ratio) < 0)
        return NULL;
    SurrealTerm term = ratio->terms[0];
    const Formula *exponent =
        formula_multiply(arena, formula_constant(arena, term.exponent), formula_index(arena));
    return formula_of(arena, (Monomial){real_one, real_zero, term.coefficient, exponent});
}

/* Values */

static bool has_constant_size(Monomial term)
{
    return real_is_zero(term.degree) && real_is_one(term.base);
}

static bool is_constant(const Formula *f);

static bool polynomial_is_constant(Polynomial p)
{
    for (size_t i = 0; i < p.count; i++)
        if (!has_constant_size(p.at[i]) || !is_constant(p.at[i].exponent))
            return false;
    return true;
}

/* Whether it is written with no N. */
static bool is_constant(const Formula *f)
{
    return polynomial_is_constant(f->above) && polynomial_is_constant(f->below);
}

/* n^degree · base^n. If n is 0, the degree is not negative. */
static const Real *size_at(Arena *arena, const Real *degree, const Real *base, int n)
{
    const Real *index = real_from_fraction(arena, n, 1);
    if (n == 0 && !real_is_zero(degree))
        return real_zero;
    const Real *power = real_is_zero(degree) ? real_one : real_power(arena, index, degree);
    const Real *growth = real_is_one(base) ? base : real_power(arena, base, index);
    return real_multiply(arena, power ?: real_one, growth ?: real_one);
}

static const Surreal *polynomial_at(Arena *arena, Polynomial p, int n)
{
    const Surreal *sum = surreal_zero;
    for (size_t i = 0; i < p.count && budget_tick(arena->budget); i++) {
        Monomial term = p.at[i];
        const Real *r =
            real_multiply(arena, term.coefficient, size_at(arena, term.degree, term.base, n));
        sum = surreal_add(arena, sum,
                          surreal_monomial(arena, r, formula_at(arena, term.exponent, n)));
    }
    return sum;
}

const Surreal *formula_at(Arena *arena, const Formula *f, int n)
{
    const Surreal *above = polynomial_at(arena, f->above, n);
    return f->below.count == 0 ? above
                               : surreal_divide(arena, above, polynomial_at(arena, f->below, n));
}

bool formula_as_linear(Arena *arena, const Formula *f, const Surreal **first, const Surreal **step)
{
    for (size_t i = 0; i < f->above.count; i++) {
        Monomial term = f->above.at[i];
        if (!(real_is_zero(term.degree) || real_is_one(term.degree)) || !real_is_one(term.base) ||
            !is_constant(term.exponent))
            return false;
    }
    if (!polynomial_is_constant(f->below))
        return false;
    *first = formula_at(arena, f, 0);
    *step = surreal_subtract(arena, formula_at(arena, f, 1), *first);
    return true;
}

/* Powers */

static const Formula *whole_power(Arena *arena, const Formula *f, int n)
{
    const Formula *one = formula_omega_power(arena, &zero), *power = one;
    for (int i = 0; i < ABS(n) && !budget_halted(arena->budget); i++)
        power = formula_multiply(arena, power, f);
    return n < 0 ? formula_divide(arena, one, power) : power;
}

static const Formula *term_power(Arena *arena, Monomial term, const Real *y)
{
    bool is_negative = real_sign(arena, term.coefficient) < 0;
    if (is_negative && !real_is_integer(y))
        return NULL;
    SurrealResult r = surreal_power(arena, surreal_from_real(arena, term.coefficient),
                                    surreal_from_real(arena, y));
    Monomial power = {r.kind == RESULT_EXACT ? surreal_as_real(r.number) : NULL,
                      real_multiply(arena, term.degree, y), real_power(arena, term.base, y),
                      formula_multiply(arena, term.exponent,
                                       formula_constant(arena, surreal_from_real(arena, y)))};
    return power.coefficient != NULL && power.base != NULL ? formula_of(arena, power) : NULL;
}

const Formula *formula_power(Arena *arena, const Formula *f, const Formula *g)
{
    bool is_term = f->above.count == 1 && f->below.count == 0;
    if (is_term && real_is_one(f->above.at[0].coefficient) && has_constant_size(f->above.at[0]))
        return formula_omega_power(arena, formula_multiply(arena, f->above.at[0].exponent, g));
    const Real *y = is_constant(g) ? surreal_as_real(formula_at(arena, g, 0)) : NULL;
    if (y == NULL || real_as_rational(y) == NULL)
        return NULL;
    if (is_term)
        return term_power(arena, f->above.at[0], y);
    mpz_srcptr n = mpq_numref(real_as_rational(y));
    return real_is_integer(y) && mpz_cmpabs_ui(n, MOST_POWER_OF_SUM) <= 0
               ? whole_power(arena, f, (int)mpz_get_si(n))
               : NULL;
}

/* From which N on the first term decides */

/* How many terms have the same power of ω as the first. */
static size_t count_leading(Arena *arena, Polynomial p)
{
    size_t count = MIN(p.count, 1);
    while (count < p.count && compare_exponents(arena, p.at[0], p.at[count]) == 0)
        count++;
    return count;
}

/* From this N on, the other powers of ω are less than the leading one. */
static int lead_from(Arena *arena, Polynomial p)
{
    int from = 1;
    for (size_t i = count_leading(arena, p); i < p.count && budget_tick(arena->budget); i++) {
        int own = formula_last_root(arena, subtract(arena, p.at[0].exponent, p.at[i].exponent));
        from = MAX(from, own);
    }
    return from;
}

/* Whether, at n and ever after, the first term outweighs those of the other sign. Each of them,
 * over the first, is r·N^a·b^N with b ≤ 1, and once that has begun to fall it goes on falling. */
static bool first_outweighs(Arena *arena, Polynomial p, int n)
{
    const Real *balance = real_one;
    for (size_t i = 1; i < p.count; i++) {
        const Real *r = real_divide(arena, p.at[i].coefficient, p.at[0].coefficient);
        if (real_sign(arena, r) > 0)
            continue;
        const Real *a = real_subtract(arena, p.at[i].degree, p.at[0].degree);
        const Real *b = real_divide(arena, p.at[i].base, p.at[0].base);
        const Real *size = size_at(arena, a, b, n);
        if (real_sign(arena, a) > 0 && real_compare(arena, size_at(arena, a, b, n + 1), size) > 0)
            return false;
        balance = real_add(arena, balance, real_multiply(arena, r, size));
    }
    return real_sign(arena, balance) > 0;
}

/* From this N on, the sum has the sign and the power of ω of its first term. */
static int sign_from(Arena *arena, Polynomial p)
{
    Polynomial leading = {p.at, count_leading(arena, p)};
    int n = 1;
    for (; !budget_halted(arena->budget) && !first_outweighs(arena, leading, n); n *= 2) {
        if (n == FORMULA_LATEST_TURN)
            budget_refuse(arena->budget,
                          _("This sequence may still turn after its first %d terms, and no more "
                            "than that are followed"),
                          FORMULA_LATEST_TURN);
    }
    int lead = lead_from(arena, p);
    return MAX(n, lead);
}

int formula_last_root(Arena *arena, const Formula *f)
{
    int above = sign_from(arena, f->above), below = sign_from(arena, f->below);
    return MAX(above, below);
}

/* Tendencies */

/* Of head + rest. The first term of the rest has an exponent that varies, or else a fixed one and
 * a coefficient that tends to 0 (`growth` is −1) or grows without bound (it is 1). */
static Tendency tendency_past(Arena *arena, const Surreal *head, const Formula *rest,
                              Tendency exponent, const Surreal *fixed_exponent, int growth)
{
    int sign = eventual_sign(arena, rest), below = sign_from(arena, rest->below);
    if (exponent.direction != 0) {
        int above = sign_from(arena, rest->above);
        return (Tendency){sign * exponent.direction, cut_new(arena, head, sign, exponent.end),
                          MAX(exponent.from, MAX(above, below))};
    }
    /* Early values of a coefficient that grows without bound need not have its final sign. */
    int above = (growth > 0 ? lead_from : sign_from)(arena, rest->above);
    return (Tendency){sign * growth,
                      cut_new(arena, head, sign, cut_beside(arena, fixed_exponent, growth)),
                      MAX(exponent.from, MAX(above, below))};
}

/* Sets *constant if the values are all equal. The divisor's first term is 1, so the first term of
 * what is above it leads the whole. */
static Tendency find_tendency(Arena *arena, const Formula *f, const Surreal **constant)
{
    const Monomial unit = {real_one, real_zero, real_one, &zero};
    *constant = surreal_zero;
    for (int terms = 0; !is_constant(f) && budget_tick(arena->budget); terms++) {
        if (terms == FORMULA_MOST_TERMS)
            budget_reject(arena->budget, "%s",
                          _("This sequence is not supported: its terms share a normal form that "
                            "does not end"));
        Monomial first = f->above.at[0];
        const Surreal *y;
        Tendency exponent = find_tendency(arena, first.exponent, &y);
        int growth = compare_real_growth(arena, first, unit);
        if (exponent.direction != 0 || growth != 0)
            return tendency_past(arena, *constant, f, exponent, y, growth);
        const Surreal *term = surreal_monomial(arena, first.coefficient, y);
        *constant = surreal_add(arena, *constant, term);
        f = subtract(arena, f, formula_constant(arena, term));
    }
    *constant = surreal_add(arena, *constant, formula_at(arena, f, 1));
    return (Tendency){.from = 1};
}

Tendency formula_tendency(Arena *arena, const Formula *f)
{
    const Surreal *constant;
    return find_tendency(arena, f, &constant);
}

int formula_last_extreme(Arena *arena, const Formula *f, Tendency tendency, int side)
{
    if (tendency.direction != -side)
        return tendency.from;
    /* The values leave this one behind for good. */
    const Formula *passed = formula_constant(arena, formula_at(arena, f, tendency.from));
    int last = formula_last_root(arena, subtract(arena, f, passed));
    return MAX(last, tendency.from);
}
