/* The documents that were last opened or saved, kept in the setting "recent-files". */
#pragma once

#include <gio/gio.h>

void recent_files_add(GSettings *settings, GFile *file);

/* A menu of them that stays up to date. Its items activate win.open-file with a URI. */
GMenuModel *recent_files_menu_new(GSettings *settings);
