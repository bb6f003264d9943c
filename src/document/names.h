/* The names of groups and keys as people type them, and as the format spells them. */
#pragma once

#include <stdbool.h>

#define MOST_NAME_BYTES 200

/* Each line is without the spaces around it. Free each result with g_free(). */

/* The name in a heading, in its usual spelling; NULL if the line is no sound heading. */
char *heading_name(const char *line);

/* Whether the line is a heading, sound or else plainly meant for a page's. */
bool heading_opens_group(const char *line);

/* Name, or Name[language]. */
bool key_is_well_formed(const char *key);

/* "Part1" for "part 1" or "Part". A key that the format does not know stays as it is. */
char *key_usual_spelling(const char *key);

/* These two take the usual spelling. */

/* Whether a group with this key can only have been meant for a page. */
bool key_marks_page(const char *key);

/* Whether it is numbered, but by no number that would be read, as Part0 is. */
bool key_is_misnumbered(const char *key);
