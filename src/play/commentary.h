/* A game in words. Nothing here says more than is revealed, unless the user asked for it.
 * Free each result that is not const with g_free(). */
#pragma once

#include "play/coach.h"

/* "Blue" or "Red". */
const char *commentary_player(Player player);

/* Whose turn it is, or who has won. */
const char *commentary_status(Match *match);

/* What most deserves saying besides: advice, the review's finding, or how to move. May be "". */
char *commentary_detail(Coach *coach);

/* Who plays whom. */
char *commentary_seats(Match *match);

/* A sentence on how the mover was picked. Free with g_free(). */
char *commentary_pick(const MoverPick *pick);
