#include "draw/numbers/lens.h"

#include "notation/write.h"

#include <math.h>

#define HOME_UNITS 7.0 /* across the view */
#define LEAST_DEPTH (-1.5)
#define HOME_LAST_DAY 4
#define MOST_TICKS 10000000 /* a count, so that a busy machine draws the same */
#define FAR_PIXELS 20000.0
#define SIGHT_BITS 8 /* finer than a pixel */

void lens_init(Lens *lens)
{
    *lens = (Lens){.width = 600};
    mpq_init(lens->middle);
}

void lens_clear(Lens *lens)
{
    mpq_clear(lens->middle);
}

void lens_start_budget(Budget *budget)
{
    budget_init(budget, 256 * MEBIBYTE);
    budget_begin_slice(budget, MOST_TICKS);
}

void lens_go_home(Lens *lens)
{
    mpq_set_ui(lens->middle, 0, 1);
    lens->depth = 0;
}

double lens_log_unit(const Lens *lens)
{
    return lens->depth + log2(lens->width / HOME_UNITS);
}

static void shift(mpq_t x, long power)
{
    if (power >= 0)
        mpq_mul_2exp(x, x, power);
    else
        mpq_div_2exp(x, x, -power);
}

/* Of two dyadics. By shifts, as GMP would seek common factors. */
static void subtract(mpq_t difference, mpq_srcptr x, mpq_srcptr y)
{
    mp_bitcnt_t x_places = mpz_sizeinbase(mpq_denref(x), 2) - 1;
    mp_bitcnt_t y_places = mpz_sizeinbase(mpq_denref(y), 2) - 1, places = MAX(x_places, y_places);
    mpz_mul_2exp(mpq_numref(difference), mpq_numref(x), places - x_places);
    mpz_mul_2exp(mpq_denref(difference), mpq_numref(y), places - y_places);
    mpz_sub(mpq_numref(difference), mpq_numref(difference), mpq_denref(difference));
    mpz_set_ui(mpq_denref(difference), 1);
    mpq_div_2exp(difference, difference, places);
}

int lens_compare(mpq_srcptr x, mpq_srcptr y)
{
    mpq_t difference;
    mpq_init(difference);
    subtract(difference, x, y);
    int sign = mpq_sgn(difference);
    mpq_clear(difference);
    return sign;
}

double lens_locate(const Lens *lens, mpq_srcptr x)
{
    double whole = floor(lens_log_unit(lens));
    mpq_t offset;
    mpq_init(offset);
    subtract(offset, x, lens->middle);
    shift(offset, (long)whole);
    double pixels = mpq_cmp_si(offset, (long)FAR_PIXELS, 1) > 0    ? FAR_PIXELS
                    : mpq_cmp_si(offset, -(long)FAR_PIXELS, 1) < 0 ? -FAR_PIXELS
                                                                   : mpq_get_d(offset);
    mpq_clear(offset);
    return lens->left + lens->width / 2 + pixels * exp2(lens_log_unit(lens) - whole);
}

void lens_read(const Lens *lens, double pixel, mpq_t x)
{
    double whole = floor(lens_log_unit(lens));
    double pixels = (pixel - lens->left - lens->width / 2) / exp2(lens_log_unit(lens) - whole);
    mpq_t offset;
    mpq_init(offset);
    mpq_set_d(offset, round(ldexp(pixels, SIGHT_BITS)));
    shift(offset, -(long)whole - SIGHT_BITS);
    mpq_add(x, lens->middle, offset);
    mpq_clear(offset);
}

void lens_pan(Lens *lens, double pixels)
{
    lens_read(lens, lens->left + lens->width / 2 - pixels, lens->middle);
}

void lens_zoom(Lens *lens, double steps, double fixed)
{
    double offset = fixed - lens->left - lens->width / 2;
    lens_pan(lens, -offset);
    lens->depth = CLAMP(lens->depth + steps, LEAST_DEPTH, LENS_MOST_DEPTH);
    lens_pan(lens, offset);
}

Bearing lens_sight(const Lens *lens, Arena *arena, const Surreal *x)
{
    const Real *low, *high;
    if (!surreal_bounds(arena, x, (long)lens_log_unit(lens) + SIGHT_BITS, &low, &high)) {
        int sign = surreal_sign(arena, x);
        return (Bearing){.infinite = sign, .pixel = sign * FAR_PIXELS};
    }
    Bearing bearing = {0, real_as_rational(low), real_as_rational(high), 0};
    bearing.pixel = lens_locate(lens, bearing.low);
    return bearing;
}

bool bearing_is_in_reach(Bearing bearing)
{
    return bearing.infinite == 0 &&
           mpz_sizeinbase(mpq_numref(bearing.low), 2) <
               mpz_sizeinbase(mpq_denref(bearing.low), 2) + LENS_MOST_DEPTH;
}

void lens_zoom_on(Lens *lens, double steps, const Numeral *number)
{
    Budget budget;
    lens_start_budget(&budget);
    g_auto(Arena) arena = arena_make(&budget);
    double pixel = lens_sight(lens, &arena, numeral_get(number).real).pixel;
    bool is_in_view = pixel >= lens->left && pixel <= lens->left + lens->width;
    lens_zoom(lens, steps, is_in_view ? pixel : lens->left + lens->width / 2);
}

void lens_frame(Lens *lens, const Numeral *number)
{
    Budget budget;
    lens_start_budget(&budget);
    g_auto(Arena) arena = arena_make(&budget);
    const Surreal *x = numeral_get(number).real;
    const Real *real = surreal_as_real(x);
    bool is_dyadic = real != NULL && real_is_dyadic(real);
    double places = is_dyadic ? (double)mpz_scan1(mpq_denref(real_as_rational(real)), 0) : 0;

    lens_go_home(lens);
    Bearing at_home = lens_sight(lens, &arena, x);
    if (!bearing_is_in_reach(at_home) || budget_halted(&budget))
        return;
    bool is_near = fabs(at_home.pixel - lens->left - lens->width / 2) < 0.43 * lens->width;
    if (is_near && places + ceil(fabs(mpq_get_d(at_home.low))) <= HOME_LAST_DAY)
        return;
    /* The last step of its path is then about a twelfth of the view. */
    lens->depth = places > 0 ? MIN(places - 0.75, LENS_MOST_DEPTH) : 0;
    Bearing bearing = lens_sight(lens, &arena, x);
    if (!budget_halted(&budget))
        mpq_set(lens->middle, bearing.low);
}

Bound lens_bound(const Lens *lens, DyadicPool *pool, double pixel)
{
    Bound bound = {.kind = BOUND_CLOSED};
    mpq_t x;
    mpq_init(x);
    lens_read(lens, pixel, x);
    dyadic_from_mpq(pool, x, &bound.at);
    mpq_clear(x);
    return bound;
}

char *lens_simplest_near(const Lens *lens, double pixel, double reach)
{
    Budget budget;
    lens_start_budget(&budget);
    DyadicPool *pool = dyadic_pool_new(&budget);
    Dyadic x = dyadic_simplest(pool, lens_bound(lens, pool, pixel - reach),
                               lens_bound(lens, pool, pixel + reach));
    char *text = notation_write_dyadic(x, NOTATION_UNICODE);
    dyadic_pool_free(pool);
    return text;
}
