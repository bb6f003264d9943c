#include "players.h"

#include "calculator.h"

static void *host_ref(void *owner)
{
    ((Players *)owner)->references++;
    return owner;
}

static void host_unref(void *owner)
{
    ((Players *)owner)->references--;
}

static Preferences host_preferences(void *owner)
{
    return ((Players *)owner)->preferences;
}

static void host_tell(void *owner, const char *message)
{
    g_string_append_printf(((Players *)owner)->told, "%s\n", message);
}

Sum *sum_from(const char *expression)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    return read_as_typed(calculator->interpreter, expression);
}

Players *players_new(const char *expression)
{
    g_autoptr(Sum) start = sum_from(expression);
    Players *self = g_new0(Players, 1);
    self->host = (Host){.engine = engine_new(512 * MEBIBYTE),
                        .seats_changed = signal_new(),
                        .stopped = signal_new(),
                        .owner = self,
                        .ref = host_ref,
                        .unref = host_unref,
                        .preferences = host_preferences,
                        .tell = host_tell};
    self->preferences = (Preferences){.is_person[LEFT] = true, .opponent = OPPONENT_PERFECT};
    self->told = g_string_new(NULL);
    self->session = session_new(&self->host, start);
    self->match = match_new(self->session);
    self->coach = coach_new(self->match);
    return self;
}

Players *players_start(const char *expression, Convention convention)
{
    Players *self = players_new(expression);
    session_agree(self->session, (Agreement){convention, USUAL_AGREEMENT.left_purse});
    session_set_playing(self->session, true);
    return self;
}

void players_free(Players *self)
{
    coach_unref(self->coach);
    match_unref(self->match);
    session_unref(self->session);
    g_assert_cmpint(self->references, ==, 0);
    signal_free(self->host.seats_changed);
    signal_free(self->host.stopped);
    engine_free(self->host.engine);
    g_string_free(self->told, true);
    g_free(self);
}

void players_seat(Players *self, bool left_is_person, bool right_is_person, Opponent opponent)
{
    self->preferences.is_person[LEFT] = left_is_person;
    self->preferences.is_person[RIGHT] = right_is_person;
    self->preferences.opponent = opponent;
    signal_emit(self->host.seats_changed);
}

const History *players_game(const Players *self)
{
    return session_history(self->session);
}

typedef struct {
    const History *game;
    const char *words;
    bool is_found;
    SumMove move;
} MoveSearch;

static bool compare_words(SumMove move, void *data)
{
    MoveSearch *search = data;
    g_autofree char *words =
        move_in_words(history_now(search->game), history_to_move(search->game), move);
    search->is_found = g_pattern_match_simple(search->words, words);
    search->move = move;
    return !search->is_found;
}

void players_move(Players *self, const char *words)
{
    MoveSearch search = {.game = players_game(self), .words = words};
    g_assert_cmpint(match_turn(self->match), ==, TURN_PERSON);
    sum_each_move(history_now(search.game), history_to_move(search.game), compare_words, &search);
    if (!search.is_found)
        g_error("There is no move “%s” in %s", words, sum_text(history_now(search.game)));
    coach_play(self->coach, search.move);
}

static void fail(void *awaited)
{
    g_error("%s never came to hold", (const char *)awaited);
}

guint fail_later(const char *awaited)
{
    return g_timeout_add_once(60 * 1000, fail, (void *)awaited);
}

static bool computer_is_busy(Players *self)
{
    Turn turn = match_turn(self->match);
    Player bidder;
    return turn == TURN_COMPUTER || turn == TURN_FLIPPING ||
           (turn == TURN_BIDDING && !match_awaits_bid(self->match, &bidder)) ||
           coach_advice(self->coach).kind == ADVICE_AWAITED ||
           coach_review_state(self->coach) == REVIEW_UNDER_WAY;
}

void players_wait(Players *self)
{
    AWAIT(!computer_is_busy(self));
}

void check_words(char *text, const char *pattern, const char *place)
{
    if (!g_pattern_match_simple(pattern, text))
        g_error("%s: “%s” is not “%s”", place, text, pattern);
    g_free(text);
}
