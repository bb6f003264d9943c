/* What stands in for day 4: the reason that it cannot be drawn, and some of its values. Choosing
 * one emits "chosen" (const Sum *), which is NULL when the values are replaced. */
#pragma once

#include "app/common/window-context.h"

#define LATTICE_TYPE_SAMPLE (lattice_sample_get_type())
G_DECLARE_FINAL_TYPE(LatticeSample, lattice_sample, LATTICE, SAMPLE, AdwBin)

/* Call once. */
void lattice_sample_connect(LatticeSample *self, WindowContext *context);

/* Draws the values of the present seed. */
void lattice_sample_refresh(LatticeSample *self);
