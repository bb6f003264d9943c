#include "app/canvas/screen.h"

#include <adwaita.h>

Palette widget_palette(GtkWidget *widget)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    GtkRoot *root = gtk_widget_get_root(widget);
    bool is_stark = adw_style_manager_get_high_contrast(style) ||
                    (root && gtk_widget_has_css_class(GTK_WIDGET(root), "projector"));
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
