/* What atomic weights settle about a sum of all-small games. */
#include "explain/moves.h"
#include "explain/topics.h"
#include "value/kind.h"
#include "value/small.h"

bool has_all_small_parts(Script *script)
{
    const Sum *parts = script_parts(script);
    if (parts->count > MOST_PARTS_SHOWN)
        return false;
    bool only_nimbers = true;
    for (int i = 0; i < parts->count; i++) {
        Value g = solver_value(script->solver, parts->parts[i]);
        if (!value_is_all_small(script->store, g))
            return false;
        only_nimbers &= value_is_nimber(script->store, g);
    }
    return !only_nimbers;
}

static Value weight_of(Script *script, const Sum *sum)
{
    Value weight = VALUE_ZERO;
    value_atomic_weight(script->store, script_value(script, sum), &weight, NULL);
    return weight;
}

static void show_weights(Script *script, const Sum *parts, WorkingStepKind kind,
                         const Wording *sentence)
{
    script_step(script, kind, PICTURE_TABLE, sentence);
    script_row(script, EMPHASIS_PLAIN, phrase_text(script, _("Part")),
               phrase_text(script, _("Value")), phrase_text(script, _("Atomic weight")));
    for (int i = 0; i <= parts->count; i++) {
        bool is_total = i == parts->count;
        const Sum *sum = is_total ? parts : script_alone(script, parts->parts[i]);
        Value weight = weight_of(script, sum);
        if (!is_total || parts->count > 1)
            script_row(script, is_total ? EMPHASIS_CHOSEN : EMPHASIS_PLAIN,
                       is_total ? phrase_text(script, _("Sum")) : phrase_count(script, i + 1),
                       phrase_value(script, script_value(script, sum)),
                       phrase_value(script, weight));
        script_claim(script, CLAIM_ATOMIC_WEIGHT, LEFT, sum, script_game(script, weight));
    }
}

/* The two-ahead rule; and whoever would win the weight moving first wins the game so.
 * Returns whether that settles the outcome. */
static bool apply_rule(Script *script, const Sum *parts, Value weight)
{
    Store *store = script->store;
    Outcome lead = value_outcome(store, weight);
    Player leader = lead == OUTCOME_R ? RIGHT : LEFT;
    bool two_ahead = value_leq(store, value_from_int(store, 2), weight) ||
                     value_leq(store, weight, value_from_int(store, -2));
    const char *pattern =
        two_ahead ? _("A count of {1} puts {2} at least two ups ahead, which no stars can make up "
                      "for: {2} wins whoever starts.")
        : lead == OUTCOME_N ? _("A count of {1} is confused with 0, so the first player wins.")
        : lead == OUTCOME_P
            ? _("A count of {1} settles nothing: the stars, and what is smaller than an up, "
                "decide.")
            : _("A count of {1} lets {2} win by moving first, but it takes a lead of two to be "
                "sure of winning by moving second.");
    script_board_step(
        script, STEP_REASON, parts,
        phrase(script, pattern, phrase_value(script, weight), phrase_player(script, leader)));
    script_claim(script, CLAIM_ATOMIC_WEIGHT, LEFT, parts, script_game(script, weight));
    for (Player player = LEFT; player <= RIGHT; player++)
        if (outcome_wins_first(lead, player))
            script_claim(script, CLAIM_WINS_FIRST, player, parts, NULL);
    if (two_ahead)
        script_claim(script, CLAIM_LOSES_FIRST, opponent_of(leader), parts, NULL);
    return two_ahead || lead == OUTCOME_N;
}

void explain_ups(Script *script)
{
    const Sum *parts = script_parts(script);
    Value weight = weight_of(script, parts), g = script_value(script, parts);
    show_weights(script, parts, STEP_START,
                 phrase(script,
                        _("The atomic weight of an all-small game counts about how many ups it is "
                          "worth to Blue. The weights of parts add up, and here the count is {1}."),
                        phrase_value(script, weight)));
    Outcome outcome = value_outcome(script->store, g);
    if (!apply_rule(script, parts, weight)) {
        script_board_step(script, STEP_RESULT, parts,
                          phrase(script, _("The exact value is {1}, in which {2}."),
                                 phrase_value(script, g), phrase_outcome(script, outcome)));
        script_claim_outcome(script, parts, outcome);
    }
    for (Player player = LEFT; player <= RIGHT; player++)
        if (outcome_wins_first(outcome, player))
            explain_winning_moves(script, parts, player, false);
}
