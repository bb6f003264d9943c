#include "draw/lattice/raster.h"

#define FRACTION_BITS 16
#define ALTERNATE_BYTES 0x00ff00ff00ff00ffU

/* A pixel with each channel in 16 bits of its own, so that one product scales them all. */
typedef uint64_t WidePixel;

static inline WidePixel widen(uint32_t pixel)
{
    return (uint64_t)(pixel & 0xff00ff00U) << 24 | (pixel & 0x00ff00ffU);
}

/* The weight is out of 256. */
static inline void blend(uint32_t *pixel, WidePixel colour, uint32_t weight)
{
    WidePixel old = widen(*pixel);
    WidePixel mixed = ((old << 8) + (colour - old) * weight) >> 8 & ALTERNATE_BYTES;
    *pixel = (uint32_t)(mixed >> 24 | mixed);
}

static WidePixel pack(Colour colour)
{
    return widen(0xff000000U | (uint32_t)(colour.red * 255) << 16 |
                 (uint32_t)(colour.green * 255) << 8 | (uint32_t)(colour.blue * 255));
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
    WidePixel packed = pack(colour);
    uint32_t strength = (uint32_t)(colour.alpha * 256);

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

typedef struct {
    Point normal;    /* outward */
    double distance; /* from the centre */
} HalfPlane;

/* How far inside the dot a point is, measured from its centre. */
static double depth_in(const Dot *dot, const HalfPlane *edges, Point point)
{
    if (dot->corner_count == 0)
        return dot->reach - sqrt(point.x * point.x + point.y * point.y);
    double depth = dot->reach;
#pragma GCC unroll 4
    for (int i = 0; i < RASTER_MOST_CORNERS; i++) {
        double inside =
            edges[i].distance - point.x * edges[i].normal.x - point.y * edges[i].normal.y;
        depth = MIN(depth, inside);
    }
    return depth;
}

void raster_dot(cairo_surface_t *image, const Dot *dot, Colour colour)
{
    HalfPlane edges[RASTER_MOST_CORNERS] = {0}; /* a triangle has one twice */
    for (int i = 0; i < RASTER_MOST_CORNERS && dot->corner_count > 0; i++) {
        Point from = dot->corners[i % dot->corner_count];
        Point to = dot->corners[(i + 1) % dot->corner_count];
        double length = point_distance(to, from);
        Point normal = {(to.y - from.y) / length, (from.x - to.x) / length};
        edges[i] = (HalfPlane){normal, from.x * normal.x + from.y * normal.y};
    }
    Raster raster = raster_of(image);
    WidePixel packed = pack(colour);
    int west = (int)fmax(dot->centre.x - dot->reach, 0);
    int north = (int)fmax(dot->centre.y - dot->reach, 0);
    int east = (int)fmin(ceil(dot->centre.x + dot->reach), raster.length);
    int south = (int)fmin(ceil(dot->centre.y + dot->reach), raster.breadth);
    for (int y = north; y < south; y++) {
        for (int x = west; x < east; x++) {
            Point point = {x + 0.5 - dot->centre.x, y + 0.5 - dot->centre.y};
            double cover = depth_in(dot, edges, point) + 0.5;
            if (cover > 0)
                blend(raster.pixels + y * raster.across + x, packed,
                      (uint32_t)(MIN(cover, 1) * colour.alpha * 256));
        }
    }
}
