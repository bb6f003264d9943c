#include "app/question/quiz.h"

#include "app/board/follow.h"
#include "document/page-keys.h"
#include "lesson/requests.h"

struct _Quiz {
    GObject parent;
    Coach *coach;
    Match *match;
    Session *session;
    Channel *checks, *marks;

    QuizStage stage;
    Exercise *exercise;
    History *posed;
    Reveal reveal; /* the most that is no help */
    bool helped, shows_hint;

    History *answered; /* the board when the answer was given */
    Marking *marking;
    char *trouble;
    bool is_busy; /* the changes to the board are the quiz's own */
};

G_DEFINE_FINAL_TYPE(Quiz, quiz, G_TYPE_OBJECT)

static bool is_answered_by_playing(Quiz *self)
{
    return self->exercise->ask == ASK_MOVE || self->exercise->ask == ASK_PLAY;
}

static Player learner_of(Quiz *self)
{
    return exercise_learner(self->exercise, history_first(self->posed));
}

static void enter(Quiz *self, QuizStage stage)
{
    self->stage = stage;
    g_signal_emit_by_name(self, "changed");
}

static void forget_answer(Quiz *self)
{
    channel_cancel(self->marks);
    g_clear_pointer(&self->answered, history_free);
    g_clear_pointer(&self->marking, marking_free);
    g_clear_pointer(&self->trouble, g_free);
}

/* Setting the board */

static void set_board(Quiz *self, const History *game, bool playing, const Player *learner)
{
    self->is_busy = true;
    match_lend_seats(self->match, learner);
    session_load(self->session, game, self->reveal);
    session_set_playing(self->session, playing);
    /* Unless it is the learner's opponent, the computer must not move the position on. */
    match_set_held(self->match, !learner);
    self->is_busy = false;
}

static void ask_from(Quiz *self, const History *game)
{
    Player learner = learner_of(self);
    set_board(self, game, self->exercise->ask != ASK_DRAW,
              is_answered_by_playing(self) ? &learner : NULL);
    forget_answer(self);
    enter(self, QUIZ_ASKING);
}

static void free_seats(Quiz *self)
{
    self->is_busy = true;
    if (match_seats_are_lent(self->match)) {
        match_lend_seats(self->match, NULL);
        match_set_held(self->match, true);
    }
    self->is_busy = false;
}

/* Marking */

static void submit(Quiz *self, Attempt attempt)
{
    forget_answer(self);
    attempt.game = self->answered = history_copy(session_history(self->session));
    marking_request(self->marks, self->exercise, self->posed, &attempt,
                    context_time_limit(session_context(self->session)));
    enter(self, QUIZ_MARKING);
}

static void show_what_was_found(Quiz *self)
{
    Reveal earned = self->exercise->ask == ASK_WINNER ? REVEAL_WINNER
                    : is_answered_by_playing(self)    ? REVEAL_NOTHING
                                                      : REVEAL_VALUES;
    session_set_reveal(self->session, MAX(earned, session_reveal(self->session)));
}

static void on_marking(void *report, void *data)
{
    Quiz *self = data;
    self->marking = report;
    enter(self, self->marking->is_right ? QUIZ_RIGHT : QUIZ_WRONG);
    if (self->stage != QUIZ_RIGHT)
        return;
    show_what_was_found(self);
    g_signal_emit_by_name(self, "answered");
}

static void on_marking_end(const GError *error, void *data)
{
    Quiz *self = data;
    if (!error || self->stage != QUIZ_MARKING)
        return;
    self->trouble = g_strdup(error->message);
    enter(self, QUIZ_ASKING);
}

/* A question that is only too hard to check in time may still have answers that can be marked. */
static void on_check_end(const GError *error, void *data)
{
    Quiz *self = data;
    if (!g_error_matches(error, UPSTAR_ERROR, UPSTAR_ERROR_INPUT))
        return;
    forget_answer(self);
    free_seats(self);
    self->trouble = g_strdup(error->message);
    enter(self, QUIZ_BROKEN);
}

static bool takes(Quiz *self, Ask ask)
{
    return (self->stage == QUIZ_ASKING || self->stage == QUIZ_WRONG) && self->exercise->ask == ask;
}

/* Moves may have been tried out, and the verdict is about the position before them. */
static void submit_from_start(Quiz *self, Attempt attempt)
{
    self->is_busy = true;
    if (history_cursor(session_history(self->session)) > 0)
        match_seek(self->match, 0);
    self->is_busy = false;
    submit(self, attempt);
}

void quiz_answer_outcome(Quiz *self, Outcome outcome)
{
    if (takes(self, ASK_WINNER))
        submit_from_start(self, (Attempt){.outcome = outcome});
}

void quiz_answer_value(Quiz *self, const char *expression)
{
    if (takes(self, ASK_VALUE))
        submit_from_start(self, (Attempt){.value = expression});
}

void quiz_answer_drawing(Quiz *self)
{
    if (takes(self, ASK_DRAW))
        submit_from_start(self, (Attempt){0});
}

/* Following the board */

static bool board_has(Quiz *self, const Sum *start, const Player *first)
{
    const History *game = session_history(self->session);
    return history_convention(game) == history_convention(self->posed) &&
           (!start || history_position(game, 0) == start) &&
           (!first || (history_first(game) == *first && session_is_playing(self->session)));
}

static bool board_has_question(Quiz *self)
{
    Player first = history_first(self->posed);
    return board_has(self, self->exercise->ask == ASK_DRAW ? NULL : history_now(self->posed),
                     is_answered_by_playing(self) ? &first : NULL);
}

static bool board_has_answer(Quiz *self)
{
    const History *game = session_history(self->session);
    return is_answered_by_playing(self)
               ? history_now(game) == history_now(self->answered)
               : history_position(game, 0) == history_position(self->answered, 0);
}

static void mark_what_was_played(Quiz *self)
{
    const History *game = session_history(self->session);
    if (self->exercise->ask == ASK_MOVE && history_cursor(game) > 0) {
        self->is_busy = true;
        match_set_held(self->match, true);
        self->is_busy = false;
        submit(self, (Attempt){.move = history_move(game, 0)});
    } else if (self->exercise->ask == ASK_PLAY && match_turn(self->match) == TURN_OVER) {
        submit(self, (Attempt){0});
    }
}

/* Whether play has gone on from a move that was marked. */
static bool is_playing_on(Quiz *self)
{
    const History *game = session_history(self->session);
    return self->exercise->ask == ASK_MOVE && history_cursor(game) > 1 &&
           history_position(game, 1) == history_now(self->answered);
}

static void follow_question(Quiz *self)
{
    if (!board_has_question(self)) {
        forget_answer(self);
        free_seats(self);
        self->stage = QUIZ_STRAYED;
        return;
    }
    if (self->answered && !board_has_answer(self) && !is_playing_on(self)) {
        forget_answer(self);
        self->stage = QUIZ_ASKING;
    }
    if (self->stage == QUIZ_ASKING && !self->answered)
        mark_what_was_played(self);
}

/* Undoing the stray edit returns to the question, unless moves were made from other seats. */
static void follow_stray(Quiz *self)
{
    if (!board_has_question(self) || self->marking)
        return;
    if (is_answered_by_playing(self)) {
        if (history_length(session_history(self->session)) > 0)
            return;
        Player learner = learner_of(self);
        self->is_busy = true;
        match_lend_seats(self->match, &learner);
        self->is_busy = false;
    }
    self->stage = QUIZ_ASKING;
}

static void follow_rebuttal(Quiz *self)
{
    if (board_has(self, self->marking->rebuttal.sum, &self->marking->rebuttal.first))
        return;
    free_seats(self);
    self->stage = QUIZ_STRAYED;
}

static void update(Quiz *self)
{
    if (self->is_busy || self->stage == QUIZ_NONE)
        return;
    if (self->stage == QUIZ_RIGHT) {
        if (!board_has_question(self))
            free_seats(self);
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

/* Commands */

void quiz_play_it_out(Quiz *self)
{
    if (self->stage != QUIZ_WRONG || !self->marking->rebuttal.sum)
        return;
    const Rebuttal *rebuttal = &self->marking->rebuttal;
    g_autoptr(History) game =
        history_new_under(history_agreement(self->posed), rebuttal->sum, rebuttal->first);
    /* There the computer plays the very move that the learner missed. */
    self->helped |= self->exercise->ask == ASK_PLAY;
    set_board(self, game, true, &rebuttal->learner);
    enter(self, QUIZ_REBUTTING);
}

void quiz_try_again(Quiz *self)
{
    if (self->stage == QUIZ_NONE || self->stage == QUIZ_BROKEN)
        return;
    if (self->exercise->ask == ASK_DRAW && self->stage == QUIZ_WRONG) {
        forget_answer(self);
        self->stage = QUIZ_ASKING;
        session_set_playing(self->session, false);
        return;
    }
    bool keeps_drawing =
        self->exercise->ask == ASK_DRAW && self->marking && self->stage != QUIZ_RIGHT;
    ask_from(self, keeps_drawing ? self->answered : self->posed);
}

void quiz_return_to_slip(Quiz *self)
{
    if ((self->stage != QUIZ_WRONG && self->stage != QUIZ_REBUTTING) || self->marking->slip < 0)
        return;
    history_seek(self->answered, self->marking->slip);
    ask_from(self, self->answered);
}

QuizHint quiz_next_hint(Quiz *self)
{
    if (self->stage != QUIZ_ASKING)
        return QUIZ_HINT_NONE;
    if (*self->exercise->hint && !self->shows_hint)
        return QUIZ_HINT_WORDS;
    return is_answered_by_playing(self) ? QUIZ_HINT_MOVE : QUIZ_HINT_NONE;
}

void quiz_take_hint(Quiz *self)
{
    QuizHint hint = quiz_next_hint(self);
    if (hint == QUIZ_HINT_WORDS) {
        self->shows_hint = true;
        g_signal_emit_by_name(self, "changed");
    } else if (hint == QUIZ_HINT_MOVE && match_turn(self->match) == TURN_PERSON) {
        coach_ask_for_hint(self->coach);
    }
}

static gboolean on_hint_wanted(Quiz *self)
{
    if (quiz_next_hint(self) != QUIZ_HINT_WORDS)
        return false;
    quiz_take_hint(self);
    return true;
}

/* Posing */

static Reveal harmless_reveal(Ask ask, const Document *document, int page, Reveal wanted)
{
    g_autofree char *stated = document_value(document, page, KEY_REVEAL);
    Reveal most = !stated || ask == ASK_WINNER ? REVEAL_NOTHING
                  : ask == ASK_VALUE           ? REVEAL_WINNER
                  : ask == ASK_DRAW            ? REVEAL_MOVES
                                               : REVEAL_VALUES;
    return MIN(wanted, most);
}

static void clear(Quiz *self)
{
    channel_cancel(self->checks);
    forget_answer(self);
    g_clear_pointer(&self->exercise, exercise_free);
    g_clear_pointer(&self->posed, history_free);
    self->helped = self->shows_hint = false;
    self->stage = QUIZ_NONE;
}

void quiz_pose(Quiz *self, const Document *document, int page, const History *game, Reveal reveal)
{
    g_autoptr(GError) error = NULL;
    clear(self);
    free_seats(self);
    g_signal_emit_by_name(self, "changed");
    if (!document || !page_asks(document, page))
        return;
    self->exercise = exercise_read(document, page, &error);
    if (!self->exercise || !exercise_suits(self->exercise, game, &error)) {
        self->trouble = g_strdup(error->message);
        enter(self, QUIZ_BROKEN);
        return;
    }
    int step = self->exercise->ask == ASK_DRAW ? 0 : history_cursor(game);
    self->posed = history_new_under(history_agreement(game), history_position(game, step),
                                    history_mover(game, step));
    self->reveal = harmless_reveal(self->exercise->ask, document, page, reveal);
    ask_from(self, self->posed);
    fairness_request(self->checks, self->exercise, self->posed,
                     context_time_limit(session_context(self->session)));
}

Quiz *quiz_new(Coach *coach)
{
    static const Listener checks = {NULL, on_check_end}, marks = {on_marking, on_marking_end};
    Quiz *self = g_object_new(QUIZ_TYPE, NULL);
    self->coach = g_object_ref(coach);
    self->match = coach_match(coach);
    self->session = match_session(self->match);
    Engine *engine = context_engine(session_context(self->session));
    self->checks = channel_open(engine, URGENCY_ORDINARY, &checks, self);
    self->marks = channel_open(engine, URGENCY_BOARD, &marks, self);
    FOLLOW(coach, update, self);
    g_signal_connect_object(coach, "hint-wanted", G_CALLBACK(on_hint_wanted), self,
                            G_CONNECT_SWAPPED);
    return self;
}

Coach *quiz_coach(Quiz *self)
{
    return self->coach;
}

bool quiz_is_posed(Quiz *self)
{
    return self->stage != QUIZ_NONE;
}

QuizStage quiz_stage(Quiz *self)
{
    return self->stage;
}

const Exercise *quiz_exercise(Quiz *self)
{
    return self->exercise;
}

const History *quiz_game(Quiz *self)
{
    return self->posed;
}

const Marking *quiz_marking(Quiz *self)
{
    return self->marking;
}

const char *quiz_trouble(Quiz *self)
{
    return self->trouble;
}

bool quiz_was_helped(Quiz *self)
{
    return self->helped;
}

bool quiz_shows_hint(Quiz *self)
{
    return self->shows_hint;
}

bool quiz_leads_play(Quiz *self)
{
    if (self->stage == QUIZ_RIGHT)
        return history_now(session_history(self->session)) == history_now(self->answered);
    return self->stage != QUIZ_NONE && self->stage != QUIZ_BROKEN && self->stage != QUIZ_STRAYED;
}

static void quiz_finalize(GObject *object)
{
    Quiz *self = UPSTAR_QUIZ(object);
    clear(self);
    channel_close(self->checks);
    channel_close(self->marks);
    g_object_unref(self->coach);
    G_OBJECT_CLASS(quiz_parent_class)->finalize(object);
}

static void quiz_class_init(QuizClass *class)
{
    G_OBJECT_CLASS(class)->finalize = quiz_finalize;
    add_changed_signal(QUIZ_TYPE);
    g_signal_new("answered", QUIZ_TYPE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void quiz_init(G_GNUC_UNUSED Quiz *self)
{
}
