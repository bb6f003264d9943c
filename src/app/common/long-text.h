/* A window for a result that is too long for a label. */
#pragma once

#include <gtk/gtk.h>

/* Quick however long the text: past a limit it shows the beginning and says so. Copy takes all. */
void long_text_present(GtkWidget *parent, const char *title, const char *text);
