/* Loopy games, and play under other conventions. Those go by the game as it was written. */

#include "base/i18n.h"
#include "lang/call.h"
#include "lang/function-table.h"
#include "lang/list.h"
#include "lang/loopy.h"
#include "lang/options.h"
#include "solve/conventions/chance.h"
#include "solve/conventions/misere.h"

#define DEFINE_LOOP(name, loop)                                          \
    static bool name(Call *call, Datum *result)                          \
    {                                                                    \
        g_autoptr(Position) position = position_new_loop(loop);          \
        return give(result, datum_of_position(call->runtime, position)); \
    }

DEFINE_LOOP(on, LOOP_ON)
DEFINE_LOOP(off, LOOP_OFF)
DEFINE_LOOP(over, LOOP_OVER)
DEFINE_LOOP(under, LOOP_UNDER)
DEFINE_LOOP(dud, LOOP_DUD)

#define DEFINE_OUTCOME(name, outcome)                         \
    static bool name(G_GNUC_UNUSED Call *call, Datum *result) \
    {                                                         \
        return give(result, datum_of_loopy_outcome(outcome)); \
    }

DEFINE_OUTCOME(drawn, OUTCOME_D)
DEFINE_OUTCOME(n_hat, OUTCOME_N_HAT)
DEFINE_OUTCOME(n_check, OUTCOME_N_CHECK)

static Bag bag_of(TreeTable *trees, Datum game)
{
    return game.kind == DATUM_VALUE ? bag_of_value(trees, game.value)
                                    : bag_of_sum(trees, game.position->sum);
}

/* A new reference. */
static bool call_ending_game(const Call *call, int index, Datum *game)
{
    return (datum_require_ending(call->runtime, call->arguments[index]) ||
            call_blame(call, index)) &&
           call_as_typed(call, index, game);
}

static bool outcome_in_misere(Call *call, Datum *result)
{
    g_auto(Datum) game = {0};
    if (!call_ending_game(call, 0, &game))
        return false;
    TreeTable *trees = solver_trees(call->runtime->solver);
    Outcome outcome = misere_outcome(trees, bag_of(trees, game));
    return give(result, (Datum){DATUM_OUTCOME, .outcome = outcome});
}

static bool winning_moves_in_misere(Call *call, Datum *result)
{
    const Runtime *runtime = call->runtime;
    int who = call->arguments[1].kind == DATUM_PLAYER ? 1 : 0;
    if (!datum_require(runtime, call->arguments[who], DATUM_PLAYER))
        return call_blame(call, who);
    Player player = call->arguments[who].player;
    g_auto(Datum) game = {0}, options = {0};
    if (!call_ending_game(call, 1 - who, &game) || !datum_options(runtime, game, player, &options))
        return false;
    TreeTable *trees = solver_trees(runtime->solver);
    *result = list_new(runtime, 0);
    for (size_t i = 0; i < options.list->count && budget_tick(runtime->budget); i++) {
        g_auto(Datum) option = list_item(runtime, options.list, i);
        if (datum_is_short_game(option) &&
            !misere_wins_first(trees, bag_of(trees, option), opponent_of(player)))
            list_append(runtime, result, datum_steal(&option));
    }
    return true;
}

static bool measure(const Call *call, Dyadic (*find)(TreeTable *, Bag), Datum *result)
{
    g_auto(Datum) game = {0};
    if (!call_ending_game(call, 0, &game))
        return false;
    TreeTable *trees = solver_trees(call->runtime->solver);
    return give(result, datum_of_number(call->runtime, find(trees, bag_of(trees, game))));
}

static bool coin(Call *call, Datum *result)
{
    return measure(call, coin_chance, result);
}

static bool swing(Call *call, Datum *result)
{
    return measure(call, coin_swing, result);
}

static bool richman(Call *call, Datum *result)
{
    return measure(call, richman_threshold, result);
}

static bool bid(Call *call, Datum *result)
{
    return measure(call, richman_bid, result);
}

const Function convention_functions[] = {
    FORM_FUNCTION(FORMS_PLAYED, "misere_outcome", "MisereOutcomeClass", "G",
                  N_("Who wins if whoever cannot move wins."), "misere_outcome(Kayles(4))",
                  outcome_in_misere),
    FORM_FUNCTION(FORMS_PLAYED, "misere_winning_moves", NULL, "player, G",
                  N_("The moves after which the player wins under misère play."),
                  "text(misere_winning_moves(Left, Nim(1, 1, 5)))", winning_moves_in_misere),
    FORM_FUNCTION(FORMS_PLAYED, "coin", NULL, "G",
                  N_("Left’s chance of winning if a fair coin picks each mover."), "coin(1)", coin),
    FORM_FUNCTION(FORMS_PLAYED, "swing", NULL, "G",
                  N_("Left’s chance if the coin picks her, less her chance if it picks Right."),
                  "swing(±1)", swing),
    FORM_FUNCTION(
        FORMS_PLAYED, "richman", NULL, "G",
        N_("The share of the money above which Left wins if the players bid for each move."),
        "richman(1)", richman),
    FORM_FUNCTION(FORMS_PLAYED, "richman_bid", NULL, "G",
                  N_("The share of all the money that is right to bid: half the swing."),
                  "richman_bid(±1)", bid),
    FUNCTION("on", NULL, NULL, N_("The loopy game {on | }: Left may pass for ever."), "on + ±1",
             on),
    FUNCTION("off", NULL, NULL, N_("The loopy game { | off}: Right may pass for ever."), "on + off",
             off),
    FUNCTION("over", NULL, NULL,
             N_("The loopy game {0 | over}, above every infinitesimal short game."), "1 + over + ∗",
             over),
    FUNCTION("under", NULL, NULL, N_("The loopy game {under | 0}, the negative of over."),
             "under < ↓", under),
    FUNCTION("dud", NULL, NULL, N_("The loopy game {dud | dud}: either player may pass for ever."),
             "dud + 1", dud),
    FUNCTION("D", NULL, NULL, N_("The outcome in which play never ends, whoever starts."),
             "outcome(dud) == D", drawn),
    FUNCTION("NHat", NULL, NULL,
             N_("The outcome in which Left wins by starting, and otherwise play never ends."),
             "outcome({1|0} + over + under) == NHat", n_hat),
    FUNCTION("NCheck", NULL, NULL,
             N_("The outcome in which Right wins by starting, and otherwise play never ends."),
             "outcome({0|-1} + over + under) == NCheck", n_check),
    {0},
};
