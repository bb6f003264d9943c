/* The play controller: whose turn it is, and the computer's moves. The host's preferences say who
 * sits where.
 *
 * The computer waits, or is "held", whenever the user goes back over the moves. */
#pragma once

#include "play/session.h"

/* Its signal comes after every change of the session as well. */
DECLARE_OBSERVABLE(Match, match)

typedef enum {
    TURN_NONE, /* the table is being edited */
    TURN_PERSON,
    TURN_COMPUTER,
    TURN_HELD,     /* the computer's, but it waits */
    TURN_FLIPPING, /* the coin is in the air */
    TURN_BIDDING,
    TURN_OVER, /* see history_ending() */
} Turn;

Match *match_new(Session *session);

Session *match_session(Match *self);
Turn match_turn(Match *self);
bool match_is_person(Match *self, Player player);

Opponent match_opponent(Match *self);

/* Seats the person on these sides, and Perfect on any other, whatever the preferences say. With
 * neither side, the preferences hold again. */
void match_lend_seats(Match *self, bool left, bool right);
bool match_seats_are_lent(Match *self);

/* How long the computer may think about one move. */
double match_thinking_time(Match *self);

/* Whether the last move was the perfect opponent's, and it could not prove it. */
bool match_last_was_guess(Match *self);

/* A person's move. With `hold`, the computer does not answer until it is let go. */
void match_play(Match *self, SumMove move, bool hold);
void match_set_held(Match *self, bool held);

/* Whether a person has yet to bid this turn, and who. Of two people, Left is first. */
bool match_awaits_bid(Match *self, Player *bidder);

/* That person's bid, which stays sealed until both are in. Fails with an error if it is against the
 * rules, and with none if no bid is awaited. */
bool match_bid(Match *self, const char *amount, GError **error);

/* The last move's animation is over, so the next may follow. */
void match_settle(Match *self);

void match_seek(Match *self, int step);

/* In play these go to a person's previous or next turn. Past either end of the game, and while
 * editing, they undo and redo edits of the table. */
bool match_can_undo(Match *self);
bool match_can_redo(Match *self);
void match_undo(Match *self);
void match_redo(Match *self);
