/* Cutting a text short, for a label. */
#pragma once

/* The text, which is UTF-8, or if it is longer its first characters and "…". Free with g_free(). */
char *text_shortened(const char *text, long most_characters);
