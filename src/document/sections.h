/* A document's text cut at its headings, so that one group can be changed or moved while every
 * other line stays as its author wrote it. */
#pragma once

#include "document/document.h"

typedef struct {
    char *lead; /* the comments just above the heading; in the first section, all that is above */
    char *heading; /* the whole line, which in a damaged page may be of any shape */
    char *body;    /* its keys and its other comments */
    char *gap;     /* the blank lines that end it */
    bool is_page;
} TextSection;

/* An array of TextSection. */
GPtrArray *sections_split(const Document *document);

TextSection *section_new_page(const char *heading);
TextSection *section_copy(const TextSection *section);

/* Free with g_free(). */
char *sections_join(const GPtrArray *sections);
