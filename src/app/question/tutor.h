/* Takes a learner through the window's document: poses each page's question in the bar, turns the
 * page on request, and records what has been seen and answered. */
#pragma once

#include "app/common/context.h"
#include "app/filing/filing.h"
#include "app/question/question-bar.h"

#define TUTOR_TYPE (tutor_get_type())
G_DECLARE_FINAL_TYPE(Tutor, tutor, UPSTAR, TUTOR, GObject)

/* The bar is that of the quiz. */
Tutor *tutor_new(Filing *filing, Quiz *quiz, QuestionBar *bar);
