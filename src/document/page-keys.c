#include "document/page-keys.h"

#include "document/fields.h"

void page_key_set(GKeyFile *keys, const char *group, const char *key, const char *value)
{
    if (!value) {
        g_key_file_remove_key(keys, group, key, NULL);
        return;
    }
    g_autofree char *one_line = g_strdelimit(g_strdup(value), "\r\n", ' ');
    g_key_file_set_value(keys, group, key, one_line);
}

static int number_after(const char *key, const char *prefix)
{
    int64_t number = 0;
    if (g_str_has_prefix(key, prefix))
        fields_number(key + strlen(prefix), 1, G_MAXINT - 1, &number);
    return (int)number;
}

int page_key_number(const char *key)
{
    return number_after(key, KEY_PART) + number_after(key, KEY_DRAWING);
}

const char *page_player_name(Player player)
{
    return player == LEFT ? "Left" : "Right";
}

bool page_player_from_name(const char *name, Player *player)
{
    static const char *const colours[] = {[LEFT] = "Blue", [RIGHT] = "Red"};
    for (Player each = LEFT; each <= RIGHT; each++) {
        *player = each;
        if (g_ascii_strcasecmp(name, page_player_name(each)) == 0 ||
            g_ascii_strcasecmp(name, colours[each]) == 0)
            return true;
    }
    return false;
}
