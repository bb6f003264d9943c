/* A text view lays out a paragraph afresh at every key, at a cost that grows faster than its
 * length. So a long one is shown in pieces, parted by breaks that are no part of the text. */
#pragma once

#include <gtk/gtk.h>

/* From now on, for whatever is put into it. Copy and Cut leave the breaks out. */
void text_view_use_soft_breaks(GtkTextView *view);

/* Free with g_free(). */
char *text_view_unbroken_text(GtkTextView *view);
