/* The sidebar's Lessons: the course and, one step further in, the puzzles, with their progress. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"

G_DECLARE_FINAL_TYPE(LessonList, lesson_list, UPSTAR, LESSON_LIST, AdwBin)

/* It reads nothing until it is first shown. */
LessonList *lesson_list_new(WindowContext *context, Filing *filing);

/* Lists the puzzles, and opens the first that is not solved. */
void lesson_list_start_puzzle(LessonList *self);
