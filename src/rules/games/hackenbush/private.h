/* The pieces of Hackenbush that its files share. */
#pragma once

#include "rules/games/hackenbush.h"
#include "rules/region-graph.h"

Position *hackenbush_build(Arguments *arguments, GError **error);
void hackenbush_write(const Position *position, GString *text);
void hackenbush_split(const Position *position, Sink *sink);

/* The value of a stalk that carries a game of value `top`. The colours run from the top down. */
Value hackenbush_stalk_value(Store *store, const Piece *colours, int height, Value top);

/* Writes a connected part with no loads, if it is small and dense; otherwise returns false. */
bool hackenbush_write_dense(RegionGraph part, Sink *sink);
