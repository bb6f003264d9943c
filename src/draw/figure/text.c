#include "draw/figure/text.h"

#include "base/shorten.h"

#include <pango/pangocairo.h>

PangoLayout *typeset_new(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    return layout;
}

static double anchored(Anchor anchor, double length)
{
    return anchor == ANCHOR_START ? 0 : anchor == ANCHOR_END ? -length : -length / 2;
}

Box typeset(PangoLayout *layout, const char *text, TextStyle style)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, FIGURE_FONTS);
    pango_font_description_set_absolute_size(
        font, (style.size > 0 ? style.size : FIGURE_TEXT_SIZE) * PANGO_SCALE);
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(layout, text, -1);

    PangoRectangle extents;
    pango_layout_get_extents(layout, NULL, &extents);
    double width = pango_units_to_double(extents.width);
    double height = pango_units_to_double(extents.height);
    return (Box){anchored(style.horizontal, width), anchored(style.vertical, height), width,
                 height};
}

#define LEAST_SHARE 0.55 /* of its size */
#define LEAST_SIZE 10.0
#define MOST_CHARACTERS 120
#define LEGIBLE_SHARE 0.85 /* of the least type */

char *text_fit(Figure *figure, const char *text, TextStyle *style, TextLimits limits)
{
    long count = MIN(g_utf8_strlen(text, -1), limits.most_characters);
    while (true) {
        g_autofree char *shown = text_shortened(text, count);
        double width = figure_measure(figure, shown, *style).width;
        if (width <= limits.most_width)
            return g_steal_pointer(&shown);

        double share = limits.most_width / width;
        if (style->size > limits.least_size)
            style->size = fmax(limits.least_size, 0.98 * share * style->size);
        else if (count > 1)
            count = CLAMP((long)(fmax(share, 0) * (double)count), 1, count - 1);
        else
            return g_steal_pointer(&shown);
    }
}

void fitted_text(Figure *figure, Point at, const char *text, TextStyle style, double most_width)
{
    double least_size = fmax(LEAST_SHARE * style.size, fmin(style.size, LEAST_SIZE));
    g_autofree char *shown =
        text_fit(figure, text, &style, (TextLimits){most_width, least_size, MOST_CHARACTERS});
    figure_text(figure, at, shown, style);
}

double least_legible_size(const Figure *figure)
{
    return LEGIBLE_SHARE * figure_least_type(figure);
}

void legible_text(Figure *figure, Point at, const char *text, TextStyle style, double most_size)
{
    style.size = fmax(style.size, fmin(figure_least_type(figure), most_size));
    if (style.size >= least_legible_size(figure))
        figure_text(figure, at, text, style);
}
