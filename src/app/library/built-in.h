/* The documents that are compiled in from data/. Loading one evaluates nothing. */
#pragma once

#include "storage/files.h"

#define POSITIONS_NAME "library/positions.upstar"
#define PUZZLES_NAME "library/puzzles.upstar"

#define KEY_GRADE "Grade"
#define KEY_TAGS "Tags"
#define KEY_VALUE "Value"

/* Counted by reference. */
typedef struct {
    Document *document;
    GFile *file;
    char *lesson; /* its name in the record of progress */
} BuiltIn;

BuiltIn *built_in_load(const char *name);
BuiltIn *built_in_ref(BuiltIn *self);
void built_in_unref(BuiltIn *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BuiltIn, built_in_unref)

/* The lessons of the course, each a BuiltIn, in order. */
GPtrArray *built_in_course(void);

/* The title of the game that a page's parts call, or words for a mixture or for none; translated.
 */
const char *built_in_game(const BuiltIn *self, int page);
