/* The line of play that reaches each stop. */
#include "explain/topics.h"
#include "value/kind.h"

enum { MOST_CARDS = 6, LONGEST_LINE = 100 };

typedef struct {
    const Sum *position;
    Value value;
    Player player;
    const Wording *move;
} LineEntry;

/* Of the moves that keep the stop, one that reaches a number, or else the simplest. */
static bool is_quicker(Working *work, Value g, Value h)
{
    Store *store = work->store;
    if (value_is_number(store, g) != value_is_number(store, h))
        return value_is_number(store, g);
    return dyadic_less(value_birthday(store, g), value_birthday(store, h));
}

/* Where the real moves are too many, play goes on in the canonical form. */
static LineEntry next_entry(Working *work, const LineEntry *from, Player player)
{
    Store *store = work->store;
    Dyadic stop = value_stop(store, from->value, player);
    const Sum *sum = from->position;
    g_autoptr(GArray) moves = list_valued_moves(work, sum, player, MOST_MOVES_LISTED);
    if (!moves && !is_large_nimber(store, from->value)) {
        sum = working_game(work, from->value);
        moves = list_valued_moves(work, sum, player, VALUE_MOST_OPTIONS);
    }
    const ValuedMove *best = NULL;
    for (unsigned i = 0; moves && i < moves->len; i++) {
        const ValuedMove *move = valued_move_at(moves, i);
        if (dyadic_equal(value_stop(store, move->value, opponent_of(player)), stop) &&
            (!best || is_quicker(work, move->value, best->value)))
            best = move;
    }
    if (best)
        return (LineEntry){best->position, best->value, player,
                           phrase_move(work, sum, player, best->move)};
    return (LineEntry){working_number(work, stop), value_from_number(store, stop), player,
                       phrase(work, _("move to {1}"), phrase_number(work, stop))};
}

static void show_line(Working *work, WorkingStepKind kind, const GArray *line,
                      const Wording *sentence)
{
    working_add_step(work, kind, PICTURE_LINE, sentence);
    for (unsigned i = line->len > MOST_CARDS ? line->len - MOST_CARDS : 0; i < line->len; i++) {
        const LineEntry *entry = &g_array_index(line, LineEntry, i);
        bool opens = work->picture->cards->len == 0;
        working_card(work, entry->position, entry->value, opens ? NULL : entry->move,
                     opens && i > 0 ? opponent_of(entry->player) : entry->player,
                     i + 1 == line->len ? EMPHASIS_CHOSEN : EMPHASIS_PLAIN);
    }
}

static const char *move_pattern(bool opens, bool ends)
{
    if (ends)
        return opens ? _("When {1} starts, the best that {1} can reach is the number {3}, at once "
                         "({2}).")
                     : _("{1}’s best reply ({2}) leaves the number {3}, and play stops.");
    return opens ? _("When {1} starts, the best move ({2}) leaves {3}, which is not yet a number.")
                 : _("{1}’s best reply ({2}) leaves {3}, which is not yet a number.");
}

static void play_line(Working *work, Value g, Player first)
{
    const Sum *stop = working_number(work, value_stop(work->store, g, first));
    g_autoptr(GArray) line = g_array_new(false, false, sizeof(LineEntry));
    LineEntry here = {work->subject, g, first, NULL};
    g_array_append_val(line, here);
    for (Player player = first;
         !value_is_number(work->store, here.value) && budget_tick(work->budget);
         player = opponent_of(player)) {
        if (line->len > LONGEST_LINE) {
            show_line(work, STEP_SUMMARY, line,
                      phrase(work, _("Play goes on like this, and at last stops at {1}."),
                             phrase_sum(work, stop)));
            working_claim(work, CLAIM_STOP, player, here.position, stop);
            return;
        }
        LineEntry next = next_entry(work, &here, player);
        g_array_append_val(line, next);
        show_line(work, STEP_PLAY, line,
                  phrase(work,
                         move_pattern(line->len == 2, value_is_number(work->store, next.value)),
                         phrase_player(work, player), next.move, phrase_value(work, next.value)));
        working_claim(work, CLAIM_OPTION, player, here.position, next.position);
        working_claim(work, CLAIM_STOP, opponent_of(player), next.position, stop);
        here = next;
    }
}

void explain_stops(Working *work)
{
    Store *store = work->store;
    Value g = working_value(work, work->subject);
    const char *pattern = _("$G$ is the number {1}, so play has already stopped, and both stops "
                            "are {1}.");
    if (!value_is_number(store, g)) {
        working_add_step(
            work, STEP_START, PICTURE_CARDS,
            phrase(work,
                   _("$G = {1}$ is not a number. Let the players take turns until it "
                     "becomes one: Blue wants that number high, and Red wants it low."),
                   phrase_value(work, g)));
        working_card(work, work->subject, g, NULL, LEFT, EMPHASIS_PLAIN);
        working_claim_value(work, work->subject, g);
        play_line(work, g, LEFT);
        play_line(work, g, RIGHT);
        pattern = value_is_hot(store, g)
                      ? _("So the left stop is {1} and the right stop is {2}: it pays to move "
                          "first, and $G$ is confused with every number between them.")
                      : _("So both stops are {1}, and $G$ differs from {1} only by an "
                          "infinitesimal.");
    }
    Dyadic stops[2] = {value_stop(store, g, LEFT), value_stop(store, g, RIGHT)};
    working_add_step(
        work, STEP_RESULT, PICTURE_CARDS,
        phrase(work, pattern, phrase_number(work, stops[LEFT]), phrase_number(work, stops[RIGHT])));
    for (Player player = LEFT; player <= RIGHT; player++) {
        const Sum *stop = working_number(work, stops[player]);
        working_card(work, stop, value_from_number(store, stops[player]),
                     phrase_text(work, player == LEFT ? _("Left stop") : _("Right stop")), player,
                     EMPHASIS_CHOSEN);
        working_claim(work, CLAIM_STOP, player, work->subject, stop);
    }
}
