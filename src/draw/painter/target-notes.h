/* What a look's marks and hint say about each target that could be chosen next. */
#pragma once

#include "draw/painter/painter.h"

typedef struct {
    int64_t target;
    bool marked, hinted;
    Prospect verdict;  /* the best among the marked moves that go on there */
    const char *label; /* the look's own, if the target completes the only such move */
} TargetNote;

/* A table from target ids, by pointer, to TargetNote. */
GHashTable *target_notes_new(const Painter *painter, const Position *position, const Look *look);

/* The note in words, for screen readers. Free with g_free(). */
char *target_note_words(const TargetNote *note);
