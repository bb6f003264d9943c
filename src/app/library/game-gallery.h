/* The gallery of games: a list with thumbnails, and for each game a page with its rules and its
 * starting positions. */
#pragma once

#include "app/common/window-context.h"
#include "play/session.h"

G_DECLARE_FINAL_TYPE(GameGallery, game_gallery, UPSTAR, GAME_GALLERY, AdwBin)

/* Adds its actions to the map. */
GameGallery *game_gallery_new(Session *session, GActionMap *map);

void game_gallery_show_game(GameGallery *self, const Ruleset *ruleset);

/* A menu that adds any game to the table. */
GMenuModel *game_gallery_menu_new(void);
