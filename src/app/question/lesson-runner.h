/* Takes a learner through the window's document: poses each page's question in the bar, turns the
 * page on request, and records what has been seen and answered. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"
#include "app/question/question-bar.h"

G_DECLARE_FINAL_TYPE(LessonRunner, lesson_runner, UPSTAR, LESSON_RUNNER, GObject)

/* The bar is that of the quiz. */
LessonRunner *lesson_runner_new(Filing *filing, Quiz *quiz, QuestionBar *bar);
