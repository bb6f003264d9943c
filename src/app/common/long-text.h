/* Text of any length, which GTK would be slow with or cut short: in a window of its own, in a text
 * view and in an entry. */
#pragma once

#include <gtk/gtk.h>

/* A window for a result that is too long for a label. Past a limit it shows the beginning and says
 * so. Copy takes all. */
void long_text_present(GtkWidget *parent, const char *title, const char *text);

/* A text view lays out a paragraph afresh at every key, at a cost that grows faster than its
 * length. So a long one is shown in pieces, parted by breaks that are no part of the text. This
 * applies to whatever the view is given from now on. Copy and Cut leave the breaks out. */
void text_view_use_soft_breaks(GtkTextView *view);

/* Free with g_free(). */
char *text_view_unbroken_text(GtkTextView *view);

/* An entry for text of any length. A GtkEntry lays out all that it holds, and silently drops what
 * passes 64 KiB.
 *
 * Here a long insertion shows as "⟨12345…67890: 70,000 characters⟩", which is edited as one unit.
 * gtk_editable_get_text(), Copy and Cut give it whole. Positions count what is shown. */
G_DECLARE_FINAL_TYPE(LongEntry, long_entry, UPSTAR, LONG_ENTRY, GtkEntry)
