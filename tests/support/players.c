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
    Players *players = g_new0(Players, 1);
    players->host = (PlayHost){.engine = engine_new(512 * MEBIBYTE),
                               .seats_changed = signal_new(),
                               .stopped = signal_new(),
                               .owner = players,
                               .ref = host_ref,
                               .unref = host_unref,
                               .preferences = host_preferences,
                               .tell = host_tell};
    players->preferences = (Preferences){.is_person[LEFT] = true, .opponent = OPPONENT_PERFECT};
    players->told = g_string_new(NULL);
    players->session = session_new(&players->host, start);
    players->match = match_new(players->session);
    players->coach = coach_new(players->match);
    return players;
}

Players *players_start(const char *expression, Convention convention)
{
    Players *players = players_new(expression);
    session_agree(players->session, (Agreement){convention, USUAL_AGREEMENT.left_purse});
    session_set_playing(players->session, true);
    return players;
}

void players_free(Players *players)
{
    coach_unref(players->coach);
    match_unref(players->match);
    session_unref(players->session);
    g_assert_cmpint(players->references, ==, 0);
    signal_free(players->host.seats_changed);
    signal_free(players->host.stopped);
    engine_free(players->host.engine);
    g_string_free(players->told, true);
    g_free(players);
}

void players_seat(Players *players, bool left_is_person, bool right_is_person, Opponent opponent)
{
    players->preferences.is_person[LEFT] = left_is_person;
    players->preferences.is_person[RIGHT] = right_is_person;
    players->preferences.opponent = opponent;
    signal_emit(players->host.seats_changed);
}

const History *players_game(const Players *players)
{
    return session_history(players->session);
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

void players_move(Players *players, const char *words)
{
    MoveSearch search = {.game = players_game(players), .words = words};
    g_assert_cmpint(match_turn(players->match), ==, TURN_PERSON);
    sum_each_move(history_now(search.game), history_to_move(search.game), compare_words, &search);
    if (!search.is_found)
        g_error("There is no move “%s” in %s", words, sum_text(history_now(search.game)));
    coach_play(players->coach, search.move);
}

static void fail(void *awaited)
{
    g_error("%s never came to hold", (const char *)awaited);
}

guint fail_later(const char *awaited)
{
    return g_timeout_add_once(60 * 1000, fail, (void *)awaited);
}

static bool computer_is_busy(Players *players)
{
    Turn turn = match_turn(players->match);
    Player bidder;
    return turn == TURN_COMPUTER || turn == TURN_FLIPPING ||
           (turn == TURN_BIDDING && !match_awaits_bid(players->match, &bidder)) ||
           coach_advice(players->coach).kind == ADVICE_AWAITED ||
           coach_review_state(players->coach) == REVIEW_UNDER_WAY;
}

void players_wait(Players *players)
{
    AWAIT(!computer_is_busy(players));
}

void check_words(char *text, const char *pattern, const char *place)
{
    if (!g_pattern_match_simple(pattern, text))
        g_error("%s: “%s” is not “%s”", place, text, pattern);
    g_free(text);
}
