#include "app/worksheet/proofs.h"

#include "app/common/widgets.h"
#include "draw/figure/render.h"

#define PREVIEW_WIDTH 520

static void draw_fitted(const SheetPages *pages, int page, cairo_t *cr, double width, double height,
                        double most_scale)
{
    Fit fit = fit_box(sheet_page_box(pages), width, height, most_scale);
    cairo_save(cr);
    cairo_translate(cr, fit.offset.x, fit.offset.y);
    cairo_scale(cr, fit.scale, fit.scale);
    sheet_page_draw(pages, page, cr);
    cairo_restore(cr);
}

static void connect_with_pages(void *object, const char *signal, GCallback handler,
                               const SheetPages *pages)
{
    g_object_set_data_full(object, "pages", sheet_pages_ref(pages),
                           (GDestroyNotify)sheet_pages_unref);
    g_signal_connect(object, signal, handler, (void *)pages);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *pages)
{
    /* Paper is white in every theme. */
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    draw_fitted(pages, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(area), "page")), cr, width,
                height, G_MAXDOUBLE);
}

static void bind_page(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item,
                      const SheetPages *pages)
{
    int page = (int)gtk_list_item_get_position(item);
    Box paper = sheet_page_box(pages);
    GtkWidget *area = g_object_new(
        GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "content-width",
        PREVIEW_WIDTH, "content-height", (int)(PREVIEW_WIDTH * paper.height / paper.width),
        "halign", GTK_ALIGN_CENTER, NULL);
    g_object_set_data(G_OBJECT(area), "page", GINT_TO_POINTER(page));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_preview, sheet_pages_ref(pages),
                                   (GDestroyNotify)sheet_pages_unref);
    widget_set_accessible_name(area, sheet_page_name(pages, page));
    gtk_list_item_set_activatable(item, false);
    gtk_list_item_set_child(item, area);
}

void proofs_show(GtkListView *list, const SheetPages *pages)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    for (int page = 0; page < sheet_pages_count(pages); page++)
        gtk_string_list_append(names, sheet_page_name(pages, page));
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(names));
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    connect_with_pages(factory, "bind", G_CALLBACK(bind_page), pages);

    /* While the pages are as many as before, the reader keeps their place. */
    GtkSelectionModel *before = gtk_list_view_get_model(list);
    bool same_length =
        before && g_list_model_get_n_items(G_LIST_MODEL(before)) == (guint)sheet_pages_count(pages);
    if (!same_length)
        gtk_list_view_set_model(list, NULL);
    gtk_list_view_set_factory(list, factory);
    if (!same_length)
        gtk_list_view_set_model(list, GTK_SELECTION_MODEL(model));
    g_object_unref(factory);
}

static void print_page(G_GNUC_UNUSED GtkPrintOperation *operation, GtkPrintContext *context,
                       int page, const SheetPages *pages)
{
    draw_fitted(pages, page, gtk_print_context_get_cairo_context(context),
                gtk_print_context_get_width(context), gtk_print_context_get_height(context), 1);
}

GtkPrintOperation *proofs_print_operation(const SheetPages *pages)
{
    bool is_letter = sheet_pages_sheet(pages)->order.paper == PAPER_LETTER;
    GtkPaperSize *paper = gtk_paper_size_new(is_letter ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
    g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
    gtk_page_setup_set_paper_size(setup, paper);
    gtk_paper_size_free(paper);

    GtkPrintOperation *operation = gtk_print_operation_new();
    gtk_print_operation_set_default_page_setup(operation, setup);
    gtk_print_operation_set_job_name(operation, sheet_pages_title(pages));
    gtk_print_operation_set_n_pages(operation, sheet_pages_count(pages));
    gtk_print_operation_set_unit(operation, GTK_UNIT_POINTS);
    gtk_print_operation_set_use_full_page(operation, true);
    gtk_print_operation_set_show_progress(operation, true);
    gtk_print_operation_set_allow_async(operation, true);
    connect_with_pages(operation, "draw-page", G_CALLBACK(print_page), pages);
    return operation;
}
