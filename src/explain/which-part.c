/* Where to move in a sum: what temperature suggests, and what is best. */
#include "explain/moves.h"
#include "explain/topics.h"
#include "solve/opponent.h"
#include "value/anatomy.h"
#include "value/kind.h"
#include "value/thermograph.h"

bool has_hot_parts(Script *script)
{
    const Sum *parts = script_parts(script);
    if (parts->count < 2 || parts->count > MOST_PARTS_SHOWN)
        return false;
    for (int i = 0; i < parts->count; i++)
        if (value_is_hot(script->store, solver_value(script->solver, parts->parts[i])))
            return true;
    return false;
}

static const Wording *phrase_incentives(Script *script, Value g, Player player)
{
    if (is_large_nimber(script->store, g))
        return phrase_text(script, "…");
    g_autoptr(GArray) incentives = value_player_incentives(script->store, g, player);
    if (incentives->len == 0)
        return phrase_text(script, _("none"));
    return phrase_values(script, (Options){(const Value *)incentives->data, incentives->len});
}

static void show_parts(Script *script, const Sum *parts, Player player)
{
    const Wording *name = phrase_player(script, player);
    script_step(script, STEP_START, PICTURE_TABLE,
                phrase(script,
                       _("{1} is to move. The temperature of a part says how urgent it is, and its "
                         "incentives say exactly what {1} gains by moving there."),
                       name));
    script_row(script, EMPHASIS_PLAIN, phrase_text(script, _("Part")),
               phrase_text(script, _("Value")), phrase_text(script, _("Temperature")),
               phrase(script, _("{1}’s incentives"), name));
    for (int i = 0; i < parts->count; i++) {
        Value g = solver_value(script->solver, parts->parts[i]);
        Dyadic temperature = value_temperature(script->store, g);
        script_row(script, EMPHASIS_PLAIN, phrase_count(script, i + 1), phrase_value(script, g),
                   phrase_number(script, temperature), phrase_incentives(script, g, player));
        script_claim(script, CLAIM_TEMPERATURE, player, script_alone(script, parts->parts[i]),
                     script_number(script, temperature));
    }
}

static bool wins(Script *script, Player player, const ValuedMove *move)
{
    return !value_wins_first(script->store, move->value, opponent_of(player));
}

static Dyadic score(Script *script, Player player, const ValuedMove *move)
{
    return value_stop(script->store, move->value, opponent_of(player));
}

/* By the stop that best play reaches, and then by who gets the last move. */
static bool is_better(Script *script, Player player, const ValuedMove *move, const ValuedMove *than)
{
    int order = dyadic_compare(score(script, player, move), score(script, player, than));
    if (order != 0)
        return (order > 0) == (player == LEFT);
    return wins(script, player, move) && !wins(script, player, than);
}

static void show_move(Script *script, const Sum *parts, Player player, const ValuedMove *move,
                      const char *pattern)
{
    Dyadic stop = score(script, player, move);
    script_board_step(
        script, STEP_PLAY, parts,
        phrase(script, pattern, phrase_move(script, parts, player, move->move),
               phrase_value(script, move->value), phrase_number(script, stop),
               phrase_player(script, wins(script, player, move) ? player : opponent_of(player))));
    mark_move(script, player, move->move, wins(script, player, move));
    script_claim(script, CLAIM_STOP, opponent_of(player), move->position,
                 script_number(script, stop));
    script_link(script, LINK_TOPIC, phrase_text(script, _("See how play goes on")),
                script_inquiry(script, WHY_STOPS, move->position));
}

static void conclude(Script *script, const Sum *parts, Player player, const GArray *moves,
                     const ValuedMove *hottest, const ValuedMove *best)
{
    Dyadic gap =
        dyadic_subtract(script->pool, score(script, player, best), score(script, player, hottest));
    const char *pattern =
        best == hottest ? _("No other move does better, so here “hottest first” is right.")
        : dyadic_is_zero(gap)
            ? _("So “hottest first” reaches the same stop, but costs {1} the last move and the "
                "game.")
            : _("So “hottest first” costs {1} {2} here: temperature is a guide, and not a rule.");
    script_step(
        script, STEP_RESULT, PICTURE_CARDS,
        phrase(script, pattern, phrase_player(script, player),
               phrase_number(script, player == LEFT ? gap : dyadic_negate(script->pool, gap))));
    script_card(script, hottest->position, hottest->value, phrase_text(script, _("hottest first")),
                player, best == hottest ? EMPHASIS_CHOSEN : EMPHASIS_STRUCK);
    if (best != hottest)
        script_card(script, best->position, best->value, phrase_text(script, _("best")), player,
                    EMPHASIS_CHOSEN);
    for (unsigned i = 0; i < moves->len; i++) {
        const ValuedMove *move = valued_move_at(moves, i);
        script_claim(script, CLAIM_STOP, opponent_of(player), move->position,
                     script_number(script, score(script, player, move)));
    }
    script_link_board(script, phrase_text(script, _("Play it")), parts, player);
}

void explain_which_part(Script *script)
{
    const Sum *parts = script_parts(script);
    Player player = script->inquiry->player;
    show_parts(script, parts, player);
    g_autoptr(GArray) moves = list_valued_moves(script, parts, player, MOST_MOVES_LISTED);
    Choice choice;
    if (!moves || !opponent_choose(script->solver, OPPONENT_HOTTEST, parts, player, 0, &choice)) {
        explain_winning_moves(script, parts, player, false);
        return;
    }
    const Sum *after = script_play(script, parts, player, choice.move);
    ValuedMove hottest = {choice.move, after, script_value(script, after)};
    const ValuedMove *best = &hottest;
    for (unsigned i = 0; i < moves->len; i++)
        if (is_better(script, player, valued_move_at(moves, i), best))
            best = valued_move_at(moves, i);

    show_move(script, parts, player, &hottest,
              _("“Hottest first” plays where the temperature is greatest ({1}). That leaves {2}, "
                "where best play stops at {3} and {4} wins."));
    if (best != &hottest)
        show_move(script, parts, player, best,
                  _("The best move is another ({1}). That leaves {2}, where best play stops at {3} "
                    "and {4} wins."));
    conclude(script, parts, player, moves, &hottest, best);
}
