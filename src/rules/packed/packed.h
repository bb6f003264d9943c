/* The `pack` hooks: faster Searches for boards that fit in machine words. See rules/ruleset.h. */
#pragma once

#include "rules/search.h"

bool amazons_pack(const Position *position, Sink *sink);
bool clobber_pack(const Position *position, Sink *sink);
bool col_pack(const Position *position, Sink *sink);
bool konane_pack(const Position *position, Sink *sink);
bool nogo_pack(const Position *position, Sink *sink);
bool snort_pack(const Position *position, Sink *sink);
bool toads_and_frogs_pack(const Position *position, Sink *sink);

/* For Domineering and Cram. */
bool dominoes_pack_board(const Position *position, Sink *sink);
