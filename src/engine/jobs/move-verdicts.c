#include "engine/jobs/move-verdicts.h"

#include "engine/rounds.h"
#include "notation/write.h"
#include "solve/candidates.h"
#include "solve/conventions/strategy.h"

#define VALUE_CHARACTERS 44

typedef struct {
    Convention convention;
    Sum *sum;
    Player player;
    GArray *moves;
    Rounds rounds;
} Request;

/* A total that would fold to little but braces is left as the sum of its parts' values. */
static char *write_sum(Solver *solver, const Sum *sum, Value total)
{
    Store *store = solver_store(solver);
    bool folded;
    char *whole = notation_write_folded(store, total, VALUE_CHARACTERS, &folded);
    if (!folded || sum->count == 1)
        return whole;
    g_free(whole);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < sum->count; i++) {
        g_autofree char *part = notation_write_folded(store, solver_value(solver, sum->parts[i]),
                                                      VALUE_CHARACTERS / 2, NULL);
        g_string_append_printf(text, "%s%s", i > 0 ? " + " : "", part);
    }
    return g_string_free(text, false);
}

void move_verdict_free(MoveVerdict *report)
{
    g_free(report->value);
    g_free(report);
}

static void judge_by_merit(Solver *solver, const Request *request, const Sum *after,
                           MoveVerdict *report)
{
    Store *store = solver_store(solver);
    Convention convention = request->convention;
    Dyadic merit = option_merit(solver, convention, after, request->player);
    if (convention_alternates(convention)) {
        report->wins = dyadic_equal(merit, DYADIC_ONE);
        report->draws = !dyadic_is_integer(merit);
        return;
    }
    report->wins =
        dyadic_equal(merit, best_merit(solver, convention, request->sum, request->player));
    report->value =
        notation_write_folded(store, value_from_number(store, merit), VALUE_CHARACTERS, NULL);
}

/* The first question about each move is its verdict, and the second its value. */
static void *answer(Solver *solver, int question, void *data)
{
    const Request *request = data;
    Store *store = solver_store(solver);
    int count = (int)request->moves->len;
    Player next = opponent_of(request->player);
    MoveVerdict *report = g_new0(MoveVerdict, 1);
    report->move = candidate_at(request->moves, question % count);
    g_autoptr(Sum) after = sum_play(request->sum, request->player, report->move);
    if (question < count) {
        judge_by_merit(solver, request, after, report);
        return report;
    }
    Value value = solver_sum_value(solver, after);
    report->wins = !value_wins_first(store, value, next);
    if (!store_halted(store))
        report->value = write_sum(solver, after, value);
    return report;
}

/* Where the list is cut short it could show nothing but losing moves in a game that is won. */
static void include_a_winning_move(Request *request, Solver *solver)
{
    enum { TICKS = 2000000 };
    Budget *budget = store_budget(solver_store(solver));
    SumMove move;
    Slice slice = budget_begin_slice(budget, TICKS);
    bool found =
        strategy_best_move(solver, request->convention, request->sum, request->player, &move);
    if (budget_end_slice(budget, slice) != HALT_NONE || !found)
        return;
    for (guint i = 0; i < request->moves->len; i++)
        if (sum_move_equal(candidate_at(request->moves, i), move))
            return;
    g_array_prepend_val(request->moves, move);
}

static bool run(Job *job, void *data, GError **error G_GNUC_UNUSED)
{
    static const Questions questions = {answer, NULL, (GDestroyNotify)move_verdict_free};
    Request *request = data;
    if (!request->moves) {
        request->moves = candidates_list(request->sum, request->player, MOST_VERDICTS_A_PART);
        include_a_winning_move(request, job_solver(job));
        if (store_halted(job_store(job))) {
            g_clear_pointer(&request->moves, g_array_unref);
            return false;
        }
    }
    int per_move = values_apply(request->convention, request->sum) ? 2 : 1;
    return rounds_run(&request->rounds, job, &questions, per_move * (int)request->moves->len,
                      request);
}

static void free_request(void *data)
{
    Request *request = data;
    sum_unref(request->sum);
    g_clear_pointer(&request->moves, g_array_unref);
    rounds_clear(&request->rounds);
    g_free(request);
}

void move_verdicts_request(Channel *channel, Convention convention, const Sum *sum, Player player,
                           double seconds)
{
    static const JobKind kind = {run, free_request, (GDestroyNotify)move_verdict_free};
    Request *request = g_new0(Request, 1);
    request->convention = convention;
    request->sum = sum_ref(sum);
    request->player = player;
    channel_submit(channel, &kind, request, seconds);
}
