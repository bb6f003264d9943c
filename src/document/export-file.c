#include "document/export-file.h"

#include "base/i18n.h"
#include "base/platform/whole-file.h"
#include "document/document-file.h"
#include "document/page-keys.h"

#define HEAD_BYTES 4096

static bool has_document_heading(GFile *file)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
    char head[HEAD_BYTES + 1] = "";
    if (stream)
        g_input_stream_read_all(G_INPUT_STREAM(stream), head, HEAD_BYTES, &(size_t){0}, NULL, NULL);
    return g_regex_match_simple("^(\\xEF\\xBB\\xBF)?\\s*\\[" DOCUMENT_GROUP "\\]", head,
                                G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0);
}

static bool holds_document(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(Document) document = document_load(file, NULL);
    return document || has_document_heading(file);
}

bool export_file_write(const char *path, const void *data, size_t length, GError **error)
{
    bool is_document = holds_document(path);
    if (!is_document && !document_name_has_extension(path))
        return whole_file_write(path, data, length, error);
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                is_document ? _("“%s” was not replaced: it is an Upstar document.")
                            : _("“%s” was not written: its extension is that of a document."),
                name);
    return false;
}
