/* Loopy games, and play under other conventions. Those go by the game as it was written. */
#include "lang/call.h"
#include "lang/operators.h"
#include "solve/conventions/chance.h"
#include "solve/conventions/misere.h"

static bool loop(Call *call, Datum *result)
{
    g_autoptr(Position) position = position_new_loop(call->function->variant);
    return give(result, datum_of_position(call->runtime, position));
}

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

static bool measure(Call *call, Datum *result)
{
    g_auto(Datum) game = {0};
    if (!call_ending_game(call, 0, &game))
        return false;
    TreeTable *trees = solver_trees(call->runtime->solver);
    return give(result,
                datum_of_number(call->runtime, call->function->of_bag(trees, bag_of(trees, game))));
}

const Function convention_functions[] = {
    {"misere_outcome", "MisereOutcomeClass", "G", 1, N_("Who wins if whoever cannot move wins."),
     "misere_outcome(Kayles(4))", .evaluate = outcome_in_misere, .forms = FORMS_PLAYED},
    {"misere_winning_moves", NULL, "player, G", 2,
     N_("The moves after which the player wins under misère play."),
     "text(misere_winning_moves(Left, Nim(1, 1, 5)))", .evaluate = winning_moves_in_misere,
     .forms = FORMS_PLAYED},
    {"coin", NULL, "G", 1, N_("Left’s chance of winning if a fair coin picks each mover."),
     "coin(1)", .evaluate = measure, .of_bag = coin_chance, .forms = FORMS_PLAYED},
    {"swing", NULL, "G", 1,
     N_("Left’s chance if the coin picks her, less her chance if it picks Right."), "swing(±1)",
     .evaluate = measure, .of_bag = coin_swing, .forms = FORMS_PLAYED},
    {"richman", NULL, "G", 1,
     N_("The share of the money above which Left wins if the players bid for each move."),
     "richman(1)", .evaluate = measure, .of_bag = richman_threshold, .forms = FORMS_PLAYED},
    {"richman_bid", NULL, "G", 1,
     N_("The share of all the money that is right to bid: half the swing."), "richman_bid(±1)",
     .evaluate = measure, .of_bag = richman_bid, .forms = FORMS_PLAYED},
    {"on", NULL, NULL, 0, N_("The loopy game {on | }: Left may pass for ever."), "on + ±1",
     .evaluate = loop, .variant = LOOP_ON},
    {"off", NULL, NULL, 0, N_("The loopy game { | off}: Right may pass for ever."), "on + off",
     .evaluate = loop, .variant = LOOP_OFF},
    {"over", NULL, NULL, 0, N_("The loopy game {0 | over}, above every infinitesimal short game."),
     "1 + over + ∗", .evaluate = loop, .variant = LOOP_OVER},
    {"under", NULL, NULL, 0, N_("The loopy game {under | 0}, the negative of over."), "under < ↓",
     .evaluate = loop, .variant = LOOP_UNDER},
    {"dud", NULL, NULL, 0, N_("The loopy game {dud | dud}: either player may pass for ever."),
     "dud + 1", .evaluate = loop, .variant = LOOP_DUD},
    {"D", NULL, NULL, 0, N_("The outcome in which play never ends, whoever starts."),
     "outcome(dud) == D", .evaluate = function_outcome, .variant = OUTCOME_D},
    {"NHat", NULL, NULL, 0,
     N_("The outcome in which Left wins by starting, and otherwise play never ends."),
     "outcome({1|0} + over + under) == NHat", .evaluate = function_outcome,
     .variant = OUTCOME_N_HAT},
    {"NCheck", NULL, NULL, 0,
     N_("The outcome in which Right wins by starting, and otherwise play never ends."),
     "outcome({0|-1} + over + under) == NCheck", .evaluate = function_outcome,
     .variant = OUTCOME_N_CHECK},
    {0},
};
