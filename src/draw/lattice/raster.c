#include "draw/lattice/raster.h"

#include <math.h>

#define FRACTION_BITS 16
#define ALTERNATE_BYTES 0x00ff00ffU

/* Mixes two channels at a time; the weight is out of 256. */
static void blend(uint32_t *pixel, uint32_t colour, uint32_t weight)
{
    uint32_t rest = 256 - weight;
    uint32_t low = (*pixel & ALTERNATE_BYTES) * rest + (colour & ALTERNATE_BYTES) * weight;
    uint32_t high =
        (*pixel >> 8 & ALTERNATE_BYTES) * rest + (colour >> 8 & ALTERNATE_BYTES) * weight;
    *pixel = (low >> 8 & ALTERNATE_BYTES) | (high & ~ALTERNATE_BYTES);
}

static uint32_t pack(Colour colour)
{
    return 0xff000000U | (uint32_t)(colour.red * 255) << 16 | (uint32_t)(colour.green * 255) << 8 |
           (uint32_t)(colour.blue * 255);
}

/* The image, or its transpose for a line that is steep. */
typedef struct {
    uint32_t *pixels;
    int length, breadth;
    ptrdiff_t along, across; /* the steps between pixels */
} Raster;

/* Each step along shares the ink between the two pixels that the line passes between. */
static void draw_along(Raster raster, Point from, Point to, Colour colour)
{
    double slope = (to.y - from.y) / (to.x - from.x);
    int first = (int)fmax(round(fmin(from.x, to.x)), 0);
    int last = (int)fmin(round(fmax(from.x, to.x)), raster.length);
    int64_t offset = llround(ldexp(from.y + (first + 0.5 - from.x) * slope - 0.5, FRACTION_BITS));
    int64_t rise = llround(ldexp(slope, FRACTION_BITS));
    uint32_t packed = pack(colour), strength = (uint32_t)(colour.alpha * 256);

    for (int step = first; step < last; step++, offset += rise) {
        int64_t near = offset >> FRACTION_BITS;
        if (near < 0 || near + 1 >= raster.breadth)
            continue;
        uint32_t *pixel = raster.pixels + step * raster.along + near * raster.across;
        uint32_t far_weight = (uint32_t)(offset & 0xffff) * strength >> FRACTION_BITS;
        blend(pixel, packed, strength - far_weight);
        blend(pixel + raster.across, packed, far_weight);
    }
}

static Raster raster_of(cairo_surface_t *image)
{
    return (Raster){
        .pixels = (uint32_t *)cairo_image_surface_get_data(image),
        .length = cairo_image_surface_get_width(image),
        .breadth = cairo_image_surface_get_height(image),
        .along = 1,
        .across = cairo_image_surface_get_stride(image) / (ptrdiff_t)sizeof(uint32_t),
    };
}

void raster_line(cairo_surface_t *image, Point from, Point to, Colour colour)
{
    Raster raster = raster_of(image);
    Raster transposed = {raster.pixels, raster.breadth, raster.length, raster.across, raster.along};
    if (fabs(to.x - from.x) > fabs(to.y - from.y))
        draw_along(raster, from, to, colour);
    else if (from.y != to.y)
        draw_along(transposed, (Point){from.y, from.x}, (Point){to.y, to.x}, colour);
}

/* How far inside the dot a point is, measured from its centre. */
static double depth_in(const Dot *dot, const Point *normals, Point point)
{
    double depth = dot->reach - sqrt(point.x * point.x + point.y * point.y);
    for (int i = 0; i < dot->corner_count; i++) {
        Point corner = dot->corners[i];
        double inside = (corner.x - point.x) * normals[i].x + (corner.y - point.y) * normals[i].y;
        depth = MIN(depth, inside);
    }
    return depth;
}

void raster_dot(cairo_surface_t *image, const Dot *dot, Colour colour)
{
    Point normals[RASTER_MOST_CORNERS];
    for (int i = 0; i < dot->corner_count; i++) {
        Point from = dot->corners[i], to = dot->corners[(i + 1) % dot->corner_count];
        double length = hypot(to.x - from.x, to.y - from.y);
        normals[i] = (Point){(to.y - from.y) / length, (from.x - to.x) / length};
    }
    Raster raster = raster_of(image);
    uint32_t packed = pack(colour);
    int west = (int)fmax(dot->centre.x - dot->reach, 0);
    int north = (int)fmax(dot->centre.y - dot->reach, 0);
    int east = (int)fmin(ceil(dot->centre.x + dot->reach), raster.length);
    int south = (int)fmin(ceil(dot->centre.y + dot->reach), raster.breadth);
    for (int y = north; y < south; y++) {
        for (int x = west; x < east; x++) {
            Point point = {x + 0.5 - dot->centre.x, y + 0.5 - dot->centre.y};
            double cover = depth_in(dot, normals, point) + 0.5;
            if (cover > 0)
                blend(raster.pixels + y * raster.across + x, packed,
                      (uint32_t)(MIN(cover, 1) * colour.alpha * 256));
        }
    }
}
