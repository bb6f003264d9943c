/* The size of a standing domino, on which its artwork and the way it falls must agree. It stands
 * on the foot of its cell. */
#pragma once

#define TOPPLING_THICKNESS 24.0
#define TOPPLING_HEIGHT 84.0
#define TOPPLING_SPACING 48.0
#define TOPPLING_HEADROOM 8.0
