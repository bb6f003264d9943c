/* Holds a page of a built-in document to what it says, in every language that it has. */
#pragma once

#include "calculator.h"
#include "document/page.h"

/* The faults of the page, a line for each, or "" if it has none. Free with g_free().
 *
 * The page must read and have a claim, and each claim must be true with G as its table. Each value
 * or outcome in its words must be named in a claim, and each formula there must hold. Its question
 * must be one that can be got right, and got wrong, and any working that it shows must exist. */
char *proofread_page(Calculator *calculator, const Document *document, int index);

/* The text of a key that is for people, in whichever language, or else NULL. Free with g_free(). */
char *page_words(const Document *document, int index, const char *key);
