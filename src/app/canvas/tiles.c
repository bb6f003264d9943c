#include "app/canvas/tiles.h"

#include "app/figure-view.h"

#include <math.h>

#define TILE_SIDE 192
/* In pixels: how far smoothed edges and the tails of letters may stray from an element's box. */
#define SLACK 3

typedef struct {
    uint64_t digest; /* of the elements that meet it; 0 for none */
    GdkTexture *texture;
} Tile;

struct Tiles {
    int columns, rows, pixel_ratio;
    Palette palette;
    Fit fit;
    Tile *at;
};

Tiles *tiles_new(void)
{
    return g_new0(Tiles, 1);
}

static void drop_tiles(Tiles *tiles)
{
    for (int i = 0; i < tiles->columns * tiles->rows; i++)
        g_clear_object(&tiles->at[i].texture);
    g_free(tiles->at);
}

void tiles_free(Tiles *tiles)
{
    drop_tiles(tiles);
    g_free(tiles);
}

/* Starts afresh if anything but the figure has changed. */
static void prepare(Tiles *tiles, GtkWidget *widget, Fit fit)
{
    Tiles wanted = {
        .columns = (gtk_widget_get_width(widget) + TILE_SIDE - 1) / TILE_SIDE,
        .rows = (gtk_widget_get_height(widget) + TILE_SIDE - 1) / TILE_SIDE,
        .pixel_ratio = gtk_widget_get_scale_factor(widget),
        .palette = theme_palette(),
        .fit = fit,
    };
    if (wanted.columns == tiles->columns && wanted.rows == tiles->rows &&
        wanted.pixel_ratio == tiles->pixel_ratio && wanted.palette == tiles->palette &&
        fit.scale == tiles->fit.scale && fit.offset.x == tiles->fit.offset.x &&
        fit.offset.y == tiles->fit.offset.y)
        return;
    drop_tiles(tiles);
    *tiles = wanted;
    tiles->at = g_new0(Tile, tiles->columns * tiles->rows);
}

static int tile_of(double pixel, int count)
{
    return (int)CLAMP(floor(pixel / TILE_SIDE), -1, count);
}

static uint64_t *digest_tiles(const Tiles *tiles, const Figure *figure)
{
    uint64_t *digests = g_new0(uint64_t, tiles->columns * tiles->rows);
    size_t count;
    const Element *elements = figure_elements(figure, &count);
    for (size_t i = 0; i < count; i++) {
        Box box = box_grow(elements[i].box, SLACK / tiles->fit.scale);
        Point low = fit_to_space(tiles->fit, (Point){box.x, box.y});
        Point high = fit_to_space(tiles->fit, (Point){box.x + box.width, box.y + box.height});
        int west = MAX(tile_of(low.x, tiles->columns), 0);
        int east = MIN(tile_of(high.x, tiles->columns), tiles->columns - 1);
        int north = MAX(tile_of(low.y, tiles->rows), 0);
        int south = MIN(tile_of(high.y, tiles->rows), tiles->rows - 1);
        if (west > east || north > south)
            continue;
        uint64_t digest = figure_digest(figure, &elements[i]);
        for (int row = north; row <= south; row++)
            for (int column = west; column <= east; column++) {
                uint64_t *tile = &digests[row * tiles->columns + column];
                *tile = *tile * 0x9e3779b97f4a7c15 + digest;
            }
    }
    return digests;
}

static GdkTexture *render_tile(const Tiles *tiles, const Figure *figure, int x, int y)
{
    int side = TILE_SIDE * tiles->pixel_ratio;
    int stride = cairo_format_stride_for_width(CAIRO_FORMAT_ARGB32, side);
    unsigned char *pixels = g_malloc0_n(side, stride);
    cairo_surface_t *image =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, side, side, stride);
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, tiles->pixel_ratio, tiles->pixel_ratio);
    cairo_translate(cr, -x, -y);
    figure_render(figure, tiles->palette, tiles->fit, cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, (size_t)side * stride);
    return gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, bytes, stride);
}

void tiles_snapshot(Tiles *tiles, GtkWidget *widget, GtkSnapshot *snapshot, const Figure *figure,
                    Fit fit)
{
    prepare(tiles, widget, fit);
    g_autofree uint64_t *digests = digest_tiles(tiles, figure);
    for (int i = 0; i < tiles->columns * tiles->rows; i++) {
        Tile *tile = &tiles->at[i];
        int x = i % tiles->columns * TILE_SIDE, y = i / tiles->columns * TILE_SIDE;
        if (tile->digest != digests[i]) {
            g_clear_object(&tile->texture);
            tile->digest = digests[i];
            tile->texture = tile->digest ? render_tile(tiles, figure, x, y) : NULL;
        }
        if (tile->texture)
            gtk_snapshot_append_texture(snapshot, tile->texture,
                                        &GRAPHENE_RECT_INIT(x, y, TILE_SIDE, TILE_SIDE));
    }
}
