/* The question, the means to answer it, and the verdict. It is hidden while there is no question.
 * Its actions are its own, as "question.NAME".
 *
 * Signals:
 *   "next" ()          the learner wants the next page
 *   "wants-board" ()   the keys should go to the board */
#pragma once

#include "app/common/window-context.h"
#include "play/quiz.h"

G_DECLARE_FINAL_TYPE(QuestionBar, question_bar, UPSTAR, QUESTION_BAR, GtkBox)

GtkWidget *question_bar_new(Quiz *quiz);

/* On the last page these words follow a right answer, in place of Next. NULL on other pages. */
void question_bar_set_closing_words(QuestionBar *self, const char *words);

/* Whether another lesson follows, so that the last page offers "next" after all. */
void question_bar_set_has_next_lesson(QuestionBar *self, bool has_next_lesson);

/* Whether the question has been answered on an earlier visit. */
void question_bar_set_done_before(QuestionBar *self, bool done);
