#include "engine/review.h"

#include "engine/rounds.h"
#include "solve/opponent.h"

typedef struct {
    GPtrArray *positions;
    Player first;
    Rounds rounds;
} Request;

/* From the end backward, since what is learnt of late positions helps with early ones. */
static void *answer(Solver *solver, int question, void *data)
{
    const Request *request = data;
    Remark *remark = g_new0(Remark, 1);
    remark->step = (int)request->positions->len - 2 - question;
    const Sum *before = g_ptr_array_index(request->positions, remark->step);
    const Sum *after = g_ptr_array_index(request->positions, remark->step + 1);
    Player mover = remark->step % 2 == 0 ? request->first : opponent_of(request->first);
    if (!solver_wins_first(solver, after, opponent_of(mover)))
        remark->judgement = JUDGEMENT_KEEPS_WIN;
    else if (solver_winning_move(solver, before, mover, &remark->better))
        remark->judgement = JUDGEMENT_THROWS_AWAY;
    else
        remark->judgement = JUDGEMENT_ALREADY_LOST;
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
    rounds_clear(&request->rounds);
    g_free(request);
}

void review_request(Channel *channel, const Sum *const *positions, int count, Player first,
                    double seconds)
{
    static const JobKind kind = {run, free_request, g_free};
    Request *request = g_new0(Request, 1);
    request->positions = g_ptr_array_new_full(count, (GDestroyNotify)sum_unref);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(request->positions, sum_ref(positions[i]));
    request->first = first;
    channel_submit(channel, &kind, request, seconds);
}
