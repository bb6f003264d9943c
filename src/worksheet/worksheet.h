/* Choosing the problems of a worksheet.
 *
 * The choice follows from the order alone: from its seed and from exact answers, never from a
 * clock, a count of work or what is cached. A version does not depend on how many come after it. */
#pragma once

#include "worksheet/problem.h"

typedef struct {
    WorksheetOptions order;
    Problem **problems; /* version by version; see worksheet_problem() */
    /* How many are also in an earlier version, under another number, for want of others. */
    int repeat_count;
} Worksheet;

/* Fails with UPSTAR_ERROR_SIZE if a game has too few problems with varied answers, and with the
 * budget's error if that halts. The result is immutable, and counted by reference. */
Worksheet *worksheet_new(Solver *solver, const WorksheetOptions *order, GError **error);

Worksheet *worksheet_ref(const Worksheet *sheet);
void worksheet_unref(Worksheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Worksheet, worksheet_unref)

/* Both count from 0. Every version has the same game and kind at each number. */
static inline const Problem *worksheet_problem(const Worksheet *sheet, int version, int number)
{
    return sheet->problems[version * sheet->order.count + number];
}

static inline char version_letter(int version)
{
    return (char)('A' + version);
}

/* A sentence on the repeats, or NULL if there are none. Free with g_free(). */
char *worksheet_note(const Worksheet *sheet);
