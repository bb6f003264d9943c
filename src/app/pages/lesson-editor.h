/* The pane in which a lesson is made: its pages, and the words, Reveal step and question of the
 * present one. With no lesson it says how to begin; a built-in one can be looked through. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"

#define LESSON_EDITOR_TYPE (lesson_editor_get_type())
G_DECLARE_FINAL_TYPE(LessonEditor, lesson_editor, UPSTAR, LESSON_EDITOR, GtkBox)

/* Its focus goes to the list of pages. */
LessonEditor *lesson_editor_new(Filing *filing, WindowContext *context);

void lesson_editor_focus_title(LessonEditor *self);
