/* The line of play that reaches each stop. */
#include "explain/moves.h"
#include "explain/topics.h"
#include "value/kind.h"

enum { MOST_CARDS = 6, LONGEST_LINE = 100 };

typedef struct {
    const Sum *position;
    Value value;
    Player player;
    const Wording *move;
} Station;

/* Of the moves that keep the stop, one that ends the fight, or else the simplest. */
static bool is_quicker(Script *script, Value g, Value h)
{
    Store *store = script->store;
    if (value_is_number(store, g) != value_is_number(store, h))
        return value_is_number(store, g);
    return dyadic_less(value_birthday(store, g), value_birthday(store, h));
}

/* Where the real moves are too many, play goes on in the canonical form. */
static Station next_station(Script *script, const Station *from, Player player)
{
    Store *store = script->store;
    Dyadic stop = value_stop(store, from->value, player);
    const Sum *sum = from->position;
    g_autoptr(GArray) moves = list_valued_moves(script, sum, player, MOST_MOVES_LISTED);
    if (!moves && !is_large_nimber(store, from->value)) {
        sum = script_game(script, from->value);
        moves = list_valued_moves(script, sum, player, VALUE_MOST_OPTIONS);
    }
    const ValuedMove *best = NULL;
    for (unsigned i = 0; moves && i < moves->len; i++) {
        const ValuedMove *move = valued_move_at(moves, i);
        if (dyadic_equal(value_stop(store, move->value, opponent_of(player)), stop) &&
            (!best || is_quicker(script, move->value, best->value)))
            best = move;
    }
    if (best)
        return (Station){best->position, best->value, player,
                         phrase_move(script, sum, player, best->move)};
    return (Station){script_number(script, stop), value_from_number(store, stop), player,
                     phrase(script, _("move to {1}"), phrase_number(script, stop))};
}

static void show_line(Script *script, WorkingStepKind kind, const GArray *line,
                      const Wording *sentence)
{
    script_step(script, kind, PICTURE_LINE, sentence);
    for (unsigned i = line->len > MOST_CARDS ? line->len - MOST_CARDS : 0; i < line->len; i++) {
        const Station *station = &g_array_index(line, Station, i);
        bool opens = script->picture->cards->len == 0;
        script_card(script, station->position, station->value, opens ? NULL : station->move,
                    opens && i > 0 ? opponent_of(station->player) : station->player,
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

static void play_line(Script *script, Value g, Player first)
{
    const Sum *stop = script_number(script, value_stop(script->store, g, first));
    g_autoptr(GArray) line = g_array_new(false, false, sizeof(Station));
    Station here = {script->subject, g, first, NULL};
    g_array_append_val(line, here);
    for (Player player = first;
         !value_is_number(script->store, here.value) && budget_tick(script->budget);
         player = opponent_of(player)) {
        if (line->len > LONGEST_LINE) {
            show_line(script, STEP_SUMMARY, line,
                      phrase(script, _("Play goes on like this, and at last stops at {1}."),
                             phrase_sum(script, stop)));
            script_claim(script, CLAIM_STOP, player, here.position, stop);
            return;
        }
        Station next = next_station(script, &here, player);
        g_array_append_val(line, next);
        show_line(
            script, STEP_PLAY, line,
            phrase(script, move_pattern(line->len == 2, value_is_number(script->store, next.value)),
                   phrase_player(script, player), next.move, phrase_value(script, next.value)));
        script_claim(script, CLAIM_OPTION, player, here.position, next.position);
        script_claim(script, CLAIM_STOP, opponent_of(player), next.position, stop);
        here = next;
    }
}

void explain_stops(Script *script)
{
    Store *store = script->store;
    Value g = script_value(script, script->subject);
    const char *pattern = _("$G$ is the number {1}, so play has already stopped, and both stops "
                            "are {1}.");
    if (!value_is_number(store, g)) {
        script_step(script, STEP_START, PICTURE_CARDS,
                    phrase(script,
                           _("$G = {1}$ is not a number. Let the players take turns until it "
                             "becomes one: Blue wants that number high, and Red wants it low."),
                           phrase_value(script, g)));
        script_card(script, script->subject, g, NULL, LEFT, EMPHASIS_PLAIN);
        script_claim_value(script, script->subject, g);
        play_line(script, g, LEFT);
        play_line(script, g, RIGHT);
        pattern = value_is_hot(store, g)
                      ? _("So the left stop is {1} and the right stop is {2}: it pays to move "
                          "first, and $G$ is confused with every number between them.")
                      : _("So both stops are {1}, and $G$ differs from {1} only by an "
                          "infinitesimal.");
    }
    Dyadic stops[2] = {value_stop(store, g, LEFT), value_stop(store, g, RIGHT)};
    script_step(script, STEP_RESULT, PICTURE_CARDS,
                phrase(script, pattern, phrase_number(script, stops[LEFT]),
                       phrase_number(script, stops[RIGHT])));
    for (Player player = LEFT; player <= RIGHT; player++) {
        const Sum *stop = script_number(script, stops[player]);
        script_card(script, stop, value_from_number(store, stops[player]),
                    phrase_text(script, player == LEFT ? _("Left stop") : _("Right stop")), player,
                    EMPHASIS_CHOSEN);
        script_claim(script, CLAIM_STOP, player, script->subject, stop);
    }
}
