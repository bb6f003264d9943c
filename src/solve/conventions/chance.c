#include "solve/conventions/chance.h"

#define ONE_HALF ((Dyadic){DYADIC_ONE.word / 2})

typedef struct {
    Player player;
    Dyadic best;
} BestChance;

static DyadicPool *pool_of(const TreeTable *trees)
{
    return store_dyadics(tree_table_store(trees));
}

static bool keep_best(TreeTable *trees, Bag option, void *data)
{
    BestChance *so_far = data;
    Dyadic chance = coin_chance(trees, option);
    if (dyadic_less(so_far->best, chance) == (so_far->player == LEFT))
        so_far->best = chance;
    return true;
}

/* Left's chance once the coin has picked the player. */
static Dyadic chance_if_picked(TreeTable *trees, Bag bag, Player player)
{
    if (bag != EMPTY_BAG && bag_notes(trees, bag)->is_impartial)
        return ONE_HALF;
    BestChance so_far = {player, player == LEFT ? DYADIC_ZERO : DYADIC_ONE};
    bag_each_option(trees, bag, player, keep_best, &so_far);
    return so_far.best;
}

Dyadic coin_chance(TreeTable *trees, Bag bag)
{
    Budget *budget = store_budget(tree_table_store(trees));
    BagNotes *notes = bag_notes(trees, bag);
    if (notes->chance_known || !budget_tick(budget))
        return notes->chance;
    Dyadic left = chance_if_picked(trees, bag, LEFT), right = chance_if_picked(trees, bag, RIGHT);
    notes = bag_notes(trees, bag);
    notes->chance = dyadic_shift(pool_of(trees), dyadic_add(pool_of(trees), left, right), -1);
    notes->chance_known = !budget_halted(budget);
    return notes->chance;
}

Dyadic coin_swing(TreeTable *trees, Bag bag)
{
    Dyadic left = chance_if_picked(trees, bag, LEFT);
    return dyadic_subtract(pool_of(trees), left, chance_if_picked(trees, bag, RIGHT));
}

Dyadic richman_threshold(TreeTable *trees, Bag bag)
{
    return dyadic_subtract(pool_of(trees), DYADIC_ONE, coin_chance(trees, bag));
}

Dyadic richman_bid(TreeTable *trees, Bag bag)
{
    return dyadic_shift(pool_of(trees), coin_swing(trees, bag), -1);
}
