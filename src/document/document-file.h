/* A document in a file. This is apart from document.h so that play needs no GIO. */
#pragma once

#include "document/document.h"

#include <gio/gio.h>

Document *document_load(GFile *file, GError **error);

/* The file ends up either whole or as it was. */
bool document_save(const Document *document, GFile *file, GError **error);
