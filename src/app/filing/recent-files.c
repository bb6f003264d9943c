#include "app/filing/recent-files.h"

#include "base/i18n.h"

#define KEY "recent-files"
#define MOST_FILES 10

void recent_files_add(GSettings *settings, GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_auto(GStrv) old = g_settings_get_strv(settings, KEY);
    const char *uris[MOST_FILES + 1] = {uri};
    int count = 1;
    for (char **other = old; *other && count < MOST_FILES; other++)
        if (!g_str_equal(*other, uri))
            uris[count++] = *other;
    g_settings_set_strv(settings, KEY, uris);
}

static void append_file(GMenu *menu, const char *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autofree char *name = g_file_get_basename(file);
    g_autofree char *readable = g_filename_display_name(name ? name : uri);
    g_autoptr(GString) label = g_string_new(readable);
    g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-file", "s", uri);
    g_menu_append_item(menu, item);
}

static void fill(GSettings *settings, const char *key, GMenu *menu)
{
    g_auto(GStrv) uris = g_settings_get_strv(settings, key);
    g_menu_remove_all(menu);
    for (char **uri = uris; *uri; uri++)
        append_file(menu, *uri);
    if (!uris[0])
        g_menu_append(menu, _("No Recent Files"), "win.no-recent-files");
}

GMenuModel *recent_files_menu_new(GSettings *settings)
{
    GMenu *menu = g_menu_new();
    g_signal_connect_object(settings, "changed::" KEY, G_CALLBACK(fill), menu, 0);
    fill(settings, KEY, menu);
    return G_MENU_MODEL(menu);
}
