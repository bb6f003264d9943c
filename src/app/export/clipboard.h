/* An exported figure on the clipboard. */
#pragma once

#include "export/export-job.h"

#include <gtk/gtk.h>

/* TikZ and DOT go as text. Pictures are offered in each format of the report, `chosen` first. */
void clipboard_set_figure(GdkClipboard *clipboard, const ExportReport *report, ExportFormat chosen);
