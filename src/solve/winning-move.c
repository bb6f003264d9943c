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
} MoveHunt;

static void leave_open(MoveHunt *hunt, Halt halt)
{
    if (halt != HALT_NONE && hunt->undecided != HALT_SLICE)
        hunt->undecided = halt;
}

static bool try_move(Move move, void *data)
{
    MoveHunt *hunt = data;
    SumMove candidate = {hunt->part, move};
    g_autoptr(Sum) next = sum_play(hunt->sum, hunt->player, candidate);
    Slice slice = budget_begin_slice(hunt->budget, hunt->ticks);
    bool refuted = solver_wins_first(hunt->solver, next, opponent_of(hunt->player));
    Halt halt = budget_end_slice(hunt->budget, slice);
    leave_open(hunt, halt);
    if (halt == HALT_NONE && !refuted) {
        hunt->found = true;
        hunt->move = candidate;
    }
    return !hunt->found && budget_spend(hunt->budget, 16);
}

/* Theory names the moves that bring a part to the negative of the rest. */
static void try_telling_moves(MoveHunt *hunt)
{
    Store *store = solver_store(hunt->solver);
    if (hunt->sum->parts[hunt->part]->ruleset->each_telling_move == NULL)
        return;
    g_autoptr(Sum) rest = sum_remove(hunt->sum, hunt->part);
    Slice slice = budget_begin_slice(hunt->budget, hunt->ticks);
    Value wanted = value_negate(store, solver_sum_value(hunt->solver, rest));
    Halt halt = budget_end_slice(hunt->budget, slice);
    leave_open(hunt, halt);
    if (halt == HALT_NONE)
        position_each_telling_move(hunt->sum->parts[hunt->part], hunt->player, store, wanted,
                                   try_move, hunt);
}

typedef struct {
    MoveHunt *hunt;
    uint64_t moves_left;
} Ration;

static bool try_rationed_move(Move move, void *data)
{
    Ration *ration = data;
    if (ration->moves_left-- > 0)
        return try_move(move, ration->hunt);
    leave_open(ration->hunt, HALT_SLICE);
    return false;
}

static void hunt_round(MoveHunt *hunt)
{
    const Sum *sum = hunt->sum;
    for (hunt->part = 0; hunt->part < sum->count && !hunt->found; hunt->part++)
        try_telling_moves(hunt);
    /* A heap with billions of moves must not keep the other parts from their turn. */
    for (hunt->part = 0; hunt->part < sum->count && !hunt->found; hunt->part++)
        position_each_move(sum->parts[hunt->part], hunt->player, try_rationed_move,
                           &(Ration){hunt, hunt->ticks >> 8});
}

bool solver_winning_move(Solver *solver, const Sum *sum, Player player, SumMove *move)
{
    Budget *budget = store_budget(solver_store(solver));
    bool found;
    bool wins = solver_race(solver, sum, player, move, &found);
    if (found || !wins)
        return wins;
    MoveHunt hunt = {.solver = solver, .budget = budget, .sum = sum, .player = player};
    for (hunt.ticks = FIRST_ROUND_TICKS; !budget_halted(budget); hunt.ticks *= 4) {
        hunt.undecided = HALT_NONE;
        hunt_round(&hunt);
        if (hunt.found) {
            *move = hunt.move;
            return true;
        }
        g_assert(hunt.undecided != HALT_NONE || budget_halted(budget));
        if (hunt.undecided != HALT_SLICE)
            budget_give_up(budget, hunt.undecided);
    }
    return false;
}
