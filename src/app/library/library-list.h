/* The sidebar's Library: the notable positions by game, and a search of them. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"

G_DECLARE_FINAL_TYPE(LibraryList, library_list, UPSTAR, LIBRARY_LIST, GtkBox)

/* It reads nothing until it is first shown. */
LibraryList *library_list_new(WindowContext *context, Filing *filing);

void library_list_focus_search(LibraryList *self);
