#include "app/question/quiz-private.h"

static const History *board_of(Quiz *self)
{
    return session_history(self->session);
}

static bool board_has(Quiz *self, const Sum *start, const Player *first)
{
    const History *game = board_of(self);
    return history_convention(game) == history_convention(self->posed) &&
           (!start || history_position(game, 0) == start) &&
           (!first || (history_first(game) == *first && session_is_playing(self->session)));
}

static bool board_has_question(Quiz *self)
{
    Player first = history_first(self->posed);
    return board_has(self, self->exercise->ask == ASK_DRAW ? NULL : history_now(self->posed),
                     quiz_is_answered_by_playing(self) ? &first : NULL);
}

static bool board_has_answer(Quiz *self)
{
    return board_has_question(self) && session_shown(self->session) == history_now(self->answered);
}

static void mark_what_was_played(Quiz *self)
{
    if (self->exercise->ask == ASK_MOVE && history_cursor(board_of(self)) == 1) {
        self->is_busy = true;
        match_set_held(self->match, true);
        self->is_busy = false;
        quiz_submit(self, (Attempt){.move = history_move(board_of(self), 0)});
    } else if (self->exercise->ask == ASK_PLAY && match_turn(self->match) == TURN_OVER) {
        quiz_submit(self, (Attempt){0});
    }
}

static void follow_question(Quiz *self)
{
    bool is_past_move = self->exercise->ask == ASK_MOVE && history_cursor(board_of(self)) > 1;
    if (!board_has_question(self) || is_past_move) {
        quiz_forget_answer(self);
        quiz_free_seats(self);
        self->stage = QUIZ_STRAYED;
        return;
    }
    if (self->answered && !board_has_answer(self)) {
        quiz_forget_answer(self);
        self->stage = QUIZ_ASKING;
    }
    if (self->stage == QUIZ_ASKING && !self->answered)
        mark_what_was_played(self);
}

/* Undoing the stray edit returns to the question, unless moves were made from other seats. */
static void follow_stray(Quiz *self)
{
    if (!board_has_question(self) || self->marking ||
        (quiz_is_answered_by_playing(self) && history_move_count(board_of(self)) > 0))
        return;
    quiz_seat_learner(self);
    self->stage = QUIZ_ASKING;
}

static void follow_rebuttal(Quiz *self)
{
    if (board_has(self, self->marking->rebuttal.sum, &self->marking->rebuttal.first))
        return;
    quiz_free_seats(self);
    self->stage = QUIZ_STRAYED;
}

static void follow_success(Quiz *self)
{
    self->stage = board_has_answer(self) ? QUIZ_RIGHT : QUIZ_DONE;
    if (!board_has_question(self))
        quiz_free_seats(self);
}

void quiz_follow_board(Quiz *self)
{
    if (self->is_busy || self->stage == QUIZ_NONE)
        return;
    if (self->stage == QUIZ_RIGHT || self->stage == QUIZ_DONE) {
        follow_success(self);
    } else if (self->stage != QUIZ_BROKEN) {
        self->helped |= session_reveal(self->session) > self->reveal ||
                        coach_advice(self->coach).kind > ADVICE_AWAITED;
        if (self->stage == QUIZ_REBUTTING)
            follow_rebuttal(self);
        else if (self->stage == QUIZ_STRAYED)
            follow_stray(self);
        else
            follow_question(self);
    }
    g_signal_emit_by_name(self, "changed");
}
