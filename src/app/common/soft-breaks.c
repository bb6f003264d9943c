#include "app/common/soft-breaks.h"

#include <stdbool.h>

/* A zero-width space and a paragraph separator: either alone may be the author's. */
#define SOFT_BREAK "\u200B\u2029"

/* A piece ends at the first space past the one, or else at the other. */
#define USUAL_CHARACTERS 1000
#define MOST_CHARACTERS 1200

static void on_insert(GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int length)
{
    if (g_utf8_strlen(text, length) <= 1) /* a key must not move the line that is being typed */
        return;
    g_autoptr(GString) broken = g_string_new(NULL);
    int column = gtk_text_iter_get_line_offset(at);
    for (const char *next = text; next < text + length; next = g_utf8_next_char(next)) {
        gunichar c = g_utf8_get_char(next);
        bool ends_piece = c == '\n' || c == 0x2029 || c == 0x200B;
        bool follows_space = next > text && next[-1] == ' ';
        if (!ends_piece && column >= (follows_space ? USUAL_CHARACTERS : MOST_CHARACTERS)) {
            g_string_append(broken, SOFT_BREAK);
            column = 0;
        }
        g_string_append_unichar(broken, c);
        column = ends_piece && c != 0x200B ? 0 : column + 1;
    }
    if (broken->len == (size_t)length)
        return;
    g_signal_stop_emission_by_name(buffer, "insert-text");
    g_signal_handlers_block_by_func(buffer, on_insert, NULL);
    gtk_text_buffer_insert(buffer, at, broken->str, (int)broken->len);
    g_signal_handlers_unblock_by_func(buffer, on_insert, NULL);
}

static char *unbroken_between(const GtkTextIter *start, const GtkTextIter *end)
{
    g_autofree char *text = gtk_text_iter_get_text(start, end);
    g_auto(GStrv) pieces = g_strsplit(text, SOFT_BREAK, 0);
    return g_strjoinv("", pieces);
}

char *text_view_unbroken_text(GtkTextView *view)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(gtk_text_view_get_buffer(view), &start, &end);
    return unbroken_between(&start, &end);
}

static void on_copy(GtkTextView *view, const char *signal)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    GtkTextIter start, end;
    if (!gtk_text_buffer_get_selection_bounds(buffer, &start, &end))
        return;
    g_autofree char *text = unbroken_between(&start, &end);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(view)), text);
    g_signal_stop_emission_by_name(view, signal);
    if (g_str_equal(signal, "cut-clipboard"))
        gtk_text_buffer_delete_selection(buffer, true, gtk_text_view_get_editable(view));
}

void text_view_use_soft_breaks(GtkTextView *view)
{
    static char copy[] = "copy-clipboard", cut[] = "cut-clipboard";
    g_signal_connect(gtk_text_view_get_buffer(view), "insert-text", G_CALLBACK(on_insert), NULL);
    g_signal_connect(view, copy, G_CALLBACK(on_copy), copy);
    g_signal_connect(view, cut, G_CALLBACK(on_copy), cut);
}
