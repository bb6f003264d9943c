/* Who wins. There is no telling which method is quickest, so they take turns on ever longer slices
 * of the budget. Each keeps what it has learnt, and loses little by being stopped. */
#include "solve/domineering/search.h"
#include "solve/solver-private.h"

#define FIRST_ROUND_TICKS ((uint64_t)1 << 12)
#define ALL_SHARES 64

typedef enum { BY_VALUE, BY_DOMINEERING, BY_SEARCH, METHOD_COUNT } Method;

typedef struct {
    Solver *solver;
    const Sum *sum;
    Player mover;
    Layout layout;
    /* Out of ALL_SHARES of a round. A method that has failed for good has none. */
    unsigned shares[METHOD_COUNT];
    bool wins;
    int winning_cell;
} Race;

/* Comparing the last part with the rest is cheaper than adding it to them. */
static bool wins_by_value(const Race *race)
{
    Solver *solver = race->solver;
    Value rest = VALUE_ZERO, last = VALUE_ZERO;
    for (int i = 0; i < race->sum->count && budget_tick(solver->budget); i++) {
        rest = value_add(solver->store, rest, last);
        last = solver_search_value(solver, &race->sum->parts[i], 1);
    }
    rest = value_negate(solver->store, rest);
    return !value_is_as_good(solver->store, race->mover, rest, last);
}

static bool wins_at_domineering(Race *race)
{
    const DomineeringBoard *board = &race->layout.board;
    ProofTable *tables = race->solver->domineering_tables;
    DomineeringResult result = DOMINEERING_MOST_CELLS == 64 || board->rows * board->columns <= 64
                                   ? domineering_search_64_wide(&tables[0], board, race->mover)
                                   : domineering_search_128(&tables[1], board, race->mover);
    race->solver->nodes += result.nodes;
    if (!budget_halted(race->solver->budget))
        race->winning_cell = result.cell;
    return result.wins;
}

/* Gives each region a turn, so that the search finds the easy ones valued. Returns how many there
 * are. */
static int value_easy_regions(const Race *race, uint64_t ticks)
{
    Solver *solver = race->solver;
    size_t start = solver_split(solver, race->sum->parts, race->sum->count);
    int count = 0;
    Key key;
    for (size_t offset = start; offset < solver->sink.length;)
        count += sink_read(&solver->sink, &offset, &key).kind == TERM_REGION;
    for (size_t offset = start; count > 1 && offset < solver->sink.length;) {
        Term term = sink_read(&solver->sink, &offset, &key);
        if (term.kind != TERM_REGION)
            continue;
        Slice slice = budget_begin_slice(solver->budget, ticks / count);
        solver_region_value(solver, term.search, key);
        budget_end_slice(solver->budget, slice);
    }
    solver->sink.length = start;
    return count;
}

static Halt attempt(Race *race, Method method, uint64_t ticks)
{
    Solver *solver = race->solver;
    Slice slice = budget_begin_slice(solver->budget, ticks);
    if (method == BY_VALUE) {
        race->wins = wins_by_value(race);
    } else if (method == BY_DOMINEERING) {
        race->wins = wins_at_domineering(race);
    } else {
        if (!solver->winner.values_frozen)
            value_easy_regions(race, ticks / 8);
        race->wins = winner_attempt(&solver->winner, race->sum, race->mover);
    }
    return budget_end_slice(solver->budget, slice);
}

/* Counting moves is at its best on one open board, and values on narrow or broken ones. */
static void share_out(Race *race)
{
    race->shares[BY_VALUE] = ALL_SHARES / 16;
    race->shares[BY_SEARCH] = ALL_SHARES;
    if (!layout_from_sum(&race->layout, race->solver->store, race->sum))
        return;
    const DomineeringBoard *board = &race->layout.board;
    bool narrow = MIN(board->rows, board->columns) <= 3;
    race->shares[BY_DOMINEERING] = ALL_SHARES;
    race->shares[BY_VALUE] = narrow ? ALL_SHARES / 2 : 1;
    race->shares[BY_SEARCH] = narrow || value_easy_regions(race, 0) > 1 ? ALL_SHARES / 2 : 0;
}

/* When memory runs out, the values of regions make way, and the searches go on without new ones. */
static void retire(Race *race, Method method, Halt halt)
{
    Solver *solver = race->solver;
    if (halt == HALT_MEMORY && !solver->winner.values_frozen) {
        solver_forget(solver);
        solver->winner.values_frozen = true;
        method = BY_VALUE;
    }
    race->shares[method] = 0;
}

static void run(Race *race)
{
    Budget *budget = race->solver->budget;
    share_out(race);

    Halt failure = HALT_NONE;
    for (uint64_t round = FIRST_ROUND_TICKS; !budget_halted(budget); round *= 2) {
        bool any_left = false;
        for (Method method = 0; method < METHOD_COUNT && !budget_halted(budget); method++) {
            if (race->shares[method] == 0)
                continue;
            any_left = true;
            uint64_t ticks = MAX(round / ALL_SHARES * race->shares[method], FIRST_ROUND_TICKS);
            Halt halt = attempt(race, method, ticks);
            if (halt == HALT_NONE)
                return;
            if (halt == HALT_MEMORY || halt == HALT_REFUSED)
                retire(race, method, failure = halt);
        }
        if (!any_left)
            budget_give_up(budget, failure);
    }
}

bool solver_race(Solver *solver, const Sum *sum, Player player, SumMove *move, bool *move_found)
{
    Race race = {.solver = solver, .sum = sum, .mover = player, .winning_cell = SPARE_MOVE};
    run(&race);
    solver->winner.values_frozen = false;
    bool wins = race.wins && !budget_halted(solver->budget);
    *move_found = wins && race.winning_cell != SPARE_MOVE;
    if (*move_found)
        *move = layout_move(&race.layout, race.winning_cell, player);
    return wins;
}

bool solver_wins_first(Solver *solver, const Sum *sum, Player player)
{
    SumMove move;
    bool move_found;
    return solver_race(solver, sum, player, &move, &move_found);
}

Outcome solver_outcome(Solver *solver, const Sum *sum)
{
    bool left_wins = solver_wins_first(solver, sum, LEFT);
    return outcome_from_wins(left_wins, solver_wins_first(solver, sum, RIGHT));
}
