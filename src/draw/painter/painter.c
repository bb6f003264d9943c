#include "draw/painter/painter.h"

#include "base/i18n.h"

#include <string.h>

Picked choice_of_move(const Position *position, Player player, Move move)
{
    return (Picked){.kind = position_allows(position, player, move) ? PICKED_MOVE : PICKED_NONE,
                    .move = move};
}

Picked choice_of_number(const char *prompt, int64_t least, int64_t most)
{
    return (Picked){.kind = least <= most ? PICKED_NUMBER : PICKED_NONE,
                    .least = least,
                    .most = most,
                    .prompt = prompt};
}

bool look_lets_move(const Look *look, Player player)
{
    return look->mode != BOARD_PLAY || look->either_player || player == look->player;
}

bool look_offers(const Look *look, const Position *position, Move move)
{
    for (Player player = LEFT; player <= RIGHT; player++)
        if (look_lets_move(look, player) && position_allows(position, player, move))
            return true;
    return false;
}

double ease(double progress)
{
    return progress * progress * (3 - 2 * progress);
}

double phase(double progress, double start, double end)
{
    return fmin(fmax((progress - start) / (end - start), 0), 1);
}

bool look_previews(const Look *look, Move move)
{
    return look->preview && memcmp(&look->preview->move, &move, sizeof move) == 0;
}

int controls_only_clear(G_GNUC_UNUSED const Position *position,
                        Control controls[EDITOR_MOST_CONTROLS])
{
    controls[0] = (Control){.kind = CONTROL_BUTTON, .name = _("Clear")};
    return 1;
}

Tool editor_tool(const Editor *editor, const Position *position, int index)
{
    Tool tools[EDITOR_MOST_TOOLS];
    return index < editor->tools(position, tools) ? tools[index] : (Tool){0};
}
