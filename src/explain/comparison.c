/* Two games are compared by playing their difference. */
#include "explain/moves.h"
#include "explain/topics.h"

static void show_sum(Script *script, const Sum *sum, const char *caption)
{
    script_card(script, sum, script_value(script, sum), phrase(script, caption), LEFT,
                EMPHASIS_PLAIN);
}

/* A simple one if there is one. −H always serves, since H − H is 0 and G − H is not. */
static const Sum *find_third_game(Script *script, Value g, Value h, const Sum *negative)
{
    static const Value simple[] = {VALUE_STAR, VALUE_MINUS_ONE, VALUE_ONE, VALUE_DOWN, VALUE_UP};
    Store *store = script->store;
    for (size_t i = 0; i < G_N_ELEMENTS(simple); i++)
        if (value_outcome(store, value_add(store, g, simple[i])) !=
            value_outcome(store, value_add(store, h, simple[i])))
            return script_game(script, simple[i]);
    return negative;
}

static void tell_apart(Script *script, const Sum *other, const Sum *negative)
{
    const Sum *third = find_third_game(script, script_value(script, script->subject),
                                       script_value(script, other), negative);
    const Sum *with_g = script_keep(script, sum_join(script->subject, third));
    const Sum *with_h = script_keep(script, sum_join(other, third));
    Outcome of_g = value_outcome(script->store, script_value(script, with_g));
    Outcome of_h = value_outcome(script->store, script_value(script, with_h));
    script_step(script, STEP_REASON, PICTURE_CARDS,
                phrase(script,
                       _("Adding $X = {1}$ tells them apart: in $G + X$ {2}, but in $H + X$ {3}."),
                       phrase_value(script, script_value(script, third)),
                       phrase_outcome(script, of_g), phrase_outcome(script, of_h)));
    show_sum(script, with_g, "$G + X$");
    show_sum(script, with_h, "$H + X$");
    script_claim_outcome(script, with_g, of_g);
    script_claim_outcome(script, with_h, of_h);
    script_link_board(script, phrase(script, _("Play $G + X$")), with_g, LEFT);
    script_link_board(script, phrase(script, _("Play $H + X$")), with_h, LEFT);
}

void explain_comparison(Script *script)
{
    static const char *const verdicts[] = {
        [OUTCOME_P] = N_("So $G = H$: in $G − H$ {1}, and either game can stand for the other in "
                         "any sum."),
        [OUTCOME_L] = N_("So $G > H$: in $G − H$ {1}."),
        [OUTCOME_R] = N_("So $G < H$: in $G − H$ {1}."),
        [OUTCOME_N] = N_("So $G ‖ H$, they are confused: in $G − H$ {1}."),
    };
    const Sum *g = script->subject, *h = script->inquiry->other;
    if (!h)
        h = script_keep(script, sum_new(NULL, 0));
    const Sum *negative = script_keep(script, sum_negate(h));
    const Sum *difference = script_keep(script, sum_join(g, negative));
    Outcome outcome = value_outcome(script->store, script_value(script, difference));

    script_board_step(script, STEP_START, difference,
                      phrase(script,
                             _("To compare $G$ with $H$ = {1}, play the difference $G − H$: $G$ "
                               "beside a copy of $H$ in which Blue and Red have changed places."),
                             phrase_sum(script, h)));
    script_claim_value(script, script_keep(script, sum_join(h, negative)), VALUE_ZERO);
    script_link_board(script, phrase(script, _("Play $G − H$")), difference, LEFT);
    explain_winning_moves(script, difference, LEFT, false);
    explain_winning_moves(script, difference, RIGHT, false);

    script_step(script, STEP_RESULT, PICTURE_CARDS,
                phrase(script, _(verdicts[outcome]), phrase_outcome(script, outcome)));
    show_sum(script, g, "$G$");
    show_sum(script, h, "$H$");
    script_claim(script, outcome_wins_first(outcome, RIGHT) ? CLAIM_NOT_AT_LEAST : CLAIM_AT_LEAST,
                 LEFT, g, h);
    script_claim(script, outcome_wins_first(outcome, LEFT) ? CLAIM_NOT_AT_LEAST : CLAIM_AT_LEAST,
                 LEFT, h, g);
    if (outcome != OUTCOME_P)
        tell_apart(script, h, negative);
}
