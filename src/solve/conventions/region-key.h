/* Telling positions apart by their game trees, cheaply. */
#pragma once

#include "rules/position.h"

/* Positions with equal keys have the same tree. A board and its mirror images share a key.
 * That of a form is its address, so it holds only while the position is kept. */
GBytes *region_key(const Position *position);
