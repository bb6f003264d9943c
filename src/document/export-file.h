/* Writing what is exported: a figure, a worksheet or a table. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* As whole_file_write(), but refuses a path that has a document's extension, or at which there is a
 * document, be it damaged or of a newer version. */
bool export_file_write(const char *path, const void *data, size_t length, GError **error);
