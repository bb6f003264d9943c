#include "app/canvas/screen.h"

#include <adwaita.h>

bool widget_is_projected(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    return root && gtk_widget_has_css_class(GTK_WIDGET(root), "projector");
}

Palette widget_palette(GtkWidget *widget)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    bool is_stark = adw_style_manager_get_high_contrast(style) || widget_is_projected(widget);
    if (adw_style_manager_get_dark(style))
        return is_stark ? PALETTE_CONTRAST_DARK : PALETTE_DARK;
    return is_stark ? PALETTE_CONTRAST : PALETTE_LIGHT;
}

Fit widget_pixel_fit(GtkWidget *widget)
{
    double ratio = gtk_widget_get_scale_factor(widget);
    graphene_matrix_t matrix;
    if (!gtk_widget_compute_transform(widget, GTK_WIDGET(gtk_widget_get_native(widget)), &matrix))
        return (Fit){.scale = ratio};
    return (Fit){ratio * (double)graphene_matrix_get_x_scale(&matrix),
                 {ratio * (double)graphene_matrix_get_x_translation(&matrix),
                  ratio * (double)graphene_matrix_get_y_translation(&matrix)}};
}

void widget_snapshot_figure(GtkWidget *widget, GtkSnapshot *snapshot, const Figure *figure, Fit fit)
{
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    if (width <= 0 || height <= 0)
        return;
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    figure_render(figure, widget_palette(widget), fit, cr);
    cairo_destroy(cr);
}

GdkTexture *texture_taking(cairo_surface_t *image)
{
    int height = cairo_image_surface_get_height(image);
    size_t stride = (size_t)cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * (size_t)height,
                                   (GDestroyNotify)cairo_surface_destroy, image);
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}

/* Tiles */

#define TILE_SIDE 192
/* In pixels: how far smoothed edges and the tails of letters may stray from an element's box. */
#define SLACK 3

struct Tile {
    uint64_t digest; /* of the elements that meet it; 0 for none */
    GskRenderNode *node;
};

void tiles_clear(Tiles *tiles)
{
    for (int i = 0; i < tiles->columns * tiles->rows; i++)
        g_clear_pointer(&tiles->at[i].node, gsk_render_node_unref);
    g_free(tiles->at);
}

/* Starts afresh if anything but the figure has changed. */
static void prepare(Tiles *tiles, GtkWidget *widget, Fit fit, Point size)
{
    Tiles wanted = {
        .columns = (int)ceil(size.x / TILE_SIDE),
        .rows = (int)ceil(size.y / TILE_SIDE),
        .pixel_ratio = gtk_widget_get_scale_factor(widget),
        .palette = widget_palette(widget),
        .fit = fit,
    };
    if (wanted.columns == tiles->columns && wanted.rows == tiles->rows &&
        wanted.pixel_ratio == tiles->pixel_ratio && wanted.palette == tiles->palette &&
        fit.scale == tiles->fit.scale && fit.offset.x == tiles->fit.offset.x &&
        fit.offset.y == tiles->fit.offset.y)
        return;
    tiles_clear(tiles);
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

static cairo_surface_t *render_tile(const Tiles *tiles, const Figure *figure, int x, int y)
{
    int side = TILE_SIDE * tiles->pixel_ratio;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_surface_set_device_scale(image, tiles->pixel_ratio, tiles->pixel_ratio);
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, -x, -y);
    figure_render(figure, tiles->palette, tiles->fit, cr);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

static GskRenderNode *texture_node(cairo_surface_t *image, const graphene_rect_t *place)
{
    g_autoptr(GdkTexture) texture = texture_taking(cairo_surface_reference(image));
    return gsk_texture_node_new(texture, place);
}

static GskRenderNode *cairo_node(cairo_surface_t *image, const graphene_rect_t *place)
{
    GskRenderNode *node = gsk_cairo_node_new(place);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_set_source_surface(cr, image, (double)place->origin.x, (double)place->origin.y);
    cairo_paint(cr);
    cairo_destroy(cr);
    return node;
}

/* A graphics card keeps a texture, but the software renderer converts every pixel of one for each
 * frame, even when only a spinner elsewhere has moved. */
static GskRenderNode *tile_node(const Tiles *tiles, GtkWidget *widget, const Figure *figure, int x,
                                int y)
{
    GskRenderer *renderer = gtk_native_get_renderer(gtk_widget_get_native(widget));
    graphene_rect_t place = GRAPHENE_RECT_INIT(x, y, TILE_SIDE, TILE_SIDE);
    cairo_surface_t *image = render_tile(tiles, figure, x, y);
    GskRenderNode *node =
        GSK_IS_CAIRO_RENDERER(renderer) ? cairo_node(image, &place) : texture_node(image, &place);
    cairo_surface_destroy(image);
    return node;
}

void tiles_snapshot(Tiles *tiles, GtkWidget *widget, GtkSnapshot *snapshot, const Figure *figure,
                    Fit fit)
{
    /* On the projector the widget is magnified. Tiles keep to the window's own grid of pixels, or
     * they would be blurred and show their seams. */
    Fit pixels = widget_pixel_fit(widget);
    double ratio = gtk_widget_get_scale_factor(widget), zoom = pixels.scale / ratio;
    Point slip = {pixels.offset.x / ratio - floor(pixels.offset.x / ratio),
                  pixels.offset.y / ratio - floor(pixels.offset.y / ratio)};
    prepare(tiles, widget,
            (Fit){fit.scale * zoom, {fit.offset.x * zoom + slip.x, fit.offset.y * zoom + slip.y}},
            (Point){gtk_widget_get_width(widget) * zoom + slip.x,
                    gtk_widget_get_height(widget) * zoom + slip.y});
    gtk_snapshot_save(snapshot);
    gtk_snapshot_scale(snapshot, (float)(1 / zoom), (float)(1 / zoom));
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)-slip.x, (float)-slip.y));
    g_autofree uint64_t *digests = digest_tiles(tiles, figure);
    for (int i = 0; i < tiles->columns * tiles->rows; i++) {
        Tile *tile = &tiles->at[i];
        int x = i % tiles->columns * TILE_SIDE, y = i / tiles->columns * TILE_SIDE;
        if (tile->digest != digests[i]) {
            g_clear_pointer(&tile->node, gsk_render_node_unref);
            tile->digest = digests[i];
            tile->node = tile->digest ? tile_node(tiles, widget, figure, x, y) : NULL;
        }
        if (tile->node)
            gtk_snapshot_append_node(snapshot, tile->node);
    }
    gtk_snapshot_restore(snapshot);
}
