/* The table as it is edited, the values shown on it, and the signals that tell of changes. */
#include "play/valuation.h"
#include "support/players.h"

static void count_call(void *count)
{
    ++*(int *)count;
}

typedef struct {
    Signal *signal;
    Connection *connection;
    int calls;
} Follower;

static void disconnect(void *data)
{
    Follower *follower = data;
    g_clear_pointer(&follower->connection, connection_free);
}

static void free_signal(void *data)
{
    Follower *follower = data;
    g_clear_pointer(&follower->signal, signal_free);
}

static void emit_again(void *data)
{
    Follower *follower = data;
    if (follower->calls++ == 0)
        signal_emit(follower->signal);
}

static void test_a_handler_may_end_a_later_one(void)
{
    for (int frees = 0; frees <= 1; frees++) {
        Follower later = {.signal = signal_new()};
        Connection *first = signal_connect(later.signal, frees ? free_signal : disconnect, &later);
        later.connection = signal_connect(later.signal, count_call, &later.calls);
        signal_emit(later.signal);
        g_assert_cmpint(later.calls, ==, 0);
        free_signal(&later);
        disconnect(&later);
        connection_free(first);
    }
}

static void test_a_handler_may_emit(void)
{
    Follower follower = {.signal = signal_new()};
    follower.connection = signal_connect(follower.signal, emit_again, &follower);
    signal_emit(follower.signal);
    g_assert_cmpint(follower.calls, ==, 2);
    disconnect(&follower);
    free_signal(&follower);
}

static void test_a_flood_is_told_once(void)
{
    Follower follower = {.signal = signal_new()};
    Signal *freed = signal_new();
    follower.connection = signal_connect(follower.signal, count_call, &follower.calls);
    signal_emit_soon(freed);
    signal_free(freed);
    for (int i = 0; i < 100; i++)
        signal_emit_soon(follower.signal);
    g_assert_cmpint(follower.calls, ==, 0);
    AWAIT(follower.calls > 0);
    g_assert_cmpint(follower.calls, ==, 1);
    g_assert_null(g_main_context_find_source_by_user_data(NULL, follower.signal));
    disconnect(&follower);
    free_signal(&follower);
}

static const KnownValue *worth_of(Valuation *valuation, Session *session, int part)
{
    const KnownValue *worth = valuation_of(valuation, session_shown(session)->parts[part]);
    AWAIT(worth->progress != VALUATION_UNDER_WAY);
    return worth;
}

static void test_edits_are_valued_and_undone(void)
{
    g_autoptr(Players) players = players_new("Hackenbush(\"lr\")");
    Session *session = players->session;
    g_autoptr(Valuation) valuation = valuation_new(session);
    g_assert_cmpstr(worth_of(valuation, session, 0)->value, ==, "1/2");
    g_assert_cmpint(match_turn(players->match), ==, TURN_NONE);
    g_assert_false(match_can_undo(players->match));

    session_insert(session, 1, session_active_part(session));
    g_assert_cmpint(session_active(session), ==, 1);
    g_autoptr(Position) negative = position_negate(session_active_part(session));
    session_replace(session, 1, negative, true);
    g_assert_cmpstr(worth_of(valuation, session, 1)->value, ==, "−1/2");
    session_reorder(session, 1, 0);
    assert_table(players, "Hackenbush(\"rl\") + Hackenbush(\"lr\")");
    session_select(session, 0);
    g_assert_cmpint(session_selected(session), ==, 0);
    session_remove(session, 0);
    assert_table(players, "Hackenbush(\"lr\")");
    g_assert_cmpint(session_selected(session), ==, NO_PART);
    g_assert_null(valuation_of(valuation, negative));

    for (int i = 0; i < 3; i++)
        match_undo(players->match);
    assert_table(players, "Hackenbush(\"lr\") + Hackenbush(\"lr\")");
    match_redo(players->match);
    assert_table(players, "Hackenbush(\"lr\") + Hackenbush(\"rl\")");
}

static void test_a_stroke_is_one_edit(void)
{
    g_autoptr(Players) players = players_new("Nim(1)");
    g_autoptr(Sum) stroke = sum_from("Nim(2) + Nim(3)");
    session_replace(players->session, 0, stroke->parts[0], false);
    assert_table(players, "Nim(2)");
    g_assert_false(match_can_undo(players->match));
    session_replace(players->session, 0, stroke->parts[1], true);
    match_undo(players->match);
    assert_table(players, "Nim(1)");
}

static void test_a_full_table_says_so(void)
{
    g_autoptr(Players) players = players_new("Nim(1)");
    for (int i = 0; i < TABLE_MOST_PARTS; i++)
        session_insert(players->session, 0, session_active_part(players->session));
    g_assert_cmpint(session_shown(players->session)->count, ==, TABLE_MOST_PARTS);
    assert_words(g_strdup(players->told->str), "*" G_STRINGIFY(TABLE_MOST_PARTS) "*");
}

static void test_work_on_the_table_is_known(void)
{
    g_autoptr(Players) players = players_new("Nim(1)");
    g_autoptr(Sum) first = sum_from("Nim(2)"), second = sum_from("Nim(3)");
    Session *session = players->session;
    g_assert_true(session_retype(session, first, NULL));
    g_assert_true(session_is_untouched(session));
    session_insert(session, 0, second->parts[0]);
    g_assert_false(session_is_ready_made(session));
    g_assert_true(session_retype(session, second, NULL));
    g_assert_true(session_is_ready_made(session));
    g_assert_false(session_is_untouched(session));
    g_assert_true(session_lay_out(session, first, NULL));
    g_assert_true(session_is_untouched(session));
}

static void test_values_are_hidden_unless_they_are_revealed_and_apply(void)
{
    g_autoptr(Players) players = players_new("Nim(2, 5)");
    Session *session = players->session;
    g_autoptr(Valuation) valuation = valuation_new(session);
    for (Reveal reveal = REVEAL_NOTHING; reveal <= REVEAL_MOVES; reveal++) {
        session_set_reveal(session, reveal);
        if (reveal < REVEAL_VALUES)
            g_assert_null(valuation_of(valuation, session_active_part(session)));
        else
            g_assert_cmpstr(worth_of(valuation, session, 0)->value, ==, "∗7");
    }
    session_agree(session, (Agreement){CONVENTION_MISERE, USUAL_AGREEMENT.left_purse});
    g_assert_null(valuation_of(valuation, session_active_part(session)));
}

static void test_valuing_can_be_stopped(void)
{
    g_autoptr(Players) players = players_new("Domineering(12, 12) + Domineering(2, 2)");
    g_autoptr(Valuation) valuation = valuation_new(players->session);
    g_assert_cmpstr(worth_of(valuation, players->session, 1)->value, ==, "±1");
    signal_emit(players->host.stopped);
    g_assert_cmpint(worth_of(valuation, players->session, 0)->progress, ==, VALUATION_STOPPED);
    g_assert_cmpint(worth_of(valuation, players->session, 1)->progress, ==, VALUATION_DONE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/signal/a-handler-may-end-a-later-one", test_a_handler_may_end_a_later_one);
    g_test_add_func("/signal/a-handler-may-emit", test_a_handler_may_emit);
    g_test_add_func("/signal/a-flood-is-told-once", test_a_flood_is_told_once);
    g_test_add_func("/session/edits-are-valued-and-undone", test_edits_are_valued_and_undone);
    g_test_add_func("/session/a-stroke-is-one-edit", test_a_stroke_is_one_edit);
    g_test_add_func("/session/a-full-table-says-so", test_a_full_table_says_so);
    g_test_add_func("/session/work-on-the-table-is-known", test_work_on_the_table_is_known);
    g_test_add_func("/session/values-are-hidden-unless-they-are-revealed-and-apply",
                    test_values_are_hidden_unless_they_are_revealed_and_apply);
    g_test_add_func("/session/valuing-can-be-stopped", test_valuing_can_be_stopped);
    return g_test_run();
}
