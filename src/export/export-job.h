/* Exporting on the worker, where the figure is worked out, painted, encoded and written. */
#pragma once

#include "export/export.h"

typedef struct {
    Point size;         /* on paper, in millimetres */
    const char *caveat; /* from export_caveat() */
    bool overruns_page;
    /* By format, those that were made. A preview is the PNG. */
    GBytes *files[EXPORT_FORMAT_COUNT];
} ExportReport;

void export_report_free(ExportReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExportReport, export_report_free)

/* Each copies the state, and gives one report or fails with the reason. */

/* A picture to suit a screen. It fails if the export would. */
void export_preview_request(Channel *channel, const ViewState *state, ExportOptions options,
                            double seconds);

/* The format asked for, and with a picture also PNG and SVG, as far as their limits allow. */
void export_copy_request(Channel *channel, const ViewState *state, ExportOptions options,
                         double seconds);

/* Writes the file whole or not at all. */
void export_save_request(Channel *channel, const ViewState *state, ExportOptions options,
                         const char *path, double seconds);
