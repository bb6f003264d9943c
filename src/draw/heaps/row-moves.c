#include "draw/heaps/row-moves.h"

#include "base/i18n.h"
#include "draw/heaps/grip.h"
#include "rules/ruleset.h"

#include <stdlib.h>

#define FEW_ROWS 40

bool row_is_shown(const Position *position, int heap)
{
    Counts sizes = position->heaps.sizes;
    return sizes.at[heap] <= (sizes.count <= FEW_ROWS ? 48 : 12);
}

static Counts digits_of(const Position *position)
{
    return position->ruleset->code.count ? position->ruleset->code : position->heaps.terms[0];
}

static int most_taken(const Position *position)
{
    return digits_of(position).count - 1;
}

static int least_taken(const Position *position)
{
    Counts digits = digits_of(position);
    int least = 0;
    while (least < digits.count && digits.at[least] == 0)
        least++;
    return least;
}

bool row_takes_one_click(const Position *position)
{
    return least_taken(position) >= 1 && most_taken(position) <= 2;
}

bool row_run_of_pick(const Position *position, const Pick *pick, PinRun *run)
{
    Grip first = grip_of(pick->steps[0]), last = grip_of(pick->steps[pick->count - 1]);
    bool one_click = row_takes_one_click(position);
    if (first.heap >= position->heaps.sizes.count)
        return false;
    if (first.kind == GRIP_GAP && pick->count == 1)
        *run = (PinRun){first.heap, first.index - one_click, one_click ? 2 : 0};
    else if (first.kind == GRIP_PIN && last.kind == GRIP_PIN && first.heap == last.heap &&
             pick->count == (one_click ? 1 : 2))
        *run =
            (PinRun){first.heap, MIN(first.index, last.index), abs(first.index - last.index) + 1};
    else
        return false;
    return run->first >= 0 && run->first + run->count <= position->heaps.sizes.at[run->heap];
}

static Move move_of_run(const Position *position, PinRun run)
{
    bool splits = run.first < position->heaps.sizes.at[run.heap] - run.count;
    return (Move){.from = run.heap, .to = splits ? run.first : 0, .amount = run.count};
}

static bool ends_a_legal_run(const Position *position, Player player, Grip pin)
{
    for (int other = 0; other < position->heaps.sizes.at[pin.heap]; other++) {
        Pick pick = {
            2,
            {grip_target(GRIP_PIN, pin.heap, pin.index), grip_target(GRIP_PIN, pin.heap, other)}};
        PinRun run;
        if (row_run_of_pick(position, &pick, &run) &&
            position_allows(position, player, move_of_run(position, run)))
            return true;
    }
    return false;
}

static bool may_split(const Position *position, Player player, int heap, int64_t amount)
{
    return position_allows(position, player, (Move){.from = heap, .to = 1, .amount = amount});
}

static Picked choose_typed(const Position *position, Player player, int heap, const Pick *pick)
{
    int64_t size = position->heaps.sizes.at[heap], amount = pick->steps[1];
    if (pick->count == 1)
        return choice_of_number(_("How many to take"), least_taken(position),
                                MIN(most_taken(position), size));
    if (!may_split(position, player, heap, amount))
        return pick->count == 2
                   ? choice_of_move(position, player, (Move){.from = heap, .amount = amount})
                   : (Picked){.kind = PICKED_NONE};
    if (pick->count == 2)
        return choice_of_number(_("How many to leave on the left"), 0, size - amount);
    if (pick->count > 3 || pick->steps[2] < 0 || pick->steps[2] > size - amount)
        return (Picked){.kind = PICKED_NONE};
    return choice_of_move(position, player,
                          move_of_run(position, (PinRun){heap, pick->steps[2], amount}));
}

Picked row_choose(const Position *position, Player player, const Pick *pick)
{
    Grip grip = grip_of(pick->steps[0]);
    PinRun run;
    if (grip.heap >= position->heaps.sizes.count)
        return (Picked){.kind = PICKED_NONE};
    if (grip.kind == GRIP_TYPED)
        return choose_typed(position, player, grip.heap, pick);
    if (row_run_of_pick(position, pick, &run))
        return choice_of_move(position, player, move_of_run(position, run));
    bool begins = grip.kind == GRIP_PIN && pick->count == 1 && row_is_shown(position, grip.heap) &&
                  ends_a_legal_run(position, player, grip);
    return (Picked){.kind = begins ? PICKED_PARTIAL : PICKED_NONE};
}

static Pick pick_from(const Position *position, Player player, Move move, bool at_left)
{
    int heap = (int)move.from;
    if (!row_is_shown(position, heap))
        return (Pick){may_split(position, player, heap, move.amount) ? 3 : 2,
                      {grip_target(GRIP_TYPED, heap, 0), move.amount, move.to}};

    int amount = (int)move.amount,
        first = (int)(move.to || at_left ? move.to : position->heaps.sizes.at[heap] - amount);
    int64_t first_pin = grip_target(GRIP_PIN, heap, first);
    if (row_takes_one_click(position))
        return (Pick){1, {amount == 1 ? first_pin : grip_target(GRIP_GAP, heap, first + 1)}};
    if (amount == 0)
        return (Pick){1, {grip_target(GRIP_GAP, heap, first)}};
    return (Pick){2, {first_pin, grip_target(GRIP_PIN, heap, first + amount - 1)}};
}

Pick row_pick_of(const Position *position, Player player, Move move)
{
    return pick_from(position, player, move, false);
}

Pick row_pick_at_left(const Position *position, Player player, Move move)
{
    return pick_from(position, player, move, true);
}
