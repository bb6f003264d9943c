/* A game in play with no window: the real worker, and a host whose computer never pauses. */
#pragma once

#include "play/commentary.h"
#include "play/quiz.h"

typedef struct {
    PlayHost host;
    Preferences preferences; /* at first, a person as Left against Perfect */
    int references;          /* that the host has given out */
    GString *told;           /* its messages, each on a line */
    Session *session;
    Match *match;
    Coach *coach;
} Players;

/* The table holds the expression, and is being edited. */
Players *players_new(const char *expression);

/* The same, and play has begun. */
Players *players_start(const char *expression, Convention convention);

/* Asserts that the host has been let go. */
void players_free(Players *players);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Players, players_free)

void players_seat(Players *players, bool left_is_person, bool right_is_person, Opponent opponent);

/* The person to move plays the first move whose words match the pattern. There must be one. */
void players_move(Players *players, const char *words);

/* Until the computer has nothing to do. */
void players_wait(Players *players);

const History *players_game(const Players *players);

/* With its braces as typed. */
Sum *sum_from(const char *expression);

/* Runs the main context until the condition holds. Past a minute, it fails and names it. */
#define AWAIT(condition)                                       \
    do {                                                       \
        guint deadline = fail_later(G_STRLOC ": " #condition); \
        while (!(condition))                                   \
            g_main_context_iteration(NULL, true);              \
        g_source_remove(deadline);                             \
    } while (0)
guint fail_later(const char *awaited);

/* These take the text. In a pattern, * stands for any text. */
#define assert_words(text, pattern) check_words(text, pattern, G_STRLOC)
#define assert_table(players, pattern) \
    assert_words(sum_text(session_shown((players)->session)), pattern)
#define assert_detail(players, pattern) assert_words(commentary_detail((players)->coach), pattern)
#define assert_status(players, words) \
    g_assert_cmpstr(commentary_status((players)->match), ==, words)
void check_words(char *text, const char *pattern, const char *place);
