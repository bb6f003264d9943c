#include "engine/jobs/bid.h"

#include "solve/conventions/chance.h"
#include "solve/conventions/money.h"
#include "solve/conventions/strategy.h"

#define MOST_RANDOM_BID 20

typedef struct {
    Sum *sum;
    char *purse;
    Opponent opponent;
    uint32_t seed;
} Request;

void bid_free(Bid *bid)
{
    g_free(bid->amount);
    g_free(bid);
}

static void free_request(void *data)
{
    Request *request = data;
    sum_unref(request->sum);
    g_free(request->purse);
    g_free(request);
}

static void keep_within(Money *bid, const char *purse)
{
    g_auto(Money) bound;
    money_init(&bound, purse);
    if (mpq_cmp(bid->at, bound.at) > 0)
        mpq_set(bid->at, bound.at);
    mpq_neg(bound.at, bound.at);
    if (mpq_cmp(bid->at, bound.at) < 0)
        mpq_set(bid->at, bound.at);
}

static bool run(Job *job, void *data, GError **error G_GNUC_UNUSED)
{
    const Request *request = data;
    bool is_careful = strategy_is_careful(request->opponent, request->seed);
    TreeTable *trees = solver_trees(job_solver(job));
    Dyadic share = is_careful ? richman_bid(trees, bag_of_sum(trees, request->sum)) : DYADIC_ZERO;
    bool is_halted = store_halted(job_store(job));
    if (is_halted && !job_is_spent(job))
        return false;
    g_auto(Money) amount;
    money_init_share(&amount, is_halted ? DYADIC_ZERO : share);
    if (!is_careful)
        mpq_set_ui(amount.at, request->seed / 2 % MOST_RANDOM_BID, 1);
    keep_within(&amount, request->purse);
    Bid *bid = g_new(Bid, 1);
    *bid = (Bid){money_text(&amount), is_halted && request->opponent == OPPONENT_PERFECT};
    job_post(job, bid);
    return true;
}

void bid_request(Channel *channel, const Sum *sum, const char *purse, Opponent opponent,
                 uint32_t seed, double seconds)
{
    static const JobKind kind = {run, free_request, (GDestroyNotify)bid_free};
    Request *request = g_new(Request, 1);
    *request = (Request){sum_ref(sum), g_strdup(purse), opponent, seed};
    channel_submit(channel, &kind, request, seconds);
}
