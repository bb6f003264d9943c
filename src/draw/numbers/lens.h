/* Which stretch of the number line is in view. Its middle is exact, so it can be magnified far past
 * the reach of floating point, which only ever holds distances in pixels. */
#pragma once

#include "number/dyadic.h"
#include "surreal/surcomplex.h"

#define LENS_MOST_DEPTH 100000

typedef struct {
    mpq_t middle;       /* a dyadic */
    double depth;       /* the view is 2^−depth times as long as it is at first */
    double left, width; /* where the line lies, in pixels */
} Lens;

void lens_init(Lens *lens);
void lens_clear(Lens *lens);

/* The first few days. */
void lens_go_home(Lens *lens);

/* Brings a number's place in the tree into view. */
void lens_frame(Lens *lens, const Numeral *number);

void lens_pan(Lens *lens, double pixels);

/* Magnifies by 2^steps about a pixel. */
void lens_zoom(Lens *lens, double steps, double fixed);

/* The same about a number if it is in view, and otherwise about the middle. */
void lens_zoom_on(Lens *lens, double steps, const Numeral *number);

/* A unit is 2 to this power pixels long. */
double lens_log_unit(const Lens *lens);

/* The sign of x − y, for dyadics. Quicker than mpq_cmp() when they are long. */
int lens_compare(mpq_srcptr x, mpq_srcptr y);

/* The pixel of a dyadic, which is held to some way outside the view, and the number at a pixel. */
double lens_locate(const Lens *lens, mpq_srcptr x);
void lens_read(const Lens *lens, double pixel, mpq_t x);
Bound lens_bound(const Lens *lens, DyadicPool *pool, double pixel);

/* The simplest number within `reach` of a pixel, in Unicode. Free with g_free(). */
char *lens_simplest_near(const Lens *lens, double pixel, double reach);

/* Where any number is. If it is finite, low ≤ x ≤ high, and those are far less than a pixel apart,
 * or equal. They lie in the arena. */
typedef struct {
    int infinite; /* its sign if it is */
    mpq_srcptr low, high;
    double pixel;
} Bearing;

Bearing lens_sight(const Lens *lens, Arena *arena, const Surreal *x);

/* A lens does not go to a number of 2^LENS_MOST_DEPTH or more, whose neighbours would be too long
 * to work with while drawing. */
bool bearing_is_in_reach(Bearing bearing);

/* For the little arithmetic that drawing takes, on the thread that draws. */
void lens_start_budget(Budget *budget);
