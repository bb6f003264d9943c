/* Reading documents and their pages, each page with a store of its own. */
#pragma once

#include "document/page.h"

/* These assert that there is no error. */
Document *parse_document(const char *text);
Page *read_page(const Document *document, int index);

Page *try_page(const Document *document, int index, GError **error);
