/* What atomic weights settle about a sum of all-small games. */
#include "explain/topics.h"
#include "value/kind.h"
#include "value/small.h"

bool has_all_small_parts(Working *work)
{
    const Sum *parts = working_parts(work);
    if (parts->count > MOST_PARTS_SHOWN)
        return false;
    bool only_nimbers = true;
    for (int i = 0; i < parts->count; i++) {
        Value g = solver_value(work->solver, parts->parts[i]);
        if (!value_is_all_small(work->store, g))
            return false;
        only_nimbers &= value_is_nimber(work->store, g);
    }
    return !only_nimbers;
}

static Value weight_of(Working *work, const Sum *sum)
{
    Value weight = VALUE_ZERO;
    value_atomic_weight(work->store, working_value(work, sum), &weight, NULL);
    return weight;
}

static void show_weights(Working *work, const Sum *parts, WorkingStepKind kind,
                         const Wording *sentence)
{
    working_add_step(work, kind, PICTURE_TABLE, sentence);
    working_row(work, EMPHASIS_PLAIN, phrase_text(work, _("Part")), phrase_text(work, _("Value")),
                phrase_text(work, _("Atomic weight")));
    for (int i = 0; i <= parts->count; i++) {
        bool is_total = i == parts->count;
        const Sum *sum = is_total ? parts : working_sum_of(work, parts->parts[i]);
        Value weight = weight_of(work, sum);
        if (!is_total || parts->count > 1)
            working_row(work, is_total ? EMPHASIS_CHOSEN : EMPHASIS_PLAIN,
                        is_total ? phrase_text(work, _("Sum")) : phrase_count(work, i + 1),
                        phrase_value(work, working_value(work, sum)), phrase_value(work, weight));
        working_claim(work, CLAIM_ATOMIC_WEIGHT, LEFT, sum, working_game(work, weight));
    }
}

/* The two-ahead rule; and whoever would win the weight moving first wins the game so.
 * Returns whether that settles the outcome. */
static bool apply_rule(Working *work, const Sum *parts, Value weight)
{
    Store *store = work->store;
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
    working_add_board_step(
        work, STEP_REASON, parts,
        phrase(work, pattern, phrase_value(work, weight), phrase_player(work, leader)));
    working_claim(work, CLAIM_ATOMIC_WEIGHT, LEFT, parts, working_game(work, weight));
    for (Player player = LEFT; player <= RIGHT; player++)
        if (outcome_wins_first(lead, player))
            working_claim(work, CLAIM_WINS_FIRST, player, parts, NULL);
    if (two_ahead)
        working_claim(work, CLAIM_LOSES_FIRST, opponent_of(leader), parts, NULL);
    return two_ahead || lead == OUTCOME_N;
}

void explain_ups(Working *work)
{
    const Sum *parts = working_parts(work);
    Value weight = weight_of(work, parts), g = working_value(work, parts);
    show_weights(work, parts, STEP_START,
                 phrase(work,
                        _("The atomic weight of an all-small game counts about how many ups it is "
                          "worth to Blue. The weights of parts add up, and here the count is {1}."),
                        phrase_value(work, weight)));
    Outcome outcome = value_outcome(work->store, g);
    if (!apply_rule(work, parts, weight)) {
        working_add_board_step(work, STEP_RESULT, parts,
                               phrase(work, _("The exact value is {1}, in which {2}."),
                                      phrase_value(work, g), phrase_outcome(work, outcome)));
        working_claim_outcome(work, parts, outcome);
    }
    for (Player player = LEFT; player <= RIGHT; player++)
        if (outcome_wins_first(outcome, player))
            explain_winning_moves(work, parts, player, false);
}
