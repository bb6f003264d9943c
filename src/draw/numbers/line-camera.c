#include "draw/numbers/line-camera.h"

#include "notation/write.h"
#include "number/rational.h"

#include <math.h>

#define HOME_UNITS 7.0 /* across the view */
#define LEAST_DEPTH (-1.5)
#define HOME_LAST_DAY 4
#define MOST_TICKS 10000000 /* a count, so that a busy machine draws the same */
#define FAR_PIXELS 20000.0
#define SUBPIXEL_BITS 8 /* finer than a pixel */

void line_camera_init(LineCamera *camera)
{
    *camera = (LineCamera){.width = 600};
    mpq_init(camera->middle);
}

void line_camera_clear(LineCamera *camera)
{
    mpq_clear(camera->middle);
}

void line_camera_start_budget(Budget *budget)
{
    budget_init(budget, 256 * MEBIBYTE);
    budget_begin_slice(budget, MOST_TICKS);
}

void line_camera_go_home(LineCamera *camera)
{
    mpq_set_ui(camera->middle, 0, 1);
    camera->depth = 0;
}

double line_camera_log_unit(const LineCamera *camera)
{
    return camera->depth + log2(camera->width / HOME_UNITS);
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

int compare_dyadics(mpq_srcptr x, mpq_srcptr y)
{
    RATIONAL(difference);
    subtract(difference, x, y);
    return mpq_sgn(difference);
}

double line_camera_locate(const LineCamera *camera, mpq_srcptr x)
{
    double whole = floor(line_camera_log_unit(camera));
    RATIONAL(offset);
    subtract(offset, x, camera->middle);
    shift(offset, (long)whole);
    double pixels = mpq_cmp_si(offset, (long)FAR_PIXELS, 1) > 0    ? FAR_PIXELS
                    : mpq_cmp_si(offset, -(long)FAR_PIXELS, 1) < 0 ? -FAR_PIXELS
                                                                   : mpq_get_d(offset);
    return camera->left + camera->width / 2 + pixels * exp2(line_camera_log_unit(camera) - whole);
}

static void line_camera_read(const LineCamera *camera, double pixel, mpq_t x)
{
    double whole = floor(line_camera_log_unit(camera));
    double pixels =
        (pixel - camera->left - camera->width / 2) / exp2(line_camera_log_unit(camera) - whole);
    RATIONAL(offset);
    mpq_set_d(offset, round(ldexp(pixels, SUBPIXEL_BITS)));
    shift(offset, -(long)whole - SUBPIXEL_BITS);
    mpq_add(x, camera->middle, offset);
}

void line_camera_pan(LineCamera *camera, double pixels)
{
    line_camera_read(camera, camera->left + camera->width / 2 - pixels, camera->middle);
}

void line_camera_zoom(LineCamera *camera, double steps, double fixed)
{
    double offset = fixed - camera->left - camera->width / 2;
    line_camera_pan(camera, -offset);
    camera->depth = CLAMP(camera->depth + steps, LEAST_DEPTH, LINE_CAMERA_MOST_DEPTH);
    line_camera_pan(camera, offset);
}

LinePlace line_camera_place(const LineCamera *camera, Arena *arena, const Surreal *x)
{
    const Real *low, *high;
    if (!surreal_bounds(arena, x, (long)line_camera_log_unit(camera) + SUBPIXEL_BITS, &low,
                        &high)) {
        int sign = surreal_sign(arena, x);
        return (LinePlace){.infinite = sign, .pixel = sign * FAR_PIXELS};
    }
    LinePlace place = {0, real_as_rational(low), real_as_rational(high), 0};
    place.pixel = line_camera_locate(camera, place.low);
    return place;
}

bool line_place_is_in_reach(LinePlace place)
{
    return place.infinite == 0 &&
           mpz_sizeinbase(mpq_numref(place.low), 2) <
               mpz_sizeinbase(mpq_denref(place.low), 2) + LINE_CAMERA_MOST_DEPTH;
}

void line_camera_zoom_on(LineCamera *camera, double steps, const Numeral *number)
{
    Budget budget;
    line_camera_start_budget(&budget);
    g_auto(Arena) arena = arena_make(&budget);
    double pixel = line_camera_place(camera, &arena, numeral_get(number).real).pixel;
    bool is_in_view = pixel >= camera->left && pixel <= camera->left + camera->width;
    line_camera_zoom(camera, steps, is_in_view ? pixel : camera->left + camera->width / 2);
}

void line_camera_frame(LineCamera *camera, const Numeral *number)
{
    Budget budget;
    line_camera_start_budget(&budget);
    g_auto(Arena) arena = arena_make(&budget);
    const Surreal *x = numeral_get(number).real;
    const Real *real = surreal_as_real(x);
    bool is_dyadic = real != NULL && real_is_dyadic(real);
    double places = is_dyadic ? (double)mpz_scan1(mpq_denref(real_as_rational(real)), 0) : 0;

    line_camera_go_home(camera);
    LinePlace at_home = line_camera_place(camera, &arena, x);
    if (!line_place_is_in_reach(at_home) || budget_halted(&budget))
        return;
    bool is_near = fabs(at_home.pixel - camera->left - camera->width / 2) < 0.43 * camera->width;
    if (is_near && places + ceil(fabs(mpq_get_d(at_home.low))) <= HOME_LAST_DAY)
        return;
    /* The last step of its path is then about a twelfth of the view. */
    camera->depth = places > 0 ? MIN(places - 0.75, LINE_CAMERA_MOST_DEPTH) : 0;
    LinePlace place = line_camera_place(camera, &arena, x);
    if (!budget_halted(&budget))
        mpq_set(camera->middle, place.low);
}

Bound line_camera_bound(const LineCamera *camera, DyadicPool *pool, double pixel)
{
    Bound bound = {.kind = BOUND_CLOSED};
    RATIONAL(x);
    line_camera_read(camera, pixel, x);
    dyadic_from_mpq(pool, x, &bound.at);
    return bound;
}

char *line_camera_simplest_near(const LineCamera *camera, double pixel, double reach)
{
    Budget budget;
    line_camera_start_budget(&budget);
    DyadicPool *pool = dyadic_pool_new(&budget);
    Dyadic x = dyadic_simplest(pool, line_camera_bound(camera, pool, pixel - reach),
                               line_camera_bound(camera, pool, pixel + reach));
    char *text = notation_write_dyadic(x, NOTATION_UNICODE);
    dyadic_pool_free(pool);
    return text;
}
