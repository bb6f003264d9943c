#include "app/export/clipboard.h"

static GdkContentProvider *provide(const ExportReport *report, ExportFormat format)
{
    return gdk_content_provider_new_for_bytes(export_format_mime_type(format),
                                              report->files[format]);
}

void clipboard_set_figure(GdkClipboard *clipboard, const ExportReport *report, ExportFormat chosen)
{
    if (export_format_is_source(chosen)) {
        size_t length;
        const char *source = g_bytes_get_data(report->files[chosen], &length);
        g_autofree char *text = g_strndup(source, length);
        gdk_clipboard_set_text(clipboard, text);
        return;
    }
    GdkContentProvider *providers[EXPORT_FORMAT_COUNT] = {provide(report, chosen)};
    size_t count = 1;
    for (ExportFormat format = 0; format < EXPORT_FORMAT_COUNT; format++)
        if (format != chosen && report->files[format])
            providers[count++] = provide(report, format);
    g_autoptr(GdkContentProvider) all = gdk_content_provider_new_union(providers, count);
    gdk_clipboard_set_content(clipboard, all);
}
