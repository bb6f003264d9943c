#include "app/pages/page-bar.h"

#include "app/board/follow.h"
#include "base/i18n.h"

/* A label that wraps is slow with more. */
#define MOST_CHARACTERS 2000

struct _PageBar {
    GtkBox parent;
    GtkLabel *title, *note, *number;
    GtkWidget *pager;
    Filing *filing;
};

G_DEFINE_FINAL_TYPE(PageBar, page_bar, GTK_TYPE_BOX)

static void show_words(GtkLabel *label, const char *words)
{
    g_autofree char *start =
        g_utf8_substring(words, 0, MIN(g_utf8_strlen(words, -1), MOST_CHARACTERS));
    g_autofree char *shown = g_strconcat(start, words[strlen(start)] ? "…" : "", NULL);
    if (!g_str_equal(shown, gtk_label_get_text(label)))
        gtk_label_set_text(label, shown);
    gtk_widget_set_visible(GTK_WIDGET(label), *words);
}

static void update(PageBar *self)
{
    const Page *page = filing_page(self->filing);
    int count = filing_page_count(self->filing);
    /* Translators: a page's number, and how many there are. */
    g_autofree char *number =
        g_strdup_printf(_("%d of %d"), filing_page_index(self->filing) + 1, count);
    show_words(self->title, page->title);
    show_words(self->note, page->note);
    gtk_label_set_text(self->number, number);
    gtk_widget_set_visible(self->pager, count > 1);
    gtk_widget_set_visible(GTK_WIDGET(self),
                           filing_is_lesson(self->filing) || *page->title || *page->note);
}

GtkWidget *page_bar_new(Filing *filing)
{
    PageBar *self = g_object_new(PAGE_BAR_TYPE, NULL);
    self->filing = g_object_ref(filing);
    FOLLOW(filing, update, self);
    update(self);
    return GTK_WIDGET(self);
}

static void page_bar_dispose(GObject *object)
{
    g_clear_object(&UPSTAR_PAGE_BAR(object)->filing);
    G_OBJECT_CLASS(page_bar_parent_class)->dispose(object);
}

static void page_bar_class_init(PageBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = page_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("page-bar.ui"));
    gtk_widget_class_bind_template_child(widget_class, PageBar, title);
    gtk_widget_class_bind_template_child(widget_class, PageBar, note);
    gtk_widget_class_bind_template_child(widget_class, PageBar, number);
    gtk_widget_class_bind_template_child(widget_class, PageBar, pager);
}

static void page_bar_init(PageBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
