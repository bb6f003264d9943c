/* Arithmetic on data. */
#include "lang/operators.h"

#include "base/i18n.h"
#include "lang/list.h"
#include "lang/origin.h"
#include "lang/stated-limits.h"
#include "lang/surreal-datum.h"

/* A decimal digit is worth more than three bits. */
#define MOST_DIGITS (DYADIC_MOST_BITS / 3)

/* Whether both are rational numbers, which it writes to p and q. */
static bool as_rationals(const Runtime *runtime, Datum a, Datum b, mpq_t p, mpq_t q)
{
    bool both = datum_is_number(runtime, a, p) && datum_is_number(runtime, b, q);
    budget_spend(runtime->budget, 8 + (int32_t)((rational_bits(p) + rational_bits(q)) / 16));
    return both;
}

static bool deliver(const Runtime *runtime, Datum datum, Datum *result)
{
    *result = datum;
    return !budget_halted(runtime->budget);
}

static bool deliver_sum(const Runtime *runtime, Datum sum, Datum a, Datum b, Datum *result)
{
    origin_of_sum(runtime, a, b, &sum);
    return deliver(runtime, sum, result);
}

static bool deliver_multiple(const Runtime *runtime, Datum multiple, Datum a, Dyadic times,
                             Datum *result)
{
    origin_of_multiple(runtime, a, times, &multiple);
    return deliver(runtime, multiple, result);
}

static bool either_is_surreal(Datum a, Datum b)
{
    return a.kind == DATUM_SURREAL || b.kind == DATUM_SURREAL;
}

static bool as_dyadic(const Runtime *runtime, Datum datum, Dyadic *number)
{
    return datum.kind == DATUM_VALUE && value_as_number(runtime->store, datum.value, number);
}

static bool as_integer(const Runtime *runtime, Datum datum, Dyadic *integer)
{
    return as_dyadic(runtime, datum, integer) && dyadic_is_integer(*integer);
}

bool datum_read_number(const Runtime *runtime, const char *text, Datum *result)
{
    g_autoptr(GString) digits = g_string_new(NULL);
    size_t length = strcspn(text, "eE"), point = strcspn(text, ".eE");
    g_string_append_len(digits, text, (gssize)point);
    if (point < length)
        g_string_append_len(digits, text + point + 1, (gssize)(length - point - 1));
    int64_t scale = text[length] != '\0' ? g_ascii_strtoll(text + length + 1, NULL, 10) : 0;
    if (digits->len > MOST_DIGITS || scale > MOST_DIGITS || scale < -MOST_DIGITS)
        return dyadic_refuse_size(runtime->budget);
    scale -= (int64_t)(digits->len - point);
    if (!budget_spend(runtime->budget, (int32_t)(digits->len + ABS(scale))))
        return false;

    RATIONAL(q);
    mpz_set_str(mpq_numref(q), digits->str, 10);
    mpz_ui_pow_ui(mpq_denref(q), 10, ABS(scale));
    if (scale > 0) {
        mpz_mul(mpq_numref(q), mpq_numref(q), mpq_denref(q));
        mpz_set_ui(mpq_denref(q), 1);
    }
    mpq_canonicalize(q);
    return deliver(runtime, datum_of_rational(runtime, q), result);
}

bool datum_negate(const Runtime *runtime, Datum a, Datum *result)
{
    if (a.kind == DATUM_VALUE)
        return deliver_multiple(runtime, datum_of_value(value_negate(runtime->store, a.value)), a,
                                DYADIC_INT(-1), result);
    if (a.kind == DATUM_POSITION) {
        g_autoptr(Sum) negative = sum_negate(a.position->sum);
        return deliver_multiple(runtime, datum_of_sum(runtime, negative), a, DYADIC_INT(-1),
                                result);
    }
    if (a.kind == DATUM_SURREAL)
        return surreal_datum_negate(runtime, a, result);
    if (a.kind != DATUM_RATIONAL)
        return runtime_fail(runtime, _("Only a game has a negative, and this is %s"),
                            datum_describe(a));
    RATIONAL(q);
    mpq_neg(q, a.rational->number);
    return deliver(runtime, datum_of_rational(runtime, q), result);
}

static bool add_positions(const Runtime *runtime, Datum a, Datum b, Datum *result)
{
    g_autoptr(Sum) first = NULL, second = NULL;
    if (!datum_to_sum(runtime, a, &first) || !datum_to_sum(runtime, b, &second))
        return false;
    g_autoptr(Sum) sum = sum_join(first, second);
    return deliver_sum(runtime, datum_of_sum(runtime, sum), a, b, result);
}

static bool add_numbers(const Runtime *runtime, Datum a, Datum b, Datum *result)
{
    RATIONAL(p);
    RATIONAL(q);
    if (!as_rationals(runtime, a, b, p, q))
        return surreal_datum_add(runtime, a, b, result);
    mpq_add(p, p, q);
    return deliver(runtime, datum_of_rational(runtime, p), result);
}

bool datum_add(const Runtime *runtime, Datum a, Datum b, Datum *result)
{
    if (a.kind == DATUM_VALUE && b.kind == DATUM_VALUE)
        return deliver_sum(runtime, datum_of_value(value_add(runtime->store, a.value, b.value)), a,
                           b, result);
    if (a.kind == DATUM_STRING && b.kind == DATUM_STRING) {
        g_autofree char *text = g_strconcat(a.string->text, b.string->text, NULL);
        return deliver(runtime, datum_of_string(runtime, text), result);
    }
    if (!datum_is_game(a) || !datum_is_game(b))
        return runtime_fail(runtime, _("There is no adding %s and %s"), datum_describe(a),
                            datum_describe(b));
    if (!datum_is_long_number(a) && !datum_is_long_number(b))
        return add_positions(runtime, a, b, result);
    bool done = add_numbers(runtime, a, b, result);
    origin_of_name(false, result);
    return done;
}

bool datum_subtract(const Runtime *runtime, Datum a, Datum b, Datum *result)
{
    if (a.kind == DATUM_VALUE && b.kind == DATUM_VALUE && b.origin == ORIGIN_LITERAL)
        return datum_add(runtime, a, datum_of_literal(value_negate(runtime->store, b.value)),
                         result);
    g_auto(Datum) negative = {0};
    return datum_negate(runtime, b, &negative) && datum_add(runtime, a, negative, result);
}

static bool repeat_position(const Runtime *runtime, Datum game, Dyadic times, Datum *result)
{
    const Sum *sum = game.position->sum;
    int64_t n;
    if (!dyadic_to_int(times, &n) || n > SUM_MOST_PARTS || n < -SUM_MOST_PARTS ||
        ABS(n) * sum->count > SUM_MOST_PARTS)
        return refuse_many_parts(runtime->budget);
    if (n == 0)
        return deliver(runtime, datum_of_literal(VALUE_ZERO), result);
    g_autoptr(Sum) copy = n < 0 ? sum_negate(sum) : sum_ref(sum);
    int count = (int)ABS(n) * copy->count;
    g_autofree Position **parts = g_new(Position *, count);
    for (int i = 0; i < count; i++)
        parts[i] = copy->parts[i % copy->count];
    g_autoptr(Sum) copies = sum_new(parts, count);
    return deliver_multiple(runtime, datum_of_sum(runtime, copies), game, times, result);
}

static bool repeat_string(const Runtime *runtime, const char *text, Dyadic times, Datum *result)
{
    int64_t n;
    size_t length = strlen(text);
    if (dyadic_sign(times) < 0)
        return runtime_fail(runtime, _("A string cannot be repeated a negative number of times"));
    if (!dyadic_to_int(times, &n) || (uint64_t)n > STRING_MOST_BYTES / MAX(length, 1))
        return refuse_long_string(runtime->budget);
    g_autoptr(GString) copies = g_string_sized_new(n * length);
    for (int64_t i = 0; i < n && budget_tick(runtime->budget); i++)
        g_string_append_len(copies, text, (gssize)length);
    return deliver(runtime, datum_of_string(runtime, copies->str), result);
}

static bool repeat(const Runtime *runtime, Datum datum, Dyadic times, Datum *result)
{
    if (datum.kind == DATUM_VALUE)
        return deliver_multiple(runtime,
                                datum_of_value(value_times(runtime->store, datum.value, times)),
                                datum, times, result);
    return datum.kind == DATUM_POSITION ? repeat_position(runtime, datum, times, result)
                                        : repeat_string(runtime, datum.string->text, times, result);
}

static bool can_repeat(Datum datum)
{
    return datum_is_short_game(datum) || datum.kind == DATUM_STRING;
}

/* An integer counts copies of the other factor. Of two integers, it is the one that is literal. */
static bool multiply_dyadics(const Runtime *runtime, Datum a, Dyadic x, Datum b, Dyadic y,
                             Datum *result)
{
    Datum product = datum_of_number(runtime, dyadic_multiply(store_dyadics(runtime->store), x, y));
    if (dyadic_is_integer(y) && (!dyadic_is_integer(x) || datum_is_literal(b)))
        return deliver_multiple(runtime, product, a, y, result);
    if (dyadic_is_integer(x))
        return deliver_multiple(runtime, product, b, x, result);
    origin_of_name(datum_is_literal(a) && datum_is_literal(b), &product);
    return deliver(runtime, product, result);
}

bool datum_multiply(const Runtime *runtime, Datum a, Datum b, Datum *result)
{
    Dyadic x, y;
    if (as_dyadic(runtime, a, &x) && as_dyadic(runtime, b, &y))
        return multiply_dyadics(runtime, a, x, b, y, result);
    if (as_integer(runtime, a, &x) && can_repeat(b))
        return repeat(runtime, b, x, result);
    if (as_integer(runtime, b, &y) && can_repeat(a))
        return repeat(runtime, a, y, result);
    if (!datum_is_game(a) || !datum_is_game(b))
        return runtime_fail(runtime, _("There is no multiplying %s by %s"), datum_describe(a),
                            datum_describe(b));
    if (a.kind == DATUM_POSITION || b.kind == DATUM_POSITION)
        return datum_multiply(runtime, datum_valued(runtime, a), datum_valued(runtime, b), result);
    if (either_is_surreal(a, b))
        return surreal_datum_multiply(runtime, a, b, result);
    RATIONAL(p);
    RATIONAL(q);
    if (!as_rationals(runtime, a, b, p, q))
        return runtime_fail(runtime, _("A game that is not a number can be multiplied only by an "
                                       "integer; see norton_product and conway_product"));
    mpq_mul(p, p, q);
    return deliver(runtime, datum_of_rational(runtime, p), result);
}

static bool require_division(const Runtime *runtime, bool are_numbers, const mpq_t divisor)
{
    if (!are_numbers)
        return runtime_fail(runtime, _("Only a number can be divided, and only by a number"));
    return mpq_sgn(divisor) != 0 || runtime_fail(runtime, _("There is no dividing by zero"));
}

bool datum_divide(const Runtime *runtime, Datum a, Datum b, Datum *result)
{
    Dyadic x, y;
    int64_t n;
    if (as_dyadic(runtime, a, &x) && as_dyadic(runtime, b, &y) && dyadic_to_int(y, &n) && n > 0 &&
        (n & (n - 1)) == 0) {
        Dyadic quotient = dyadic_shift(store_dyadics(runtime->store), x, -__builtin_ctzll(n));
        return deliver(runtime, datum_of_number(runtime, quotient), result);
    }
    if (either_is_surreal(a, b))
        return surreal_datum_divide(runtime, a, b, result);
    RATIONAL(p);
    RATIONAL(q);
    if (!require_division(runtime, as_rationals(runtime, a, b, p, q), q))
        return false;
    mpq_div(p, p, q);
    return deliver(runtime, datum_of_rational(runtime, p), result);
}

bool datum_remainder(const Runtime *runtime, Datum a, Datum b, Datum *result)
{
    if (either_is_surreal(a, b))
        return runtime_fail(runtime, _("A remainder is supported only for rational numbers"));
    RATIONAL(p);
    RATIONAL(q);
    if (!require_division(runtime, as_rationals(runtime, a, b, p, q), q))
        return false;
    /* b times the fractional part of a/b */
    mpq_div(p, p, q);
    mpz_fdiv_r(mpq_numref(p), mpq_numref(p), mpq_denref(p));
    mpq_canonicalize(p);
    mpq_mul(p, p, q);
    return deliver(runtime, datum_of_rational(runtime, p), result);
}

bool datum_power(const Runtime *runtime, Datum a, Datum b, Datum *result)
{
    RATIONAL(p);
    RATIONAL(q);
    if (!as_rationals(runtime, a, b, p, q) || mpz_cmp_ui(mpq_denref(q), 1) != 0)
        return surreal_datum_power(runtime, a, b, result);
    mpz_ptr exponent = mpq_numref(q);
    if (mpz_sgn(exponent) < 0) {
        if (mpq_sgn(p) == 0)
            return runtime_fail(runtime, _("There is no dividing by zero"));
        mpq_inv(p, p);
        mpz_neg(exponent, exponent);
    }
    /* The base is at least 2^least_bits above or below the line; 0 and ±1 have only a parity. */
    size_t least_bits = rational_bits(p) - 1;
    if (least_bits == 0 && mpz_sgn(exponent) != 0)
        mpz_set_ui(exponent, mpz_odd_p(exponent) ? 1 : 2);
    if (mpz_cmp_ui(exponent, DYADIC_MOST_BITS / MAX(least_bits, 1)) > 0)
        return dyadic_refuse_size(runtime->budget);
    unsigned long n = mpz_get_ui(exponent);
    if (!budget_spend(runtime->budget, (int32_t)(n * least_bits / 16)))
        return false;
    mpz_pow_ui(mpq_numref(p), mpq_numref(p), n);
    mpz_pow_ui(mpq_denref(p), mpq_denref(p), n);
    return deliver(runtime, datum_of_rational(runtime, p), result);
}

bool datum_range(const Runtime *runtime, Datum a, Datum b, Datum *result)
{
    DyadicPool *pool = store_dyadics(runtime->store);
    Dyadic next, last;
    if (!datum_to_integer(runtime, a, &next) || !datum_to_integer(runtime, b, &last))
        return false;
    int64_t span = -1;
    if (!dyadic_less(last, next) && !dyadic_to_int(dyadic_subtract(pool, last, next), &span))
        span = LIST_MOST_ITEMS;
    *result = list_new(runtime, (size_t)MIN(span, LIST_MOST_ITEMS) + 1);
    for (int64_t i = 0; i <= span && list_append(runtime, result, datum_of_number(runtime, next));
         i++)
        next = dyadic_add(pool, next, DYADIC_ONE);
    return !budget_halted(runtime->budget);
}
