#include "explain/moves.h"

#include "solve/opponent.h"
#include "value/kind.h"

typedef struct {
    GArray *moves;
    unsigned most;
} Listing;

static bool list_move(SumMove move, void *data)
{
    Listing *listing = data;
    g_array_append_vals(listing->moves, &(ValuedMove){.move = move}, 1);
    return listing->moves->len <= listing->most;
}

GArray *list_valued_moves(Script *script, const Sum *sum, Player player, unsigned most)
{
    g_autoptr(GArray) moves = g_array_new(false, false, sizeof(ValuedMove));
    if (!sum_each_move(sum, player, list_move, &(Listing){moves, most}))
        return NULL;
    for (unsigned i = 0; i < moves->len; i++) {
        ValuedMove *move = &g_array_index(moves, ValuedMove, i);
        bool goes_on = budget_spend(script->budget, 64);
        move->position = goes_on ? script_play(script, sum, player, move->move) : sum;
        move->value = script_value(script, move->position);
    }
    return g_steal_pointer(&moves);
}

void mark_move(Script *script, Player player, SumMove move, bool wins)
{
    g_array_append_vals(script->picture->moves, &(MarkedMove){move, player, wins}, 1);
    script_claim(script, wins ? CLAIM_LOSES_FIRST : CLAIM_WINS_FIRST, opponent_of(player),
                 script_play(script, script->picture->board, player, move), NULL);
}

static void explain_no_winning_move(Script *script, const Sum *sum, Player player, bool impartial,
                                    const GArray *moves)
{
    const char *pattern;
    if (!sum_has_move(sum, player))
        pattern = impartial ? _("Whoever starts has no move, and loses.")
                            : _("Moving first, {1} has no move, and loses.");
    else
        pattern = impartial ? _("Whoever starts loses: every move has a winning reply.")
                            : _("Moving first, {1} loses: {2} has a winning reply to every move.");
    script_board_step(script, STEP_PLAY, sum,
                      phrase(script, pattern, phrase_player(script, player),
                             phrase_player(script, opponent_of(player))));
    script_claim(script, CLAIM_LOSES_FIRST, player, sum, NULL);
    for (unsigned i = 0; moves && i < moves->len; i++)
        mark_move(script, player, valued_move_at(moves, i)->move, false);
}

/* All of them if the moves could be listed, and otherwise one. */
static GArray *find_winning_moves(Script *script, const Sum *sum, Player player,
                                  const GArray *moves)
{
    GArray *winning = g_array_new(false, false, sizeof(SumMove));
    SumMove move;
    if (!moves && solver_winning_move(script->solver, sum, player, &move))
        g_array_append_val(winning, move);
    for (unsigned i = 0; moves && i < moves->len; i++)
        if (!value_wins_first(script->store, valued_move_at(moves, i)->value, opponent_of(player)))
            g_array_append_vals(winning, &valued_move_at(moves, i)->move, 1);
    return winning;
}

static const char *winning_pattern(bool complete, bool impartial, unsigned count)
{
    if (!complete)
        return impartial
                   ? _("There are too many moves to list, but here is one that wins: {3}.")
                   : _("{1} has too many first moves to list, but here is one that wins: {3}.");
    if (impartial)
        return ngettext("Whoever starts has {2} winning move: {3}.",
                        "Whoever starts has {2} winning moves: {3}.", count);
    return ngettext("Moving first, {1} has {2} winning move: {3}.",
                    "Moving first, {1} has {2} winning moves: {3}.", count);
}

void explain_winning_moves(Script *script, const Sum *sum, Player player, bool impartial)
{
    g_autoptr(GArray) moves = list_valued_moves(script, sum, player, MOST_MOVES_LISTED);
    g_autoptr(GArray) winning = find_winning_moves(script, sum, player, moves);
    if (winning->len == 0 || budget_halted(script->budget)) {
        explain_no_winning_move(script, sum, player, impartial, moves);
    } else {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        for (unsigned i = 0; i < winning->len; i++)
            g_ptr_array_add(names, (Wording *)phrase_move(script, sum, player,
                                                          g_array_index(winning, SumMove, i)));
        script_board_step(script, STEP_PLAY, sum,
                          phrase(script, winning_pattern(moves != NULL, impartial, winning->len),
                                 phrase_player(script, player), phrase_count(script, winning->len),
                                 phrase_list(script, names, "; ")));
        for (unsigned i = 0; i < winning->len; i++)
            mark_move(script, player, g_array_index(winning, SumMove, i), true);
    }
    script_link_board(script,
                      phrase(script, _("Play it, with {1} first"), phrase_player(script, player)),
                      sum, player);
}

void explain_value_only(Script *script, const char *reason)
{
    Value g = script_value(script, script->subject);
    script_step(script, STEP_SUMMARY, PICTURE_CARDS,
                phrase(script, _("{1} The value of $G$ is {2}."), phrase_text(script, reason),
                       phrase_value(script, g)));
    script_claim_value(script, script->subject, g);
    const Sum *parts = script_parts(script);
    if (parts->count < 2 || parts->count > MOST_PARTS_SHOWN) {
        Card card = {.position = sum_ref(script->subject),
                     .value = phrase_label(phrase_value(script, g))};
        g_array_append_val(script->picture->cards, card);
        return;
    }
    for (int i = 0; i < parts->count; i++)
        script_card(script, script_alone(script, parts->parts[i]),
                    solver_value(script->solver, parts->parts[i]), NULL, LEFT, EMPHASIS_PLAIN);
}

bool is_large_nimber(const Store *store, Value g)
{
    return value_has_nimber_above(store, g, MOST_MOVES_LISTED);
}
