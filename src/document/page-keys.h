/* The words of the format that reading and writing a page share. They never change. */
#pragma once

#include "value/player.h"

#define KEY_TITLE "Title"
#define KEY_NOTE "Note"
#define KEY_PART "Part"       /* and a number from 1 */
#define KEY_DRAWING "Drawing" /* and the number of its part */
#define KEY_FIRST "First"
#define KEY_CONVENTION "Convention"
#define KEY_PURSE "Purse"
#define KEY_FLIPS "Flips"
#define KEY_BIDS "Bids"
#define KEY_MOVES "Moves"
#define KEY_STEP "Step"
#define KEY_REVEAL "Reveal"

/* The number of a part's or a drawing's key, or 0 for any other key. */
int page_key_number(const char *key);

const char *page_player_name(Player player);
bool page_player_from_name(const char *name, Player *player);
