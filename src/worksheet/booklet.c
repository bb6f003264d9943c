#include "worksheet/booklet.h"

#include "base/i18n.h"
#include "document/export-file.h"
#include "draw/figure/surfaces.h"
#include "draw/figure/typeset.h"
#include "worksheet/compositor.h"

#include <cairo-pdf.h>

#define FOOT_DROP 10.0
#define PAGE_TICKS 100000

struct Booklet {
    Worksheet *sheet;
    char *title;
    GPtrArray *pages;
};

static void page_free(void *data)
{
    BookletPage *page = data;
    g_array_unref(page->items);
    g_free(page->name);
    g_free(page);
}

static const char *title_of(const SheetOrder *order)
{
    if (*order->title)
        return order->title;
    return order->game_count == 1 ? _(order->games[0]->title) : _("Combinatorial Games");
}

/* Each version's problems are numbered as a booklet of their own, and so is each key. */
static void add_feet(Compositor *compositor, guint first, bool is_key)
{
    const SheetOrder *order = &compositor->sheet->order;
    g_autofree char *origin = g_strdup_printf(_("Upstar · %s · Seed %u"),
                                              difficulty_title(order->difficulty), order->seed);
    Box foot = compositor->frame;
    foot.y += foot.height + FOOT_DROP;
    for (guint i = first; i < compositor->pages->len; i++) {
        BookletPage *page = compositor->pages->pdata[i];
        page->name = g_strdup_printf(
            is_key ? _("Key to Version %c · Page %u of %u") : _("Version %c · Page %u of %u"),
            version_letter(compositor->version), i - first + 1, compositor->pages->len - first);
        const PageItem items[] = {
            {ITEM_TEXT, foot, g_strdup(origin), FACE_SMALL, .alignment = PANGO_ALIGN_LEFT},
            {ITEM_TEXT, foot, g_strdup(page->name), FACE_SMALL, .alignment = PANGO_ALIGN_RIGHT},
        };
        g_array_append_vals(page->items, items, G_N_ELEMENTS(items));
    }
}

static void compose_versions(Compositor *compositor, bool is_key, Budget *budget)
{
    for (int version = 0; version < compositor->sheet->order.versions; version++) {
        if (!budget_spend(budget, PAGE_TICKS))
            return;
        guint first = compositor->pages->len;
        compositor->version = version;
        (is_key ? compose_key : compose_problems)(compositor);
        add_feet(compositor, first, is_key);
    }
}

Booklet *booklet_new(const Worksheet *sheet, Budget *budget)
{
    g_autoptr(Booklet) booklet = g_atomic_rc_box_new0(Booklet);
    booklet->sheet = worksheet_ref(sheet);
    booklet->title = g_strdup(title_of(&sheet->order));
    booklet->pages = g_ptr_array_new_with_free_func(page_free);
    g_autoptr(PangoLayout) layout = typeset_new();
    Compositor compositor = {
        .sheet = sheet,
        .title = booklet->title,
        .pages = booklet->pages,
        .layout = layout,
        .frame = box_grow(booklet_page_box(booklet), -PAGE_MARGIN),
    };
    if (sheet->order.pages != PAGES_KEY)
        compose_versions(&compositor, false, budget);
    if (sheet->order.pages != PAGES_PROBLEMS)
        compose_versions(&compositor, true, budget);
    return budget_halted(budget) ? NULL : g_steal_pointer(&booklet);
}

static void booklet_clear(void *data)
{
    Booklet *booklet = data;
    g_ptr_array_unref(booklet->pages);
    worksheet_unref(booklet->sheet);
    g_free(booklet->title);
}

Booklet *booklet_ref(const Booklet *booklet)
{
    return g_atomic_rc_box_acquire((Booklet *)booklet);
}

void booklet_unref(Booklet *booklet)
{
    g_atomic_rc_box_release_full(booklet, booklet_clear);
}

const Worksheet *booklet_sheet(const Booklet *booklet)
{
    return booklet->sheet;
}

const char *booklet_title(const Booklet *booklet)
{
    return booklet->title;
}

int booklet_page_count(const Booklet *booklet)
{
    return (int)booklet->pages->len;
}

Box booklet_page_box(const Booklet *booklet)
{
    return booklet->sheet->order.paper == PAPER_LETTER ? (Box){0, 0, 612, 792}
                                                       : (Box){0, 0, 595.276, 841.89};
}

const char *booklet_page_name(const Booklet *booklet, int page)
{
    return ((const BookletPage *)booklet->pages->pdata[page])->name;
}

void booklet_draw_page(const Booklet *booklet, int page, cairo_t *cr)
{
    const GArray *items = ((const BookletPage *)booklet->pages->pdata[page])->items;
    g_autoptr(PangoLayout) layout = typeset_new();
    cairo_save(cr);
    for (guint i = 0; i < items->len; i++)
        page_item_draw(&g_array_index(items, PageItem, i), layout, cr);
    cairo_restore(cr);
}

bool booklet_write_pdf(const Booklet *booklet, const char *path, Budget *budget, GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    Box paper = booklet_page_box(booklet);
    cairo_surface_t *surface = surface_new_pdf(bytes, paper.width, paper.height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, booklet->title);
    cairo_t *cr = cairo_create(surface);
    for (int page = 0; page < booklet_page_count(booklet) && budget_spend(budget, PAGE_TICKS);
         page++) {
        booklet_draw_page(booklet, page, cr);
        cairo_show_page(cr);
    }
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    status = surface_close(surface, status);
    if (!budget_check(budget, error))
        return false;
    if (status != CAIRO_STATUS_SUCCESS)
        return error_at(error, UPSTAR_ERROR_MEMORY, 0, _("The pages could not be drawn: %s."),
                        cairo_status_to_string(status));
    return export_file_write(path, bytes->str, bytes->len, error);
}
