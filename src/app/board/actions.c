#include "app/board/actions.h"

/* Takes the action. */
static void add(GActionMap *map, GSimpleAction *action, GCallback run, void *owner)
{
    g_signal_connect_object(action, "activate", run, owner, G_CONNECT_SWAPPED);
    g_action_map_add_action(map, G_ACTION(action));
    g_object_unref(action);
}

void add_commands(GActionMap *map, const Command *commands, size_t count, void *owner)
{
    for (const Command *command = commands; command < commands + count; command++) {
        const char *type = command->parameter_type;
        add(map, g_simple_action_new(command->name, type ? G_VARIANT_TYPE(type) : NULL),
            command->run, owner);
    }
}

void add_choices(GActionMap *map, const Command *commands, size_t count, void *owner)
{
    for (const Command *command = commands; command < commands + count; command++) {
        GVariant *state = g_variant_new_string("");
        add(map, g_simple_action_new_stateful(command->name, G_VARIANT_TYPE_STRING, state),
            command->run, owner);
    }
}

void show_choice(GActionMap *map, const char *name, const char *state)
{
    GAction *action = g_action_map_lookup_action(map, name);
    g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_string(state));
}
