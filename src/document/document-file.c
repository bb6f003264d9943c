#include "document/document-file.h"

#include "base/i18n.h"
#include "base/platform/whole-file.h"

Document *document_load(GFile *file, GError **error)
{
    /* Reading a pipe or a terminal would wait for ever. */
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL) {
        error_at(error, UPSTAR_ERROR_INPUT, 0, _("This is not an ordinary file."));
        return NULL;
    }
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    if (!stream)
        return NULL;
    g_autofree char *bytes = g_malloc(DOCUMENT_MOST_BYTES + 1);
    size_t length;
    if (!g_input_stream_read_all(G_INPUT_STREAM(stream), bytes, DOCUMENT_MOST_BYTES + 1, &length,
                                 NULL, error))
        return NULL;
    return document_parse(bytes, length, error);
}

bool document_save(const Document *document, GFile *file, GError **error)
{
    const char *text = document_text(document);
    size_t length = strlen(text);
    /* GIO would write in place to a new file, to one with two names, and in a read-only folder. */
    const char *path = g_file_peek_path(file);
    if (path)
        return whole_file_write(path, text, length, error);

    g_autoptr(GOutputStream) stream =
        G_OUTPUT_STREAM(g_file_replace(file, NULL, false, G_FILE_CREATE_NONE, NULL, error));
    if (!stream)
        return false;
    if (g_output_stream_write_all(stream, text, length, NULL, NULL, error))
        return g_output_stream_close(stream, NULL, error);

    /* Only a cancelled close keeps the half-written file from taking the old one's place. */
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    g_output_stream_close(stream, cancelled, NULL);
    return false;
}
