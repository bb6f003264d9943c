/* Keeps braces out of the lessons that come before they are taught. */
#pragma once

#include "calculator.h"
#include "document/document.h"

/* Whether braces are in the page's words, in its view, or in any value that play can reach. */
bool page_shows_braces(Calculator *calculator, const Document *document, int index);
