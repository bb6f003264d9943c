#include "app/common/long-text.h"

#include "app/common/actions.h"
#include "app/common/resource.h"
#include "app/common/soft-breaks.h"
#include "base/i18n.h"
#include "base/shorten.h"

#define MOST_CHARACTERS 400000

/* Each statement on a line of its own. */
static char *beginning_in_lines(const char *text)
{
    g_autofree char *beginning = text_shortened(text, MOST_CHARACTERS);
    g_auto(GStrv) statements = g_strsplit(beginning, "; ", 0);
    g_autofree char *lines = g_strjoinv(";\n", statements);
    const char *remark = _("The rest is not shown. Copy takes it all.");
    return g_strjoin("\n\n", lines, g_str_equal(beginning, text) ? NULL : remark, NULL);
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
    g_autofree char *lines = beginning_in_lines(text);
    text_view_use_soft_breaks(view);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), lines, -1);
    g_object_set_data_full(G_OBJECT(window), "text", g_strdup(text), g_free);

    static const GActionEntry entry = {.name = "copy", .activate = copy};
    widget_add_actions(GTK_WIDGET(window), "text", &entry, 1);
    gtk_window_set_title(window, title);
    gtk_window_set_transient_for(window, GTK_WINDOW(gtk_widget_get_root(parent)));
    gtk_window_present(window);
}
