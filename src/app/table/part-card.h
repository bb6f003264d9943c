/* One part of the table: its board, with its name, its value and its menu underneath. */
#pragma once

#include "app/common/window-context.h"
#include "app/table/arrangement.h"
#include "play/coach.h"
#include "play/valuation.h"

#define PART_CARD_TYPE (part_card_get_type())
G_DECLARE_FINAL_TYPE(PartCard, part_card, UPSTAR, PART_CARD, GtkBox)

/* It shows whichever part has that index. The models must outlive it. */
PartCard *part_card_new(Coach *coach, Valuation *valuation, int index);

void part_card_update(PartCard *self);

/* Leaves only the board and, in a sum, its value once that is revealed. With `either_begins`, the
 * first move of a game may be either player's. */
void part_card_project(PartCard *self, bool either_begins);

/* The tool applies if the part is of that ruleset; otherwise the part has its first tool. */
void part_card_set_tool(PartCard *self, const Ruleset *ruleset, int tool);

Extent part_card_board_size(PartCard *self);
int part_card_caption_height(PartCard *self);

/* That of its Cell, before it is allocated. */
void part_card_set_scale(PartCard *self, double scale);
