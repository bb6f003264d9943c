/* A page of the lattice, the numbers, the working or a game tree on the projector. It is the
 * window's own view, less whatever has the style class "backstage". */
#pragma once

#include "app/common/context.h"
#include "document/page.h"

#define SIGHT_STAGE_TYPE (sight_stage_get_type())
G_DECLARE_FINAL_TYPE(SightStage, sight_stage, UPSTAR, SIGHT_STAGE, GtkBox)

/* The context is the stage's alone. The page must last for as long as steps are taken. */
SightStage *sight_stage_new(Context *context, const Page *page);

/* Where the page's note goes if the view needs all the height; or NULL. */
GtkBox *sight_stage_margin(SightStage *self);

/* Working and arithmetic have steps, from the page's own onwards. The direction is 1 or −1.
 * Returns false if there is no step that way. */
bool sight_stage_step(SightStage *self, int direction);

int sight_stage_place(SightStage *self);
void sight_stage_go_to(SightStage *self, int place);
