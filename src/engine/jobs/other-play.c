#include "engine/jobs/other-play.h"

#include "base/i18n.h"
#include "solve/conventions/chance.h"
#include "solve/conventions/loopy-value.h"
#include "solve/conventions/misere.h"
#include "solve/conventions/money.h"

#define NUMBER_CHARACTERS 24

/* The outcome only gives the verdict its colour. */
static void set_verdict(Findings *findings, Outcome outcome, const char *symbol, const char *words)
{
    findings->outcome = outcome;
    findings->symbols[FACT_OUTCOME] = g_strdup(symbol);
    findings->words[FACT_OUTCOME] = words;
}

static void find_loopy_winner(Solver *solver, const Sum *sum, Findings *findings)
{
    static const char *const draws[] = {
        [OUTCOME_D] = N_("A draw: play never ends"),
        [OUTCOME_N_HAT] = N_("Blue wins by starting; otherwise a draw"),
        [OUTCOME_N_CHECK] = N_("Red wins by starting; otherwise a draw"),
        [OUTCOME_P_HAT] = N_("Blue wins if Red starts; otherwise a draw"),
        [OUTCOME_P_CHECK] = N_("Red wins if Blue starts; otherwise a draw"),
    };
    LoopyOutcome outcome = loopy_outcome(solver_store(solver), loopy_value_of(solver, sum));
    if (outcome < OUTCOME_D)
        findings_set_outcome(findings, (Outcome)outcome);
    else
        set_verdict(findings, OUTCOME_P, loopy_outcome_name(outcome), _(draws[outcome]));
}

static void find_favourite(TreeTable *trees, Bag bag, Findings *findings)
{
    int lead = dyadic_compare(coin_chance(trees, bag), richman_threshold(trees, bag));
    if (lead > 0)
        set_verdict(findings, OUTCOME_L, "p > ½", _("Blue is more likely to win"));
    else if (lead < 0)
        set_verdict(findings, OUTCOME_R, "p < ½", _("Red is more likely to win"));
    else
        set_verdict(findings, OUTCOME_P, "p = ½", _("An even chance"));
}

static void find_richer(TreeTable *trees, Bag bag, const char *left_purse, Findings *findings)
{
    g_auto(Money) purse;
    g_auto(Money) threshold;
    money_init(&purse, left_purse);
    money_init_share(&threshold, richman_threshold(trees, bag));
    int lead = mpq_cmp(purse.at, threshold.at);
    if (lead > 0)
        set_verdict(findings, OUTCOME_L, "L", _("Blue has enough coins to win"));
    else if (lead < 0)
        set_verdict(findings, OUTCOME_R, "R", _("Red has enough coins to win"));
    else
        set_verdict(findings, OUTCOME_P, "=", _("On the threshold: no coin to spare"));
}

void other_play_find_winner(Solver *solver, const AnalysisRequest *question, Findings *findings)
{
    if (question->convention == CONVENTION_NORMAL) {
        find_loopy_winner(solver, question->sum, findings);
        return;
    }
    TreeTable *trees = solver_trees(solver);
    Bag bag = bag_of_sum(trees, question->sum);
    if (question->convention == CONVENTION_MISERE)
        findings_set_outcome(findings, misere_outcome(trees, bag));
    else if (question->convention == CONVENTION_COIN)
        find_favourite(trees, bag, findings);
    else
        find_richer(trees, bag, question->left_purse, findings);
}

static char *write_number(Store *store, Dyadic x)
{
    return notation_write_folded(store, value_from_number(store, x), NUMBER_CHARACTERS, NULL);
}

static char *write_coins(Dyadic share)
{
    g_auto(Money) coins;
    money_init_share(&coins, share);
    g_autofree char *text = money_text(&coins);
    return money_for_label(text);
}

void other_play_find_odds(Solver *solver, const AnalysisRequest *question, Findings *findings)
{
    Store *store = solver_store(solver);
    TreeTable *trees = solver_trees(solver);
    Bag bag = bag_of_sum(trees, question->sum);
    findings->symbols[FACT_CHANCE] = write_number(store, coin_chance(trees, bag));
    findings->symbols[FACT_SWING] = write_number(store, coin_swing(trees, bag));
    findings->symbols[FACT_THRESHOLD] = write_coins(richman_threshold(trees, bag));
    findings->symbols[FACT_BID] = write_coins(richman_bid(trees, bag));
}
