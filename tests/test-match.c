/* Turns, the computer's replies, undo, hints and the review, under each convention. */
#include "support/players.h"

static void ask_for_hint(Players *players)
{
    coach_ask_for_hint(players->coach);
    players_wait(players);
}

static void review(Players *players)
{
    coach_review(players->coach);
    assert_detail(players, "Going over the moves…");
    players_wait(players);
}

static void play(Players *players, const char *move)
{
    players_move(players, move);
    players_wait(players);
}

/* The table after the computer, as Left, has made the first move. */
static char *opening(const char *table, Opponent opponent)
{
    g_autoptr(Players) players = players_start(table, CONVENTION_NORMAL);
    players_seat(players, false, true, opponent);
    players_wait(players);
    g_assert_cmpint(history_move_count(players_game(players)), ==, 1);
    g_assert_false(match_last_was_guess(players->match));
    return sum_text(session_shown(players->session));
}

static void test_turns_alternate_to_the_end(void)
{
    g_autoptr(Players) players = players_start("Hackenbush(\"l;r\")", CONVENTION_NORMAL);
    assert_status(players, "Your move, Blue");
    assert_words(commentary_seats(players->match), "You as Blue against Perfect");
    players_move(players, "*");
    assert_status(players, "Red is thinking…");
    players_wait(players);
    assert_status(players, "The computer wins");
    assert_detail(players, "Blue has no move left.");
}

static void test_a_person_cannot_move_for_the_computer(void)
{
    g_autoptr(Players) players = players_start("Nim(3, 3)", CONVENTION_NORMAL);
    players_move(players, "take 1 from heap 1");
    match_play(players->match, history_move(players_game(players), 0), false);
    assert_table(players, "Nim(2, 3)");
}

static void test_a_mixed_sum_is_won(void)
{
    g_autoptr(Players) players = players_start(
        "Hackenbush(\"lr\") + Nim(2) + Domineering(1, 2) + Hackenbush(\"l\")", CONVENTION_NORMAL);
    play(players, "*take 2 from heap 1*");
    while (match_turn(players->match) == TURN_PERSON)
        play(players, "*");
    assert_status(players, "You win!");
}

static void test_every_seating(void)
{
    g_autoptr(Players) players = players_start("Nim(1, 2)", CONVENTION_NORMAL);
    players_seat(players, false, true, OPPONENT_LEARNER);
    assert_words(commentary_seats(players->match), "You as Red against Learner");
    assert_status(players, "Blue is thinking…");
    players_seat(players, true, true, OPPONENT_PERFECT);
    assert_words(commentary_seats(players->match), "Two people");
    session_restart(players->session, RIGHT);
    assert_status(players, "Red to move");
    players_seat(players, false, false, OPPONENT_PERFECT);
    assert_words(commentary_seats(players->match), "Perfect against itself");
    players_wait(players);
    assert_status(players, "Red wins!");
}

static void test_each_level_plays_as_it_says(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < 20; i++) {
        assert_words(opening("Nim(3, 5, 4)", OPPONENT_PERFECT), "Nim(1, 5, 4)");
        assert_words(opening("Nim(9)", OPPONENT_PERFECT - 4), "Nim(0)");
        assert_words(opening("{1|-1} + {5|-5} + {2|-2}", OPPONENT_HOTTEST), "*1* + 5 + *2*");
        g_hash_table_add(seen, opening("Nim(9)", OPPONENT_BEGINNER));
    }
    g_assert_cmpuint(g_hash_table_size(seen), >, 3);
}

static void test_perfect_beats_every_level_from_a_won_position(void)
{
    for (Opponent level = OPPONENT_BEGINNER; level <= OPPONENT_HOTTEST; level++) {
        g_autoptr(Players) players = players_start("Nim(3, 4) + Kayles(5)", CONVENTION_NORMAL);
        players_seat(players, true, false, level);
        while (match_turn(players->match) == TURN_PERSON) {
            ask_for_hint(players);
            g_assert_cmpint(coach_advice(players->coach).kind, ==, ADVICE_WINS);
            coach_play(players->coach, coach_advice(players->coach).move);
            players_wait(players);
        }
        assert_status(players, "You win!");
    }
}

static void test_perfect_wins_the_classic_board(void)
{
    g_autoptr(Players) players = players_start("Domineering(8, 8)", CONVENTION_NORMAL);
    players_seat(players, false, true, OPPONENT_PERFECT);
    players_wait(players);
    while (match_turn(players->match) == TURN_PERSON) {
        g_assert_false(match_last_was_guess(players->match));
        play(players, "*");
    }
    assert_status(players, "The computer wins");
}

static void test_an_unproved_move_is_called_a_guess(void)
{
    g_autoptr(Players) players = players_start(
        "Clobber(\"xoxoxox|oxoxoxo|xoxoxox|oxoxoxo|xoxoxox|oxoxoxo\")", CONVENTION_NORMAL);
    players->preferences.thinking_time = 0.05;
    players_seat(players, false, true, OPPONENT_PERFECT);
    players_wait(players);
    assert_status(players, "Your move, Red");
    assert_detail(players, "*its move was a guess.");
    ask_for_hint(players);
    assert_detail(players, "A guess, since nothing was proved in time: *");
}

static void test_the_computer_pauses_before_it_moves(void)
{
    g_autoptr(Players) players = players_start("Nim(3, 3)", CONVENTION_NORMAL);
    players->preferences.pauses = true;
    players_move(players, "take 1 from heap 1");
    GSource *pause = g_main_context_find_source_by_user_data(NULL, players->match);
    gint64 end = g_source_get_ready_time(pause);
    match_settle(players->match);
    pause = g_main_context_find_source_by_user_data(NULL, players->match);
    g_assert_cmpint(g_source_get_ready_time(pause), !=, end);
    end = g_source_get_ready_time(pause);
    players_wait(players);
    g_assert_cmpint(g_get_monotonic_time(), >=, end);
    assert_table(players, "Nim(2, 2)");
}

static void test_undo_goes_back_to_the_persons_turn(void)
{
    g_autoptr(Players) players = players_start("Nim(3, 3)", CONVENTION_NORMAL);
    play(players, "take 1 from heap 1");
    match_undo(players->match);
    assert_table(players, "Nim(3, 3)");
    assert_detail(players, "Looking back by 2 moves*");
    match_redo(players->match);
    assert_table(players, "Nim(2, 2)");
    assert_status(players, "Your move, Blue");
    g_assert_false(match_can_redo(players->match));

    match_seek(players->match, 1);
    g_assert_cmpint(match_turn(players->match), ==, TURN_HELD);
    assert_status(players, "Red to move");
    match_set_held(players->match, false);
    players_wait(players);
    assert_table(players, "Nim(2, 2)");
}

static void test_undo_drops_the_awaited_reply(void)
{
    g_autoptr(Players) players = players_start("Nim(3, 3)", CONVENTION_NORMAL);
    players_move(players, "take 1 from heap 1");
    match_undo(players->match);
    play(players, "take 2 from heap 1");
    assert_table(players, "Nim(1, 1)");
    g_assert_cmpint(history_move_count(players_game(players)), ==, 2);
}

static void test_a_hint_says_no_more_than_is_revealed(void)
{
    g_autoptr(Players) players = players_start("Nim(2, 5)", CONVENTION_NORMAL);
    session_set_reveal(players->session, REVEAL_NOTHING);
    coach_ask_for_hint(players->coach);
    assert_detail(players, "Looking for the best move…");
    players_wait(players);
    assert_detail(players, "Try this: take 3 from heap 2.");
    session_set_reveal(players->session, REVEAL_WINNER);
    assert_detail(players, "This wins: take 3 from heap 2.");

    play(players, "take 1 from heap 2");
    g_assert_cmpint(coach_advice(players->coach).kind, ==, ADVICE_NONE);
    ask_for_hint(players);
    assert_detail(players, "Every move loses to perfect play. The best try: *");
}

static void test_a_marked_losing_move_is_refuted(void)
{
    g_autoptr(Players) players = players_start("Nim(3)", CONVENTION_NORMAL);
    session_set_reveal(players->session, REVEAL_MOVES);
    AWAIT(coach_verdicts(players->coach)->len == 3);
    assert_detail(players, "1 move is ticked as winning: take 3 from heap 1.");
    play(players, "take 1 from heap 1");
    g_assert_cmpint(match_turn(players->match), ==, TURN_HELD);
    assert_detail(players, "That move loses, to this reply: take 2 from heap 1.");
    match_set_held(players->match, false);
    players_wait(players);
    assert_status(players, "The computer wins");
}

static void test_the_review_finds_the_mistake(void)
{
    g_autoptr(Players) players = players_start("Nim(3)", CONVENTION_NORMAL);
    play(players, "take 1 from heap 1");
    review(players);
    assert_table(players, "Nim(3)");
    assert_detail(players,
                  "Move 1 threw the win away: take 1 from heap 1. This wins: take 3 from heap 1.");
    play(players, "take 3 from heap 1");
    assert_status(players, "You win!");
    g_assert_cmpint(coach_review_state(players->coach), ==, REVIEW_NONE);
}

static void test_the_review_of_a_lost_position_finds_none(void)
{
    g_autoptr(Players) players = players_start("Nim(2, 2)", CONVENTION_NORMAL);
    play(players, "take 2 from heap 1");
    review(players);
    assert_detail(players, "Blue never had a winning move: Red made no mistake.");
}

static void test_misere_play(void)
{
    g_autoptr(Players) players = players_start("Nim(1, 3)", CONVENTION_MISERE);
    assert_detail(players, "* Whoever cannot move wins.");
    ask_for_hint(players);
    assert_detail(players, "This wins: take 3 from heap 2.");
    play(players, "take 2 from heap 2");
    play(players, "take 1 from *");
    assert_status(players, "The computer wins");
    assert_detail(players, "Red has no move left, which wins in misère play.");
    review(players);
    assert_detail(players, "Move 1 threw the win away*");
    play(players, "take 3 from heap 2");
    assert_status(players, "You win!");
}

static void test_the_coin_picks_the_mover(void)
{
    int picks[2] = {0, 0};
    for (int game = 0; game < 20; game++) {
        g_autoptr(Players) players = players_start("Domineering(2, 2)", CONVENTION_COIN);
        players_seat(players, true, true, OPPONENT_PERFECT);
        assert_status(players, "Flipping the coin…");
        players_wait(players);
        Player picked = history_pick(players_game(players), 0)->mover;
        picks[picked]++;
        assert_status(players, picked == LEFT ? "Blue to move" : "Red to move");
        assert_detail(players, picked == LEFT ? "The coin picked Blue.*" : "The coin picked Red.*");

        play(players, "*");
        match_seek(players->match, 0);
        g_assert_cmpint(match_turn(players->match), ==, TURN_PERSON);
        g_assert_cmpint(history_to_move(players_game(players)), ==, picked);
    }
    g_assert_cmpint(MIN(picks[LEFT], picks[RIGHT]), >, 0);
}

static void test_the_computer_plays_out_the_coin(void)
{
    g_autoptr(Players) players = players_start("Domineering(3, 3)", CONVENTION_COIN);
    players_seat(players, false, false, OPPONENT_PERFECT);
    players_wait(players);
    assert_detail(players, "* was picked to move, and cannot.");
    review(players);
    assert_detail(players, "No move was a mistake: the coin decided.");
}

static void assert_bids(Players *players, int step, const char *words, const char *left_purse)
{
    assert_words(commentary_pick(history_pick(players_game(players), step)), words);
    g_assert_cmpstr(history_purse(players_game(players), step + 1, LEFT), ==, left_purse);
}

static void test_the_higher_bidder_pays_and_moves(void)
{
    g_autoptr(Players) players = players_start("Domineering(2, 2)", CONVENTION_BIDDING);
    g_autoptr(GError) error = NULL;
    assert_status(players, "Your bid, Blue");
    g_assert_false(match_bid(players->match, "52", &error));
    g_assert_cmpstr(error->message, ==, "With this purse, a bid must be from −51 to 51.");
    g_assert_true(match_bid(players->match, "12.5", NULL));
    players_wait(players);
    assert_bids(players, 0, "Blue bid 12.5 and Red 25: the move went to Red.", "76");

    assert_status(players, "Your bid, Blue");
    ask_for_hint(players);
    assert_detail(players, "Bid −25.");
    g_assert_true(match_bid(players->match, "-25", NULL));
    players_wait(players);
    assert_bids(players, 1, "Blue bid −25 and Red −24: the move went to Red.", "52");
}

static void test_two_people_bid_in_secret(void)
{
    g_autoptr(Players) players = players_start("Domineering(2, 2)", CONVENTION_BIDDING);
    players_seat(players, true, true, OPPONENT_PERFECT);
    g_assert_true(match_bid(players->match, "10", NULL));
    assert_status(players, "Your bid, Red");
    g_assert_null(history_pick(players_game(players), 0));
    g_assert_true(match_bid(players->match, "10", NULL));
    assert_bids(players, 0, "Blue bid 10 and Red 10: the move went to Blue.", "41");
    g_assert_false(match_bid(players->match, "1", NULL));
}

static void test_loopy_play_is_drawn_or_brought_to_an_end(void)
{
    g_autoptr(Players) players = players_start("over + under", CONVENTION_NORMAL);
    ask_for_hint(players);
    assert_detail(players, "No move wins. This holds the draw: *");
    play(players, "*pass*");
    play(players, "*pass*");
    assert_status(players, "A draw");
    session_restart(players->session, LEFT);
    play(players, "*to 0*");
    assert_status(players, "The computer wins");
}

int main(int argc, char **argv)
{
    g_random_set_seed(1);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/match/turns-alternate-to-the-end", test_turns_alternate_to_the_end);
    g_test_add_func("/match/a-person-cannot-move-for-the-computer",
                    test_a_person_cannot_move_for_the_computer);
    g_test_add_func("/match/a-mixed-sum-is-won", test_a_mixed_sum_is_won);
    g_test_add_func("/match/every-seating", test_every_seating);
    g_test_add_func("/match/each-level-plays-as-it-says", test_each_level_plays_as_it_says);
    g_test_add_func("/match/perfect-beats-every-level-from-a-won-position",
                    test_perfect_beats_every_level_from_a_won_position);
    g_test_add_func("/match/perfect-wins-the-classic-board", test_perfect_wins_the_classic_board);
    g_test_add_func("/match/an-unproved-move-is-called-a-guess",
                    test_an_unproved_move_is_called_a_guess);
    g_test_add_func("/match/the-computer-pauses-before-it-moves",
                    test_the_computer_pauses_before_it_moves);
    g_test_add_func("/match/undo-goes-back-to-the-persons-turn",
                    test_undo_goes_back_to_the_persons_turn);
    g_test_add_func("/match/undo-drops-the-awaited-reply", test_undo_drops_the_awaited_reply);
    g_test_add_func("/match/a-hint-says-no-more-than-is-revealed",
                    test_a_hint_says_no_more_than_is_revealed);
    g_test_add_func("/match/a-marked-losing-move-is-refuted", test_a_marked_losing_move_is_refuted);
    g_test_add_func("/match/the-review-finds-the-mistake", test_the_review_finds_the_mistake);
    g_test_add_func("/match/the-review-of-a-lost-position-finds-none",
                    test_the_review_of_a_lost_position_finds_none);
    g_test_add_func("/match/misere-play", test_misere_play);
    g_test_add_func("/match/the-coin-picks-the-mover", test_the_coin_picks_the_mover);
    g_test_add_func("/match/the-computer-plays-out-the-coin", test_the_computer_plays_out_the_coin);
    g_test_add_func("/match/the-higher-bidder-pays-and-moves",
                    test_the_higher_bidder_pays_and_moves);
    g_test_add_func("/match/two-people-bid-in-secret", test_two_people_bid_in_secret);
    g_test_add_func("/match/loopy-play-is-drawn-or-brought-to-an-end",
                    test_loopy_play_is_drawn_or_brought_to_an_end);
    return g_test_run();
}
