/* As much of Markdown as the manual uses, read into blocks of a label's markup. */
#pragma once

#include <glib.h>

typedef enum { BLOCK_HEADING, BLOCK_PARAGRAPH, BLOCK_ITEM, BLOCK_CODE, BLOCK_ROW } BlockKind;

typedef struct {
    BlockKind kind;
    int level;        /* of a heading, from 1; of a table's row, from 0 for its head */
    char *anchor;     /* of a heading, as links name it */
    GPtrArray *cells; /* a row's; an item's mark and text; otherwise one */
} Block;

GPtrArray *markdown_read(const char *text);
