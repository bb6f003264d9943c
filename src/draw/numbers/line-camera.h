/* Which stretch of the number line is in view. Its middle is exact, so it can be magnified far past
 * the reach of floating point, which only ever holds distances in pixels. */
#pragma once

#include "number/dyadic.h"
#include "surreal/surcomplex.h"

#define LINE_CAMERA_MOST_DEPTH 100000

typedef struct {
    mpq_t middle;       /* a dyadic */
    double depth;       /* the view is 2^−depth times as long as it is at first */
    double left, width; /* where the line lies, in pixels */
} LineCamera;

void line_camera_init(LineCamera *camera);
void line_camera_clear(LineCamera *camera);

/* The first few days. */
void line_camera_go_home(LineCamera *camera);

/* Brings a number's place in the tree into view. */
void line_camera_frame(LineCamera *camera, const Numeral *number);

void line_camera_pan(LineCamera *camera, double pixels);

/* Magnifies by 2^steps about a pixel. */
void line_camera_zoom(LineCamera *camera, double steps, double fixed);

/* The same about a number if it is in view, and otherwise about the middle. */
void line_camera_zoom_on(LineCamera *camera, double steps, const Numeral *number);

/* A unit is 2 to this power pixels long. */
double line_camera_log_unit(const LineCamera *camera);

/* The sign of x − y, for dyadics. Quicker than mpq_cmp() when they are long. */
int compare_dyadics(mpq_srcptr x, mpq_srcptr y);

/* The pixel of a dyadic, which is held to some way outside the view, and the bound at a pixel. */
double line_camera_locate(const LineCamera *camera, mpq_srcptr x);
Bound line_camera_bound(const LineCamera *camera, DyadicPool *pool, double pixel);

/* The simplest number within `reach` of a pixel, in Unicode. Free with g_free(). */
char *line_camera_simplest_near(const LineCamera *camera, double pixel, double reach);

/* Where any number is. If it is finite, low ≤ x ≤ high, and those are far less than a pixel apart,
 * or equal. They lie in the arena. */
typedef struct {
    int infinite; /* its sign if it is */
    mpq_srcptr low, high;
    double pixel;
} LinePlace;

LinePlace line_camera_place(const LineCamera *camera, Arena *arena, const Surreal *x);

/* A camera does not go to a number of 2^LINE_CAMERA_MOST_DEPTH or more, whose neighbours would be
 * too long to work with while drawing. */
bool line_place_is_in_reach(LinePlace place);

/* For the little arithmetic that drawing takes, on the thread that draws. */
void line_camera_start_budget(Budget *budget);
