#include "engine/jobs/reply.h"

#include "solve/candidates.h"

#define MOST_MOVES_AHEAD 200 /* in each part */

typedef struct {
    Convention convention;
    Sum *sum;
    Player player;
    Opponent opponent;
    uint32_t seed;
    guint moves_done; /* in thinking ahead */
} Request;

static void free_request(void *data)
{
    Request *request = data;
    sum_unref(request->sum);
    g_free(request);
}

static bool run_reply(Job *job, void *data, GError **error G_GNUC_UNUSED)
{
    const Request *request = data;
    Choice choice;
    bool has_move = strategy_choose(job_solver(job), request->convention, request->opponent,
                                    request->sum, request->player, request->seed, &choice);
    if (!has_move)
        return true;
    if (store_halted(job_store(job)) && !job_is_spent(job) && choice.verdict != VERDICT_WINS)
        return false;
    job_post(job, g_memdup2(&choice, sizeof choice));
    return true;
}

void reply_request(Channel *channel, Convention convention, const Sum *sum, Player player,
                   Opponent opponent, uint32_t seed, double seconds)
{
    static const JobKind kind = {run_reply, free_request, g_free};
    Request *request = g_new(Request, 1);
    *request = (Request){.convention = convention,
                         .sum = sum_ref(sum),
                         .player = player,
                         .opponent = opponent,
                         .seed = seed};
    channel_submit(channel, &kind, request, seconds);
}

static bool run_ahead(Job *job, void *data, GError **error G_GNUC_UNUSED)
{
    Request *request = data;
    g_autoptr(GArray) moves = candidates_list(request->sum, request->player, MOST_MOVES_AHEAD);
    for (; request->moves_done < moves->len; request->moves_done++) {
        SumMove move = candidate_at(moves, request->moves_done);
        g_autoptr(Sum) after = sum_play(request->sum, request->player, move);
        solver_winning_move(job_solver(job), after, opponent_of(request->player), &move);
        if (store_halted(job_store(job)))
            return false;
    }
    return true;
}

void reply_think_ahead(Channel *channel, const Sum *sum, Player player, double seconds)
{
    static const JobKind kind = {run_ahead, free_request, g_free};
    Request *request = g_new(Request, 1);
    *request = (Request){.sum = sum_ref(sum), .player = player};
    channel_submit(channel, &kind, request, seconds);
}
