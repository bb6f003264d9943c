#include "draw/figure/render.h"

#include "draw/figure/text.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

/* In pixels. Smaller text is a smudge, and dear to set. */
#define LEAST_TEXT_SIZE 2.0
#define OUTLINE_WIDTH 1.6
/* A thinner line has no room to be hollow. */
#define LEAST_HOLLOW_WIDTH 4.0

static void adapt_to_print(Style *style)
{
    if (style->fill == INK_SHADOW)
        style->fill = INK_NONE;
    if (style->stroke == INK_SHADOW)
        style->stroke = INK_NONE;
    if (style->fill == INK_RIGHT) {
        style->fill = INK_WHITE;
        /* A wash needs no edge. */
        if (style->stroke == INK_NONE && style->fade < 0.5) {
            style->stroke = INK_RIGHT;
            style->width *= OUTLINE_WIDTH;
        }
    } else if (style->stroke == INK_RIGHT && style->width >= LEAST_HOLLOW_WIDTH &&
               style->fade == 0) {
        style->hollow = 0.6 * style->width;
    }
}

Style style_resolve(Palette palette, Style style)
{
    style.gap = style.gap > 0 ? style.gap : style.dash;
    if (palette == PALETTE_PRINT)
        adapt_to_print(&style);
    return style;
}

static void set_ink(cairo_t *cr, Palette palette, Ink ink, double fade)
{
    Colour colour = palette_colour(palette, ink);
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha * (1 - fade));
}

static void trace(cairo_t *cr, const Step *steps, unsigned count)
{
    for (const Step *step = steps; step < steps + count; step++) {
        switch (step->kind) {
        case STEP_MOVE:
            cairo_move_to(cr, step->to.x, step->to.y);
            break;
        case STEP_LINE:
            cairo_line_to(cr, step->to.x, step->to.y);
            break;
        case STEP_CURVE:
            cairo_curve_to(cr, step->controls[0].x, step->controls[0].y, step->controls[1].x,
                           step->controls[1].y, step->to.x, step->to.y);
            break;
        case STEP_CLOSE:
            cairo_close_path(cr);
            break;
        }
    }
}

static void render_path(cairo_t *cr, Palette palette, const Figure *figure, const Element *element)
{
    Style resolved = style_resolve(palette, element->path.style);
    trace(cr, figure_steps(figure, element), element->path.step_count);
    if (resolved.fill != INK_NONE) {
        set_ink(cr, palette, resolved.fill, resolved.fade);
        cairo_fill_preserve(cr);
    }
    if (resolved.stroke != INK_NONE) {
        set_ink(cr, palette, resolved.stroke, resolved.fade);
        cairo_set_line_width(cr, resolved.width);
        double dashes[] = {resolved.dash, resolved.gap};
        cairo_set_dash(cr, dashes, resolved.gap > 0 ? 2 : 0, 0);
        cairo_stroke_preserve(cr);
    }
    if (resolved.hollow > 0) {
        set_ink(cr, palette, INK_PAPER, 0);
        cairo_set_line_width(cr, resolved.hollow);
        cairo_stroke_preserve(cr);
    }
    cairo_new_path(cr);
}

static void render_text(cairo_t *cr, Palette palette, PangoLayout *layout, const Element *element)
{
    TextStyle style = element->text.style;
    Box box = typeset(layout, element->text.string, style);
    cairo_save(cr);
    cairo_translate(cr, element->text.at.x, element->text.at.y);
    cairo_rotate(cr, element->text.angle);
    cairo_move_to(cr, box.x, box.y);
    set_ink(cr, palette, style.ink, style.fade);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    cairo_restore(cr);
}

static void begin_group(cairo_t *cr, Box box)
{
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_clip(cr);
    cairo_push_group(cr);
}

static void end_group(cairo_t *cr, double fade)
{
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 1 - fade);
    cairo_restore(cr);
}

static Box clip_box(cairo_t *cr)
{
    double west, north, east, south;
    cairo_clip_extents(cr, &west, &north, &east, &south);
    return (Box){west, north, east - west, south - north};
}

void figure_render(const Figure *figure, Palette palette, Fit fit, cairo_t *cr)
{
    cairo_save(cr);
    cairo_translate(cr, fit.offset.x, fit.offset.y);
    cairo_scale(cr, fit.scale, fit.scale);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    double slack = 2 / fit.scale; /* for smoothed edges */
    Box visible = box_grow(clip_box(cr), slack);
    PangoLayout *layout = NULL;

    size_t count;
    const Element *elements = figure_elements(figure, &count);
    for (size_t i = 0; i < count; i++) {
        const Element *element = &elements[i];
        if (!box_meets(element->box, visible))
            continue;
        switch (element->kind) {
        case ELEMENT_PATH:
            render_path(cr, palette, figure, element);
            break;
        case ELEMENT_TEXT:
            if (element->text.style.size * fit.scale < LEAST_TEXT_SIZE)
                break;
            if (!layout)
                layout = typeset_new();
            render_text(cr, palette, layout, element);
            break;
        case ELEMENT_GROUP:
            begin_group(cr, box_grow(element->box, slack));
            break;
        case ELEMENT_GROUP_END:
            end_group(cr, element->fade);
            break;
        }
    }
    g_clear_object(&layout);
    cairo_restore(cr);
}

/* Files */

cairo_status_t surface_append(void *file, const unsigned char *data, unsigned length)
{
    g_string_append_len(file, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *surface_new_pdf(GString *file, double width, double height)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(surface_append, file, width, height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Upstar");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return surface;
}

cairo_status_t surface_close(cairo_surface_t *surface, cairo_status_t drawn)
{
    cairo_surface_finish(surface);
    cairo_status_t status = drawn == CAIRO_STATUS_SUCCESS ? cairo_surface_status(surface) : drawn;
    cairo_surface_destroy(surface);
    return status;
}
