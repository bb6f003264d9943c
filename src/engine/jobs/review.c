#include "engine/jobs/review.h"

#include "engine/rounds.h"
#include "solve/conventions/strategy.h"

typedef struct {
    Convention convention;
    GPtrArray *positions;
    Player *movers;
    Rounds rounds;
} Request;

static Judgement judge_best(Convention convention, Dyadic merit)
{
    if (!convention_alternates(convention))
        return JUDGEMENT_BEST_CHANCE;
    if (!dyadic_is_integer(merit))
        return JUDGEMENT_HOLDS_DRAW;
    return dyadic_is_zero(merit) ? JUDGEMENT_ALREADY_LOST : JUDGEMENT_KEEPS_WIN;
}

/* From the end backward, since what is learnt of late positions helps with early ones. */
static void *answer(Solver *solver, int question, void *data)
{
    const Request *request = data;
    MoveReview *remark = g_new0(MoveReview, 1);
    remark->step = (int)request->positions->len - 2 - question;
    const Sum *before = g_ptr_array_index(request->positions, remark->step);
    const Sum *after = g_ptr_array_index(request->positions, remark->step + 1);
    Convention convention = request->convention;
    Player mover = request->movers[remark->step];
    Dyadic merit = option_merit(solver, convention, after, mover);
    Dyadic best =
        dyadic_equal(merit, DYADIC_ONE) ? merit : best_merit(solver, convention, before, mover);
    remark->judgement =
        dyadic_less(merit, best) ? JUDGEMENT_THROWS_AWAY : judge_best(convention, merit);
    remark->better_wins = dyadic_equal(best, DYADIC_ONE);
    if (remark->judgement == JUDGEMENT_THROWS_AWAY)
        strategy_best_move(solver, convention, before, mover, &remark->better);
    return remark;
}

static bool run(Job *job, void *data, GError **error G_GNUC_UNUSED)
{
    static const Questions questions = {answer, NULL, g_free};
    Request *request = data;
    return rounds_run(&request->rounds, job, &questions, (int)request->positions->len - 1, request);
}

static void free_request(void *data)
{
    Request *request = data;
    g_ptr_array_unref(request->positions);
    g_free(request->movers);
    rounds_clear(&request->rounds);
    g_free(request);
}

void review_request(Channel *channel, Convention convention, const Sum *const *positions,
                    const Player *movers, int count, double seconds)
{
    static const JobKind kind = {run, free_request, g_free};
    Request *request = g_new0(Request, 1);
    request->positions = g_ptr_array_new_full(count, (GDestroyNotify)sum_unref);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(request->positions, sum_ref(positions[i]));
    request->convention = convention;
    request->movers = g_memdup2(movers, (count - 1) * sizeof *movers);
    channel_submit(channel, &kind, request, seconds);
}
