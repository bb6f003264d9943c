#include "play/coach.h"

#include "engine/jobs/reply.h"

struct Coach {
    Signal *changed;
    Match *match;
    Session *session;
    Connection *to_match, *to_stop;
    bool (*give_first_hint)(void *data);
    void *first_hint_data;
    Channel *hints, *bids, *marks, *reviews;

    Sum *position; /* what the advice and the verdicts are about; NULL when editing */
    Player mover;
    Agreement agreement;
    bool awaits_pick;
    Advice advice;
    Bid *bid;
    bool refuting, marking;
    GPtrArray *verdicts;

    History *reviewed;
    GHashTable *remarks; /* by step */
};

static double time_limit(Coach *self)
{
    return session_preferences(self->session).time_limit;
}

static Convention convention_of(Coach *self)
{
    return history_convention(session_history(self->session));
}

static void on_hint(void *report, void *data)
{
    Coach *self = data;
    g_autofree Choice *choice = report;
    self->advice.move = choice->move;
    if (choice->verdict == VERDICT_WINS)
        self->advice.kind = self->refuting ? ADVICE_REFUTES : ADVICE_WINS;
    else
        self->advice.kind = choice->verdict == VERDICT_LOSES   ? ADVICE_BEST_TRY
                            : choice->verdict == VERDICT_DRAWS ? ADVICE_DRAWS
                            : choice->verdict == VERDICT_BEST  ? ADVICE_BEST_CHANCE
                                                               : ADVICE_GUESS;
    signal_emit(self->changed);
}

static void on_bid(void *report, void *data)
{
    Coach *self = data;
    g_clear_pointer(&self->bid, bid_free);
    self->bid = report;
    self->advice = (Advice){.kind = ADVICE_BID, .bid = self->bid};
    signal_emit(self->changed);
}

static void on_hint_end(const GError *error, void *data)
{
    Coach *self = data;
    if (!error || self->advice.kind != ADVICE_AWAITED)
        return;
    self->advice.kind = ADVICE_NONE;
    session_tell(self->session, error->message);
    signal_emit(self->changed);
}

static void seek_advice(Coach *self, bool refuting)
{
    if (!self->position || match_turn(self->match) == TURN_OVER || self->awaits_pick)
        return;
    self->refuting = refuting;
    self->advice.kind = ADVICE_AWAITED;
    reply_request(self->hints, convention_of(self), self->position, self->mover, OPPONENT_PERFECT,
                  0, match_thinking_time(self->match));
    signal_emit(self->changed);
}

void coach_set_first_hint(Coach *self, bool (*give)(void *data), void *data)
{
    self->give_first_hint = give;
    self->first_hint_data = data;
}

void coach_ask_for_hint(Coach *self)
{
    const History *history = session_history(self->session);
    Player bidder;
    if (self->give_first_hint && self->give_first_hint(self->first_hint_data))
        return;
    if (!match_awaits_bid(self->match, &bidder)) {
        seek_advice(self, false);
        return;
    }
    self->advice.kind = ADVICE_AWAITED;
    bid_request(self->bids, self->position, history_purse(history, history_cursor(history), bidder),
                OPPONENT_PERFECT, 0, match_thinking_time(self->match));
    signal_emit(self->changed);
}

Advice coach_advice(Coach *self)
{
    const MoveReview *remark = coach_remark(self, history_cursor(session_history(self->session)));
    if (self->position && remark && remark->judgement == JUDGEMENT_THROWS_AWAY)
        return (Advice){.kind = ADVICE_MISSED, .move = remark->better};
    return self->advice;
}

static MoveVerdict *find_verdict(Coach *self, SumMove move)
{
    for (guint i = 0; i < self->verdicts->len; i++) {
        MoveVerdict *verdict = g_ptr_array_index(self->verdicts, i);
        if (sum_move_equal(verdict->move, move))
            return verdict;
    }
    return NULL;
}

static void on_verdict(void *data, void *owner)
{
    Coach *self = owner;
    g_autoptr(MoveVerdict) report = data;
    MoveVerdict *known = find_verdict(self, report->move);
    if (!known)
        g_ptr_array_add(self->verdicts, g_steal_pointer(&report));
    else if (!known->value)
        known->value = g_steal_pointer(&report->value);
    signal_emit_soon(self->changed);
}

const GPtrArray *coach_verdicts(Coach *self)
{
    return self->verdicts;
}

static bool throws_away_a_win(Coach *self, SumMove move)
{
    const MoveVerdict *chosen = find_verdict(self, move);
    for (guint i = 0; chosen && !chosen->wins && !chosen->draws && i < self->verdicts->len; i++)
        if (((MoveVerdict *)g_ptr_array_index(self->verdicts, i))->wins)
            return true;
    return false;
}

void coach_play(Coach *self, SumMove move)
{
    bool refute = match_turn(self->match) == TURN_PERSON &&
                  convention_alternates(convention_of(self)) && throws_away_a_win(self, move);
    match_play(self->match, move, refute);
    if (refute)
        seek_advice(self, true);
}

static void on_remark(void *report, void *data)
{
    Coach *self = data;
    g_hash_table_insert(self->remarks, GINT_TO_POINTER(((MoveReview *)report)->step), report);
    signal_emit_soon(self->changed);
}

static void on_review_end(G_GNUC_UNUSED const GError *error, void *data)
{
    Coach *self = data;
    int step = coach_turning_point(self);
    if (step >= 0 && match_turn(self->match) == TURN_OVER)
        match_seek(self->match, step);
    else
        signal_emit(self->changed);
}

static void forget_review(Coach *self)
{
    channel_cancel(self->reviews);
    g_clear_pointer(&self->reviewed, history_free);
    g_hash_table_remove_all(self->remarks);
}

void coach_review(Coach *self)
{
    forget_review(self);
    self->reviewed = history_copy(session_history(self->session));
    int count = history_move_count(self->reviewed) + 1;
    g_autofree const Sum **positions = g_new(const Sum *, count);
    g_autofree Player *movers = g_new(Player, count);
    for (int step = 0; step < count; step++) {
        positions[step] = history_position(self->reviewed, step);
        movers[step] = history_mover(self->reviewed, step);
    }
    review_request(self->reviews, convention_of(self), positions, movers, count, time_limit(self));
    signal_emit(self->changed);
}

ReviewState coach_review_state(Coach *self)
{
    if (!self->reviewed)
        return REVIEW_NONE;
    return channel_is_busy(self->reviews) ? REVIEW_UNDER_WAY : REVIEW_DONE;
}

const MoveReview *coach_remark(Coach *self, int step)
{
    return g_hash_table_lookup(self->remarks, GINT_TO_POINTER(step));
}

int coach_remark_count(Coach *self)
{
    return (int)g_hash_table_size(self->remarks);
}

int coach_turning_point(Coach *self)
{
    int step = self->reviewed ? history_move_count(self->reviewed) - 1 : -1;
    for (; step >= 0; step--) {
        const MoveReview *remark = coach_remark(self, step);
        if (remark && remark->judgement == JUDGEMENT_THROWS_AWAY)
            break;
    }
    return step;
}

static void update_marks(Coach *self, bool moved)
{
    Turn turn = match_turn(self->match);
    bool marking =
        session_reveal(self->session) == REVEAL_MOVES && (turn == TURN_PERSON || turn == TURN_HELD);
    if (marking == self->marking && !moved)
        return;
    self->marking = marking;
    g_ptr_array_set_size(self->verdicts, 0);
    if (marking)
        move_verdicts_request(self->marks, convention_of(self), self->position, self->mover,
                              time_limit(self));
    else
        channel_cancel(self->marks);
}

static void update(void *data)
{
    Coach *self = data;
    const History *history = session_history(self->session);
    const Sum *now = match_turn(self->match) == TURN_NONE ? NULL : history_now(history);
    bool moved = now != self->position || history_to_move(history) != self->mover ||
                 history_awaits_pick(history) != self->awaits_pick ||
                 !agreement_equal(history_agreement(history), self->agreement);
    if (moved) {
        g_clear_pointer(&self->position, sum_unref);
        self->position = now ? sum_ref(now) : NULL;
        self->mover = history_to_move(history);
        self->advice.kind = ADVICE_NONE;
        self->agreement = history_agreement(history);
        self->awaits_pick = history_awaits_pick(history);
        channel_cancel(self->hints);
        channel_cancel(self->bids);
    }
    update_marks(self, moved);
    if (self->reviewed && !history_is_copy(self->reviewed, history))
        forget_review(self);
    signal_emit(self->changed);
}

static void on_stopped(void *data)
{
    Coach *self = data;
    channel_cancel(self->marks);
}

Coach *coach_new(Match *match)
{
    static const Listener hints = {on_hint, on_hint_end}, bids = {on_bid, on_hint_end},
                          marks = {on_verdict, NULL}, reviews = {on_remark, on_review_end};
    Coach *self = g_rc_box_new0(Coach);
    self->changed = signal_new();
    self->match = match_ref(match);
    self->session = match_session(match);
    self->verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)move_verdict_free);
    self->remarks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Engine *engine = session_host(self->session)->engine;
    self->hints = channel_open(engine, URGENCY_BOARD, &hints, self);
    self->bids = channel_open(engine, URGENCY_BOARD, &bids, self);
    self->marks = channel_open(engine, URGENCY_ORDINARY, &marks, self);
    self->reviews = channel_open(engine, URGENCY_ORDINARY, &reviews, self);
    self->to_match = signal_connect(match_changed(match), update, self);
    self->to_stop = signal_connect(session_host(self->session)->stopped, on_stopped, self);
    update(self);
    return self;
}

Match *coach_match(Coach *self)
{
    return self->match;
}

static void finalize(void *data)
{
    Coach *self = data;
    signal_free(self->changed);
    connection_free(self->to_match);
    connection_free(self->to_stop);
    forget_review(self);
    channel_close(self->hints);
    channel_close(self->bids);
    g_clear_pointer(&self->bid, bid_free);
    channel_close(self->marks);
    channel_close(self->reviews);
    g_clear_pointer(&self->position, sum_unref);
    g_ptr_array_unref(self->verdicts);
    g_hash_table_unref(self->remarks);
    match_unref(self->match);
}

Coach *coach_ref(Coach *self)
{
    return g_rc_box_acquire(self);
}

void coach_unref(Coach *self)
{
    g_rc_box_release_full(self, finalize);
}

Signal *coach_changed(Coach *self)
{
    return self->changed;
}
