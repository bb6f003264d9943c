/* A move wins when the other player, moving next, loses. */
#include "rules/ruleset.h"
#include "solve/opponent.h"
#include "solve/solver-private.h"

/* Moves are tried in rounds, each with four times the work of the last, so that one that is hard
 * to decide does not hide an easy win. */
#define FIRST_ROUND_TICKS ((uint64_t)1 << 16)

typedef struct {
    Solver *solver;
    Budget *budget;
    const Sum *sum;
    Player player;
    uint64_t ticks;
    int part;
    Halt undecided; /* why some move of this round was left open */
    bool found;
    SumMove move;
} WinningMoveSearch;

static void leave_open(WinningMoveSearch *search, Halt halt)
{
    if (halt != HALT_NONE && search->undecided != HALT_SLICE)
        search->undecided = halt;
}

static bool try_move(Move move, void *data)
{
    WinningMoveSearch *search = data;
    SumMove candidate = {search->part, move};
    g_autoptr(Sum) next = sum_play(search->sum, search->player, candidate);
    Slice slice = budget_begin_slice(search->budget, search->ticks);
    bool refuted = solver_wins_first(search->solver, next, opponent_of(search->player));
    Halt halt = budget_end_slice(search->budget, slice);
    leave_open(search, halt);
    if (halt == HALT_NONE && !refuted) {
        search->found = true;
        search->move = candidate;
    }
    return !search->found && budget_spend(search->budget, 16);
}

/* Theory names the moves that bring a part to the negative of the rest. */
static void try_telling_moves(WinningMoveSearch *search)
{
    Store *store = solver_store(search->solver);
    if (search->sum->parts[search->part]->ruleset->each_telling_move == NULL)
        return;
    g_autoptr(Sum) rest = sum_remove(search->sum, search->part);
    Slice slice = budget_begin_slice(search->budget, search->ticks);
    Value wanted = value_negate(store, solver_sum_value(search->solver, rest));
    Halt halt = budget_end_slice(search->budget, slice);
    leave_open(search, halt);
    if (halt == HALT_NONE)
        position_each_telling_move(search->sum->parts[search->part], search->player, store, wanted,
                                   try_move, search);
}

typedef struct {
    WinningMoveSearch *search;
    uint64_t moves_left;
} RoundShare;

static bool try_within_share(Move move, void *data)
{
    RoundShare *share = data;
    if (share->moves_left-- > 0)
        return try_move(move, share->search);
    leave_open(share->search, HALT_SLICE);
    return false;
}

static void try_round(WinningMoveSearch *search)
{
    const Sum *sum = search->sum;
    for (search->part = 0; search->part < sum->count && !search->found; search->part++)
        try_telling_moves(search);
    /* A heap with billions of moves must not keep the other parts from their turn. */
    for (search->part = 0; search->part < sum->count && !search->found; search->part++)
        position_each_move(sum->parts[search->part], search->player, try_within_share,
                           &(RoundShare){search, search->ticks >> 8});
}

bool solver_winning_move(Solver *solver, const Sum *sum, Player player, SumMove *move)
{
    Budget *budget = store_budget(solver_store(solver));
    bool found;
    bool wins = solver_race(solver, sum, player, move, &found);
    if (found || !wins)
        return wins;
    WinningMoveSearch search = {.solver = solver, .budget = budget, .sum = sum, .player = player};
    for (search.ticks = FIRST_ROUND_TICKS; !budget_halted(budget); search.ticks *= 4) {
        search.undecided = HALT_NONE;
        try_round(&search);
        if (search.found) {
            *move = search.move;
            return true;
        }
        g_assert(search.undecided != HALT_NONE || budget_halted(budget));
        if (search.undecided != HALT_SLICE)
            budget_give_up(budget, search.undecided);
    }
    return false;
}
