/* An entry for text of any length. A GtkEntry lays out all that it holds, and silently drops what
 * passes 64 KiB.
 *
 * Here a long insertion shows as "⟨12345…67890: 70,000 characters⟩", which is edited as one unit.
 * gtk_editable_get_text(), Copy and Cut give it whole. Positions count what is shown. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(LongEntry, long_entry, UPSTAR, LONG_ENTRY, GtkEntry)
