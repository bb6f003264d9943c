#include "solve/conventions/chance.h"

#define ONE_HALF ((Dyadic){DYADIC_ONE.word / 2})

typedef struct {
    Player player;
    Dyadic best;
} Weighing;

static DyadicPool *pool_of(const Grove *grove)
{
    return store_dyadics(grove_store(grove));
}

static bool weigh(Grove *grove, Bag option, void *data)
{
    Weighing *weighing = data;
    Dyadic chance = coin_chance(grove, option);
    if (dyadic_less(weighing->best, chance) == (weighing->player == LEFT))
        weighing->best = chance;
    return true;
}

/* Left's chance once the coin has picked the player. */
static Dyadic chance_if_picked(Grove *grove, Bag bag, Player player)
{
    if (bag != EMPTY_BAG && bag_notes(grove, bag)->is_impartial)
        return ONE_HALF;
    Weighing weighing = {player, player == LEFT ? DYADIC_ZERO : DYADIC_ONE};
    bag_each_option(grove, bag, player, weigh, &weighing);
    return weighing.best;
}

Dyadic coin_chance(Grove *grove, Bag bag)
{
    Budget *budget = store_budget(grove_store(grove));
    BagNotes *notes = bag_notes(grove, bag);
    if (notes->chance_known || !budget_tick(budget))
        return notes->chance;
    Dyadic left = chance_if_picked(grove, bag, LEFT), right = chance_if_picked(grove, bag, RIGHT);
    notes = bag_notes(grove, bag);
    notes->chance = dyadic_shift(pool_of(grove), dyadic_add(pool_of(grove), left, right), -1);
    notes->chance_known = !budget_halted(budget);
    return notes->chance;
}

Dyadic coin_swing(Grove *grove, Bag bag)
{
    Dyadic left = chance_if_picked(grove, bag, LEFT);
    return dyadic_subtract(pool_of(grove), left, chance_if_picked(grove, bag, RIGHT));
}

Dyadic richman_threshold(Grove *grove, Bag bag)
{
    return dyadic_subtract(pool_of(grove), DYADIC_ONE, coin_chance(grove, bag));
}

Dyadic richman_bid(Grove *grove, Bag bag)
{
    return dyadic_shift(pool_of(grove), coin_swing(grove, bag), -1);
}
