/* Named actions whose handlers take their owner first, and go when it goes. */
#pragma once

#include <gio/gio.h>

typedef struct {
    const char *name;
    GCallback run; /* void run(Owner *owner, GVariant *parameter), which may leave out the second */
    const char *parameter_type;
} Command;

void add_commands(GActionMap *map, const Command *commands, size_t count, void *owner);

/* Commands with a state of the parameter's type, a string, for radio buttons and menus. The state
 * changes only by show_choice(). */
void add_choices(GActionMap *map, const Command *commands, size_t count, void *owner);
void show_choice(GActionMap *map, const char *name, const char *state);
