#include "documents.h"

#include "fixture.h"

Document *parse_document(const char *text)
{
    g_autoptr(GError) error = NULL;
    Document *document = document_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return document;
}

Page *try_page(const Document *document, int index, GError **error)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_autoptr(Solver) solver = solver_new(fixture->store);
    return page_read(document, index, solver, error);
}

Page *read_page(const Document *document, int index)
{
    g_autoptr(GError) error = NULL;
    Page *page = try_page(document, index, &error);
    g_assert_no_error(error);
    return page;
}
