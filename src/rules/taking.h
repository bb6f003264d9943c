/* Octal and subtraction games, in which a HeapRule says what may be taken from a heap. Such a game
 * gives its `terms` or its `code`, and TAKING_HOOKS supplies its text, moves and values. */
#pragma once

#include "rules/heaps.h"

bool taking_each_move(const Position *position, Player player, MoveVisitor visit, void *data);
bool taking_allows(const Position *position, Player player, Move move);
bool taking_each_telling_move(const Position *position, Player player, Store *store, Value wanted,
                              MoveVisitor visit, void *data);
void taking_split(const Position *position, Sink *sink);

#define TAKING_HOOKS                                                                            \
    HEAPS_HOOKS, .each_move = taking_each_move, .allows = taking_allows, .split = taking_split, \
                 .each_telling_move = taking_each_telling_move, .regions = heaps_regions
