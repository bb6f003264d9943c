#include "app/common/long-text.h"

#include "app/common/actions.h"
#include "app/common/resource.h"
#include "base/i18n.h"

/* A text view lays out a paragraph at a time, at a cost that grows faster than its length. */
#define PARAGRAPH_BYTES 2000
#define MOST_BYTES 400000

/* Each statement on a line of its own, and long ones broken, at a space if there is one. */
static char *break_into_paragraphs(const char *text)
{
    GString *broken = g_string_new(NULL);
    size_t start = 0;
    for (; *text && broken->len < MOST_BYTES; text = g_utf8_next_char(text)) {
        size_t length = broken->len - start;
        bool ends_statement = length > 0 && text[-1] == ';';
        bool at_space = *text == ' ' && (ends_statement || length > PARAGRAPH_BYTES);
        if (at_space || length > 2 * (size_t)PARAGRAPH_BYTES) {
            g_string_append_c(broken, '\n');
            start = broken->len;
        }
        if (!at_space)
            g_string_append_unichar(broken, g_utf8_get_char(text));
    }
    if (*text)
        g_string_append_printf(broken, "…\n\n%s", _("The rest is not shown. Copy takes it all."));
    return g_string_free(broken, false);
}

static void copy(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                 void *window)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(window), g_object_get_data(window, "text"));
}

void long_text_present(GtkWidget *parent, const char *title, const char *text)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RESOURCE("common/long-text.ui"));
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    GtkTextView *view = GTK_TEXT_VIEW(gtk_builder_get_object(builder, "view"));
    g_autofree char *paragraphs = break_into_paragraphs(text);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), paragraphs, -1);
    g_object_set_data_full(G_OBJECT(window), "text", g_strdup(text), g_free);

    static const GActionEntry entry = {.name = "copy", .activate = copy};
    widget_add_actions(GTK_WIDGET(window), "text", &entry, 1);
    gtk_window_set_title(window, title);
    gtk_window_set_transient_for(window, GTK_WINDOW(gtk_widget_get_root(parent)));
    gtk_window_present(window);
}
