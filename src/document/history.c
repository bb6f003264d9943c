#include "document/history.h"

struct History {
    Player first;
    GPtrArray *positions; /* one more than there are moves */
    GArray *moves;
    int cursor;
};

History *history_new(const Sum *start, Player first)
{
    History *history = g_new0(History, 1);
    history->first = first;
    history->positions = g_ptr_array_new_with_free_func((GDestroyNotify)sum_unref);
    history->moves = g_array_new(false, false, sizeof(SumMove));
    g_ptr_array_add(history->positions, sum_ref(start));
    return history;
}

History *history_copy(const History *history)
{
    History *copy = history_new(history_position(history, 0), history->first);
    for (int step = 0; step < history_length(history); step++) {
        SumMove move = history_move(history, step);
        g_array_append_val(copy->moves, move);
        g_ptr_array_add(copy->positions, sum_ref(history_position(history, step + 1)));
    }
    copy->cursor = history->cursor;
    return copy;
}

void history_free(History *history)
{
    g_ptr_array_unref(history->positions);
    g_array_unref(history->moves);
    g_free(history);
}

int history_length(const History *history)
{
    return (int)history->moves->len;
}

int history_cursor(const History *history)
{
    return history->cursor;
}

const Sum *history_position(const History *history, int step)
{
    return g_ptr_array_index(history->positions, step);
}

Player history_mover(const History *history, int step)
{
    return step % 2 == 0 ? history->first : opponent_of(history->first);
}

SumMove history_move(const History *history, int step)
{
    return g_array_index(history->moves, SumMove, step);
}

const Sum *history_now(const History *history)
{
    return history_position(history, history->cursor);
}

Player history_to_move(const History *history)
{
    return history_mover(history, history->cursor);
}

void history_seek(History *history, int step)
{
    history->cursor = CLAMP(step, 0, history_length(history));
}

bool history_play(History *history, SumMove move)
{
    const Sum *now = history_now(history);
    Player player = history_to_move(history);
    if (move.part < 0 || move.part >= now->count || !sum_allows(now, player, move))
        return false;
    g_ptr_array_set_size(history->positions, history->cursor + 1);
    g_array_set_size(history->moves, history->cursor);
    g_ptr_array_add(history->positions, sum_play(now, player, move));
    g_array_append_val(history->moves, move);
    history->cursor++;
    return true;
}

bool history_is_copy(const History *a, const History *b)
{
    int length = history_length(a);
    return a->first == b->first && length == history_length(b) &&
           history_position(a, length) == history_position(b, length);
}
