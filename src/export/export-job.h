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

typedef enum {
    PURPOSE_PREVIEW, /* a picture to suit a screen; it fails if the export would */
    PURPOSE_COPY,    /* the format asked for, and with a picture PNG and SVG, within their limits */
    PURPOSE_SAVE,    /* writes the file at `path`, whole or not at all */
} ExportPurpose;

/* Copies the state, and gives one report or fails with the reason. */
void export_request(Channel *channel, ExportPurpose purpose, const ViewState *state,
                    ExportOptions options, const char *path, double seconds);
