#include "draw/grid/art/common.h"

const Artwork artwork_clobber = {
    .ruleset = "clobber",
    .steps = 2,
    .setback = 0.5,
};
