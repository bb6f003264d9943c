/* Unicode as LaTeX source: pure ASCII, which needs no package and only the standard fonts.
 * The text must be valid UTF-8. Whatever it holds, the result compiles and runs none of it.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Ordinary text, character for character. */
void tex_put_prose(GString *source, const char *text);

/* A figure's label: its words as prose, and all else as mathematics. */
void tex_put_label(GString *source, const char *text);

/* False if prose would have to give some character by its number. */
bool tex_can_set(const char *text);
