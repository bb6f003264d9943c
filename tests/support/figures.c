#include "figures.h"

static const Element *text_or_null(const Figure *figure, const char *text)
{
    size_t count;
    const Element *elements = figure_elements(figure, &count);
    for (size_t i = 0; i < count; i++)
        if (elements[i].kind == ELEMENT_TEXT && g_str_equal(elements[i].text.string, text))
            return &elements[i];
    return NULL;
}

const Element *find_text(const Figure *figure, const char *text)
{
    const Element *element = text_or_null(figure, text);
    if (!element)
        g_error("no text says %s", text);
    return element;
}

bool has_text(const Figure *figure, const char *text)
{
    return text_or_null(figure, text) != NULL;
}

size_t count_texts(const Figure *figure)
{
    size_t count, texts = 0;
    const Element *elements = figure_elements(figure, &count);
    for (size_t i = 0; i < count; i++)
        texts += elements[i].kind == ELEMENT_TEXT;
    return texts;
}
