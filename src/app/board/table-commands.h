/* The named actions that change the table and the game, kept enabled and ticked as they apply. */
#pragma once

#include "app/common/window-context.h"
#include "play/coach.h"

G_DECLARE_FINAL_TYPE(TableCommands, table_commands, UPSTAR, TABLE_COMMANDS, GObject)

/* Adds them to the map. They work for as long as the result lives. */
TableCommands *table_commands_new(GActionMap *map, Coach *coach);
