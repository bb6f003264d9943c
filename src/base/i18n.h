/* _(), N_(), C_() and ngettext(), for every string that a user sees. */
#pragma once

#include "config.h"

#include <glib/gi18n.h>
#include <stdbool.h>

/* Strings and their translations call the players Blue and Red, with a capital, and the colours
 * blue and red. After this call, which must come before the worker starts, they say Left and Right
 * for the players. */
void players_call_left_and_right(void);
bool players_are_left_and_right(void);

/* The text with the players named as the user has chosen. Free with g_free(). */
char *players_named_in(const char *text);

/* The same for a string that lasts for ever, as the result then does. */
const char *players_named(const char *text) G_GNUC_FORMAT(1);

#undef _
#undef C_
#undef ngettext
#define _(text) players_named(gettext(text))
#define C_(context, text) players_named(g_dpgettext(NULL, context "\004" text, sizeof(context)))
#define ngettext(one, many, count) players_named(dngettext(NULL, one, many, count))
