/* A document: the text of a *.upstar file, divided into pages. docs/file-format.md has the format.
 *
 * Reading one evaluates nothing, so it is quick whatever it holds; document/page.h turns a page
 * into a game. A document is immutable, counted by reference and safe to share between threads. */
#pragma once

#include "base/error.h"

#include <gio/gio.h>

#define DOCUMENT_VERSION 1
#define DOCUMENT_MOST_BYTES ((size_t)16 << 20)
#define DOCUMENT_MOST_PAGES 10000

typedef struct Document Document;

/* A document of one blank page. */
Document *document_new(void);

/* An error names the line. The bytes need not end with a NUL. */
Document *document_parse(const char *bytes, size_t length, GError **error);
Document *document_load(GFile *file, GError **error);

Document *document_ref(const Document *document);
void document_unref(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_unref)

/* UTF-8 with line feeds. It belongs to the document. */
const char *document_text(const Document *document);

/* The file ends up either whole or as it was. */
bool document_save(const Document *document, GFile *file, GError **error);

/* At least 1. */
int document_page_count(const Document *document);

/* The keys of a page, in order. Free with g_strfreev(). */
char **document_keys(const Document *document, int page);

/* A key's value as it is written, or NULL if the page lacks it. Free with g_free(). */
char *document_value(const Document *document, int page, const char *key);

/* Text for people: unescaped, in their language if there is a translation, and "" if missing. */
char *document_words(const Document *document, int page, const char *key);

/* Says which line and key an error is about. A key that is missing gives the page's own line. */
void document_locate_error(const Document *document, int page, const char *key, GError **error);

/* A copy in which `edit` has changed the keys of one page, its `group`. All else is kept, known
 * or not. Fails if the result is past a limit. */
typedef void (*PageEditor)(GKeyFile *keys, const char *group, const void *data);
Document *document_edit(const Document *document, int page, PageEditor edit, const void *data,
                        GError **error);
