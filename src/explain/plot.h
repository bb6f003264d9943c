/* Walls and scaffolds from t = 0 upward, exactly and as traces to draw. */
#pragma once

#include "explain/phrase.h"
#include "value/thermograph.h"

/* Each of these gives a new array of Corner, from t = 0 to `top`. */

/* A wall, moved sideways by `slope`·t, where the slope is −1, 0 or 1. */
GArray *wall_corners(Script *script, Wall wall, int slope, Dyadic top);

/* The best for the player, at each temperature, of the options' facing walls less the tax. */
GArray *scaffold_corners(Script *script, Options options, Player player, Dyadic top);

/* A little above the hottest of the games. */
Dyadic plot_ceiling(Script *script, Options games);

/* The latest plot of the step. */
typedef struct {
    Script *script;
    Dyadic origin, ceiling;
} Easel;

/* The title may be NULL. */
Easel easel_open(Script *script, const Wording *title, Dyadic origin, Dyadic ceiling);

/* Takes the corners. The label may be NULL. */
void easel_trace(const Easel *easel, TraceKind kind, Player player, Emphasis emphasis,
                 const Wording *label, GArray *corners);
void easel_meeting(const Easel *easel, Value g);
void easel_thermograph(const Easel *easel, Value g, Emphasis emphasis);

/* Gives one frame to all the plots of the steps from `first` on. */
void plots_share_frame(Script *script, unsigned first);
