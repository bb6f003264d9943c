/* The gallery of games: a list with thumbnails, and for each game a page with its rules and its
 * starting positions. */
#pragma once

#include "app/common/context.h"
#include "play/session.h"

#define GALLERY_TYPE (gallery_get_type())
G_DECLARE_FINAL_TYPE(Gallery, gallery, UPSTAR, GALLERY, AdwBin)

/* Adds its actions to the map. */
Gallery *gallery_new(Session *session, GActionMap *map);

void gallery_show_game(Gallery *self, const Ruleset *ruleset);

/* A menu that adds any game to the table. */
GMenuModel *gallery_menu_new(void);
