#include "worksheet/compositor.h"

#include "draw/figure/render.h"

#include <pango/pangocairo.h>

/* Points to a unit of a diagram, at most. */
#define QUESTION_SCALE 0.46
#define SMALL_SCALE 0.33
#define LABEL_PADDING 7.0

static const struct {
    const char *family;
    double size;
    bool bold;
} faces[] = {
    [FACE_TITLE] = {"DejaVu Serif, " FIGURE_FONTS, 19, true},
    [FACE_HEADING] = {"DejaVu Serif, " FIGURE_FONTS, 13, true},
    [FACE_STRONG] = {"DejaVu Serif, " FIGURE_FONTS, 10, true},
    [FACE_BODY] = {"DejaVu Serif, " FIGURE_FONTS, 10, false},
    [FACE_SMALL] = {"DejaVu Serif, " FIGURE_FONTS, 8.5, false},
    [FACE_SMALL_STRONG] = {"DejaVu Serif, " FIGURE_FONTS, 8.5, true},
    [FACE_CODE] = {"DejaVu Sans Mono, monospace", 8, false},
};

static Box set_at_size(PangoLayout *layout, Typeface face, double size)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, faces[face].family);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_font_description_set_weight(font,
                                      faces[face].bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_spacing(layout, pango_units_from_double(0.2 * size));
    PangoRectangle extents;
    pango_layout_get_extents(layout, NULL, &extents);
    return (Box){0, 0, pango_units_to_double(extents.width), pango_units_to_double(extents.height)};
}

static Box set_text(PangoLayout *layout, const char *text, Typeface face, double width)
{
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, face == FACE_CODE ? -1 : pango_units_from_double(width));
    Box box = set_at_size(layout, face, faces[face].size);
    if (face == FACE_CODE && box.width > width)
        return set_at_size(layout, face, faces[face].size * width / box.width);
    return box;
}

static void item_clear(void *item)
{
    g_free(((PageItem *)item)->text);
}

static void open_page(Compositor *compositor)
{
    BookletPage *page = g_new0(BookletPage, 1);
    page->items = g_array_new(false, false, sizeof(PageItem));
    g_array_set_clear_func(page->items, item_clear);
    g_ptr_array_add(compositor->pages, page);
    compositor->y = compositor->frame.y;
}

void compositor_add(Compositor *compositor, PageItem item)
{
    BookletPage *page = compositor->pages->pdata[compositor->pages->len - 1];
    g_array_append_val(page->items, item);
}

Box compositor_measure(Compositor *compositor, const char *text, Typeface face, double width)
{
    return set_text(compositor->layout, text, face, width);
}

double compositor_write(Compositor *compositor, const char *text, Typeface face, Box box)
{
    compositor_add(compositor,
                   (PageItem){.kind = ITEM_TEXT, .box = box, .text = g_strdup(text), .face = face});
    return compositor_measure(compositor, text, face, box.width).height;
}

void compositor_rule(Compositor *compositor, double y, double weight)
{
    Box frame = compositor->frame;
    compositor_add(compositor,
                   (PageItem){.kind = ITEM_RULE, .box = {frame.x, y, frame.width, weight}});
}

void compositor_make_room(Compositor *compositor, double height)
{
    Box frame = compositor->frame;
    if (compositor->y + height <= frame.y + frame.height)
        return;
    open_page(compositor);
    compositor->y += compositor_write(compositor, compositor->title, FACE_SMALL_STRONG, frame) + 6;
}

void compositor_open_part(Compositor *compositor, const char *label)
{
    open_page(compositor);
    Box frame = compositor->frame;
    Box words = compositor_measure(compositor, label, FACE_STRONG, frame.width / 2);
    words.x = frame.x + frame.width - words.width - LABEL_PADDING;
    words.y = frame.y + LABEL_PADDING - 1;
    Box plate = box_grow(words, LABEL_PADDING);
    compositor_add(compositor, (PageItem){.kind = ITEM_FRAME, .box = plate});
    words.width += 1;
    compositor_write(compositor, label, FACE_STRONG, words);
    frame.width -= plate.width + 12;
    compositor->y += compositor_write(compositor, compositor->title, FACE_TITLE, frame) + 14;
}

static void draw_illustration(const PageItem *item, cairo_t *cr)
{
    g_autoptr(Figure) figure = page_item_figure(item);
    Box bounds = figure_bounds(figure), box = item->box;
    Fit fit = fit_box(bounds, box.width, box.height,
                      item->kind == ITEM_QUESTION ? QUESTION_SCALE : SMALL_SCALE);
    fit.offset = (Point){box.x - bounds.x * fit.scale, box.y + fit.offset.y};
    figure_render(figure, PALETTE_PRINT, fit, cr);
}

void page_item_draw(const PageItem *item, PangoLayout *layout, cairo_t *cr)
{
    Box box = item->box;
    cairo_set_source_rgb(cr, 0, 0, 0);
    switch (item->kind) {
    case ITEM_TEXT:
        set_text(layout, item->text, item->face, box.width);
        pango_layout_set_alignment(layout, item->alignment);
        cairo_move_to(cr, box.x, box.y);
        pango_cairo_show_layout(cr, layout);
        cairo_new_path(cr);
        break;
    case ITEM_RULE:
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        cairo_fill(cr);
        break;
    case ITEM_FRAME:
        cairo_set_line_width(cr, 0.9);
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        cairo_stroke(cr);
        break;
    case ITEM_EXAMPLE:
    case ITEM_QUESTION:
    case ITEM_SOLUTION:
        draw_illustration(item, cr);
        break;
    }
}
