/* What quiz.c, which takes commands, shares with quiz-follow.c, which watches the board. */
#pragma once

#include "app/question/quiz.h"

struct _Quiz {
    GObject parent;
    Coach *coach;
    Match *match;
    Session *session;
    Channel *checks, *marks, *solutions;

    QuizStage stage;
    Exercise *exercise;
    History *posed;
    Reveal reveal; /* the most that is no help */
    bool counts_help, helped, shows_hint;
    char *solution; /* in words, once it has been asked for */

    History *answered; /* the board when the answer was given */
    Marking *marking;
    char *trouble;
    bool is_busy; /* the changes to the board are the quiz's own */
};

static inline bool quiz_is_answered_by_playing(Quiz *self)
{
    return self->exercise->ask == ASK_MOVE || self->exercise->ask == ASK_PLAY;
}

double quiz_time_limit(Quiz *self);
void quiz_enter(Quiz *self, QuizStage stage);
void quiz_forget_answer(Quiz *self);

/* Against Perfect where the answer is played, and otherwise on both sides. */
void quiz_seat_learner(Quiz *self);
void quiz_free_seats(Quiz *self);

/* Has the attempt marked, as an answer about the board as it stands. */
void quiz_submit(Quiz *self, Attempt attempt);

/* Brings the stage into line with the board, after any change of the coach. */
void quiz_follow_board(Quiz *self);
