/* A document's text cut at its headings, so that one group can be changed or moved while every
 * other line stays as its author wrote it. */
#pragma once

#include <glib.h>

typedef struct {
    char *lead; /* the comments just above the heading; in the first section, all that is above */
    char *name;
    char *body; /* its keys and its other comments */
    char *gap;  /* the blank lines that end it */
} TextSection;

/* An array of TextSection. The text must be clean, as document_text() gives it. */
GPtrArray *sections_split(const char *text);

TextSection *section_new(const char *name);
TextSection *section_copy(const TextSection *section);

/* Free with g_free(). */
char *sections_join(const GPtrArray *sections);
