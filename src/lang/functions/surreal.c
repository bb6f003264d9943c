/* Numbers beyond the dyadics. */

#include "base/i18n.h"
#include "lang/call.h"
#include "lang/function-table.h"
#include "lang/list.h"
#include "lang/stated-limits.h"
#include "lang/surreal-datum.h"
#include "notation/write-surreal.h"

static bool give_surreal(const Call *call, const Surreal *x, Datum *result)
{
    return give(result, datum_of_surreal(call->runtime, x));
}

static bool give_text(const Call *call, char *text, Datum *result)
{
    *result = datum_of_string(call->runtime, text);
    g_free(text);
    return true;
}

static bool call_surreal(const Call *call, Arena *arena, const Surreal **x)
{
    return datum_to_surreal(call->runtime, arena, call->arguments[0], x) || call_blame(call, 0);
}

/* Constants */

static bool give_power_of_omega(const Call *call, long n, Datum *result)
{
    g_auto(Arena) arena = arena_make(call->runtime->budget);
    return give_surreal(call, surreal_monomial(&arena, real_one, surreal_from_int(&arena, n)),
                        result);
}

static bool omega(Call *call, Datum *result)
{
    return give_power_of_omega(call, 1, result);
}

static bool epsilon(Call *call, Datum *result)
{
    return give_power_of_omega(call, -1, result);
}

static bool pi(Call *call, Datum *result)
{
    g_auto(Arena) arena = arena_make(call->runtime->budget);
    return give_surreal(call, surreal_from_real(&arena, real_pi(&arena)), result);
}

static bool euler(Call *call, Datum *result)
{
    return surreal_datum_exp(call->runtime, datum_of_int(call->runtime, 1), result);
}

static bool imaginary_unit(Call *call, Datum *result)
{
    g_auto(Arena) arena = arena_make(call->runtime->budget);
    Surcomplex i = {surreal_zero, surreal_from_int(&arena, 1)};
    return give(result, datum_of_surcomplex(call->runtime, i));
}

/* Powers */

static bool square_root(Call *call, Datum *result)
{
    return surreal_datum_square_root(call->runtime, call->arguments[0], result);
}

static bool logarithm(Call *call, Datum *result)
{
    return surreal_datum_log(call->runtime, call->arguments[0], result);
}

static bool exponential(Call *call, Datum *result)
{
    return surreal_datum_exp(call->runtime, call->arguments[0], result);
}

static bool omega_power(Call *call, Datum *result)
{
    g_auto(Arena) arena = arena_make(call->runtime->budget);
    const Surreal *y;
    return call_surreal(call, &arena, &y) &&
           give_surreal(call, surreal_monomial(&arena, real_one, y), result);
}

/* Anatomy */

static bool give_part(const Call *call, bool imaginary, Datum *result)
{
    g_auto(Arena) arena = arena_make(call->runtime->budget);
    Surcomplex z;
    return (datum_to_surcomplex(call->runtime, &arena, call->arguments[0], &z) ||
            call_blame(call, 0)) &&
           give_surreal(call, imaginary ? z.imaginary : z.real, result);
}

static bool real_part(Call *call, Datum *result)
{
    return give_part(call, false, result);
}

static bool imaginary_part(Call *call, Datum *result)
{
    return give_part(call, true, result);
}

static bool series(Call *call, Datum *result)
{
    g_auto(Arena) arena = arena_make(call->runtime->budget);
    const Surreal *x;
    int64_t count;
    return call_surreal(call, &arena, &x) && call_int(call, 1, 0, SURREAL_MOST_TERMS, &count) &&
           give_surreal(call, surreal_leading_terms(&arena, x, count, NULL), result);
}

static bool call_places(const Call *call, int64_t *count)
{
    if (!call_int(call, 1, 0, INT64_MAX, count))
        return false;
    if (*count > MOST_SIGNS)
        budget_refuse(call->runtime->budget, _("At most %d signs or binary places can be given"),
                      MOST_SIGNS);
    return *count <= MOST_SIGNS;
}

static bool signs(Call *call, Datum *result)
{
    g_auto(Arena) arena = arena_make(call->runtime->budget);
    const Surreal *x;
    int64_t count;
    return call_surreal(call, &arena, &x) && call_places(call, &count) &&
           give_text(call, surreal_first_signs(&arena, x, count), result);
}

static bool fail_expansion(const Call *call, const Surreal *x)
{
    return runtime_fail(call->runtime, "%s",
                        x->denominator != NULL
                            ? _("This is not supported for a quotient whose normal form does not "
                                "end; signs(x, n) gives its first signs")
                            : _("This is not supported: it needs a finite normal form whose "
                                "coefficients are known to be rational, or known not to be"));
}

static bool sign_expansion(Call *call, Datum *result)
{
    g_auto(Arena) arena = arena_make(call->runtime->budget);
    const Surreal *x;
    Signs all;
    return call_surreal(call, &arena, &x) &&
           (surreal_signs(&arena, x, &all) || fail_expansion(call, x)) &&
           give_text(call, notation_write_signs(&arena, all, NOTATION_ASCII), result);
}

bool function_surreal_birthday(Call *call, Datum *result)
{
    g_auto(Arena) arena = arena_make(call->runtime->budget);
    const Surreal *x;
    if (!call_surreal(call, &arena, &x))
        return false;
    const Surreal *day = surreal_birthday(&arena, x);
    return day != NULL ? give_surreal(call, day, result) : fail_expansion(call, x);
}

static bool defining_form(Call *call, Datum *result)
{
    g_auto(Arena) arena = arena_make(call->runtime->budget);
    const Surreal *x;
    DefiningSide sides[2];
    if (!call_surreal(call, &arena, &x))
        return false;
    if (!surreal_definition(&arena, x, sides))
        return runtime_fail(call->runtime,
                            _("A defining form is not supported for a quotient, or for "
                              "exponents as close together as these"));
    return give_text(call, notation_write_definition(&arena, sides, NOTATION_ASCII), result);
}

static bool bounds(Call *call, Datum *result)
{
    const Runtime *runtime = call->runtime;
    g_auto(Arena) arena = arena_make(runtime->budget);
    const Surreal *x;
    int64_t bits;
    if (!call_surreal(call, &arena, &x) || !call_places(call, &bits))
        return false;
    const Real *low, *high;
    if (!surreal_bounds(&arena, x, bits, &low, &high))
        return runtime_fail(runtime, _("Bounds are undefined for an infinite number")) ||
               call_blame(call, 0);
    return give(result,
                list_of_two(runtime, datum_of_surreal(runtime, surreal_from_real(&arena, low)),
                            datum_of_surreal(runtime, surreal_from_real(&arena, high))));
}

const Function surreal_functions[] = {
    FUNCTION("omega", NULL, NULL, N_("ω, the simplest number greater than every integer."),
             "{N | omega}", omega),
    FUNCTION("epsilon", NULL, NULL,
             N_("ε = 1/ω, the simplest positive number less than every positive real."),
             "{0 | 1, 1/2, 1/4, ...} == epsilon", epsilon),
    FUNCTION("pi", NULL, NULL, N_("π, exactly."), "pi < 22/7", pi),
    FUNCTION("e", NULL, NULL, N_("The base of natural logarithms, exactly."), "log(e**3)", euler),
    FUNCTION("i", NULL, NULL, N_("The square root of −1, for surcomplex numbers."),
             "(ω + i) × (ω − i)", imaginary_unit),
    FUNCTION("sqrt", NULL, "x", N_("The square root, also written √x."), "sqrt(ω² + 2ω + 1)",
             square_root),
    FUNCTION("log", "ln", "x", N_("Gonshor’s natural logarithm."), "log(ω)", logarithm),
    FUNCTION("exp", NULL, "x", N_("Gonshor’s exponential."), "exp(ω)", exponential),
    FUNCTION("omega_power", NULL, "y", N_("Conway’s ω^y, the simplest number of its magnitude."),
             "omega_power(1/2)", omega_power),
    FUNCTION("series", NULL, "x, n", N_("The sum of the first n terms of the normal form."),
             "series(1/(ω + 1), 4)", series),
    FUNCTION("signs", NULL, "x, n", N_("The first n signs of the sign expansion, as a string."),
             "signs(pi, 12)", signs),
    FUNCTION("sign_expansion", NULL, "x",
             N_("The whole sign expansion, with the lengths of long runs raised, as a string."),
             "sign_expansion(ω/2 + 1/3)", sign_expansion),
    FUNCTION("defining_form", NULL, "x",
             N_("Left and Right options that define the number, as a string."), "defining_form(√ω)",
             defining_form),
    FUNCTION("bounds", NULL, "x, n",
             N_("The nearest multiples of 1/2ⁿ at or below, and at or above, a finite number."),
             "bounds(√2, 10)", bounds),
    FUNCTION("real_part", NULL, "z", N_("The a of a + bi."), "real_part(1/(ω + i))", real_part),
    FUNCTION("imaginary_part", NULL, "z", N_("The b of a + bi."), "imaginary_part(sqrt(−ω))",
             imaginary_part),
    {0},
};
