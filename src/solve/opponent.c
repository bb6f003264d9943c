#include "solve/opponent.h"

#include "solve/candidates.h"
#include "value/temperature.h"

/* How many moves of each part an opponent weighs when it has no proof to go by. */
enum { MOST_CANDIDATES = 200 };

/* The work that Perfect spends on setting a trap: a few hundredths of a second. */
#define TRAP_TICKS ((uint64_t)1 << 20)

typedef struct {
    Solver *solver;
    const Sum *sum;
    Player player;
    GArray *moves;
} Decision;

static int count_moves(const Position *position, Player player)
{
    g_autoptr(Sum) alone = sum_of(position);
    g_autoptr(GArray) moves = candidates_list(alone, player, MOST_CANDIDATES);
    return (int)moves->len;
}

static int mobility(const Position *position, Player player)
{
    return count_moves(position, player) - count_moves(position, opponent_of(player));
}

/* Keeps the most moves for oneself and leaves the fewest to the other. It needs no budget. */
static SumMove guess(const Decision *decision)
{
    SumMove best = candidate_at(decision->moves, 0);
    int best_gain = INT_MIN;
    guint stride = decision->moves->len / MOST_CANDIDATES + 1;
    for (guint i = 0; i < decision->moves->len; i += stride) {
        SumMove move = candidate_at(decision->moves, i);
        const Position *part = decision->sum->parts[move.part];
        g_autoptr(Position) next = position_play(part, decision->player, move.move);
        int gain = mobility(next, decision->player) - mobility(part, decision->player);
        if (gain > best_gain) {
            best_gain = gain;
            best = move;
        }
    }
    return best;
}

/* The move that leaves the most losing replies, and among those the fewest winning ones.
 * Returns false if there was no time to weigh any. */
static bool set_trap(const Decision *decision, SumMove *trap)
{
    Budget *budget = store_budget(solver_store(decision->solver));
    Player other = opponent_of(decision->player);
    int most_wrong = -1, fewest_right = 0;
    Slice slice = budget_begin_slice(budget, TRAP_TICKS);
    for (guint i = 0; i < decision->moves->len && !budget_halted(budget); i++) {
        g_autoptr(Sum) next =
            sum_play(decision->sum, decision->player, candidate_at(decision->moves, i));
        g_autoptr(GArray) replies = candidates_list(next, other, MOST_CANDIDATES);
        int wrong = 0;
        for (guint k = 0; k < replies->len && budget_spend(budget, 64); k++) {
            g_autoptr(Sum) after = sum_play(next, other, candidate_at(replies, k));
            wrong += solver_wins_first(decision->solver, after, decision->player);
        }
        int right = (int)replies->len - wrong;
        if (!budget_halted(budget) &&
            (wrong > most_wrong || (wrong == most_wrong && right < fewest_right))) {
            most_wrong = wrong;
            fewest_right = right;
            *trap = candidate_at(decision->moves, i);
        }
    }
    budget_end_slice(budget, slice);
    return most_wrong >= 0;
}

static Choice choose_perfectly(const Decision *decision)
{
    SumMove move;
    if (solver_winning_move(decision->solver, decision->sum, decision->player, &move))
        return (Choice){move, VERDICT_WINS};
    if (store_halted(solver_store(decision->solver)))
        return (Choice){guess(decision), VERDICT_UNPROVED};
    return (Choice){set_trap(decision, &move) ? move : guess(decision), VERDICT_LOSES};
}

/* Among the parts where the player can move. */
static int hottest_part(const Decision *decision, Dyadic *temperature)
{
    int hottest = -1;
    for (int i = 0; i < decision->sum->count; i++) {
        const Position *part = decision->sum->parts[i];
        if (!position_has_move(part, decision->player))
            continue;
        Dyadic t =
            value_temperature(solver_store(decision->solver), solver_value(decision->solver, part));
        if (hottest < 0 || dyadic_less(*temperature, t)) {
            hottest = i;
            *temperature = t;
        }
    }
    return hottest;
}

/* Whether the player prefers g to h: by the wall that the reply faces at t, and then by order. */
static bool is_preferred(Store *store, Player player, Value g, Value h, Dyadic t)
{
    DyadicPool *pool = store_dyadics(store);
    Player other = opponent_of(player);
    int order = dyadic_compare(wall_at(pool, value_thermograph(store, g)->walls[other], t),
                               wall_at(pool, value_thermograph(store, h)->walls[other], t));
    if (order != 0)
        return (order > 0) == (player == LEFT);
    return value_relation(store, g, h) == (player == LEFT ? RELATION_GREATER : RELATION_LESS);
}

static SumMove choose_hottest(const Decision *decision)
{
    Store *store = solver_store(decision->solver);
    Dyadic temperature = DYADIC_ZERO;
    int part = hottest_part(decision, &temperature);
    SumMove best = {.part = -1};
    Value best_value = VALUE_ZERO;
    for (guint i = 0; i < decision->moves->len && !store_halted(store); i++) {
        SumMove move = candidate_at(decision->moves, i);
        if (move.part != part)
            continue;
        g_autoptr(Position) next =
            position_play(decision->sum->parts[part], decision->player, move.move);
        Value value = solver_value(decision->solver, next);
        if (best.part < 0 ||
            is_preferred(store, decision->player, value, best_value, temperature)) {
            best = move;
            best_value = value;
        }
    }
    return store_halted(store) ? guess(decision) : best;
}

static bool can_win_at_once(const Sum *sum, Player player, SumMove *winning)
{
    g_autoptr(GArray) moves = candidates_list(sum, player, MOST_CANDIDATES);
    for (guint i = 0; i < moves->len && i < MOST_CANDIDATES; i++) {
        g_autoptr(Sum) next = sum_play(sum, player, candidate_at(moves, i));
        if (!sum_has_move(next, opponent_of(player))) {
            *winning = candidate_at(moves, i);
            return true;
        }
    }
    return false;
}

/* Ends the game if it can, and tries not to let the other player do so. */
static SumMove choose_as_learner(const Decision *decision, GRand *random)
{
    enum { TRIES = 16 };
    SumMove move, reply;
    if (can_win_at_once(decision->sum, decision->player, &move))
        return move;
    for (int i = 0; i < TRIES; i++) {
        move =
            candidate_at(decision->moves, g_rand_int_range(random, 0, (int)decision->moves->len));
        g_autoptr(Sum) next = sum_play(decision->sum, decision->player, move);
        if (!can_win_at_once(next, opponent_of(decision->player), &reply))
            break;
    }
    return move;
}

bool opponent_choose(Solver *solver, Opponent opponent, const Sum *sum, Player player,
                     uint32_t seed, Choice *choice)
{
    g_autoptr(GArray) moves = candidates_list(sum, player, MOST_CANDIDATES);
    if (moves->len == 0)
        return false;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Decision decision = {solver, sum, player, moves};
    choice->verdict = VERDICT_NONE;
    switch (opponent) {
    case OPPONENT_PERFECT:
        *choice = choose_perfectly(&decision);
        break;
    case OPPONENT_HOTTEST:
        choice->move = choose_hottest(&decision);
        break;
    case OPPONENT_LEARNER:
        choice->move = choose_as_learner(&decision, random);
        break;
    case OPPONENT_BEGINNER:
        choice->move = candidate_at(moves, g_rand_int_range(random, 0, (int)moves->len));
        break;
    }
    return true;
}
