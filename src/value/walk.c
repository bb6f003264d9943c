#include "value/walk.h"

#include "base/i18n.h"
#include "value/kind.h"

void values_keep_best(Store *store, ValueList *values, Player player, Dominates dominates,
                      void *data)
{
    Value *at = values->at;
    size_t kept = 0;
    for (size_t i = 0; i < values->count && budget_tick(store_budget(store)); i++) {
        Value candidate = at[i];
        bool beaten = false;
        for (size_t k = 0; k < kept && !beaten; k++)
            beaten = dominates(data, player, at[k], candidate);
        if (beaten)
            continue;
        size_t survivors = 0;
        for (size_t k = 0; k < kept; k++)
            if (!dominates(data, player, candidate, at[k]))
                at[survivors++] = at[k];
        at[survivors] = candidate;
        kept = survivors + 1;
    }
    values->count = kept;
}

bool walk_allows(Store *store, Dyadic steps)
{
    int64_t count;
    return (dyadic_to_int(steps, &count) && count >= -WALK_MOST_STEPS &&
            count <= WALK_MOST_STEPS) ||
           budget_refuse(store_budget(store),
                         _("This would unroll a game more than %d moves deep."), WALK_MOST_STEPS);
}

bool walk_may_descend(Store *store, Value g)
{
    Nus nus;
    if (!budget_tick(store_budget(store)))
        return false;
    if (value_as_number(store, g, &nus.number))
        return walk_allows(store, DYADIC_INT(dyadic_exponent(nus.number)));
    return !value_as_nus(store, g, &nus) || walk_allows(store, nus.ups);
}

static Value heat_cached(Store *store, const Heating *heating, WordMap *images, Value g)
{
    Value image;
    if (word_map_find(images, g, &image) || heating->base_case(store, heating, g, &image))
        return image;
    if (!walk_may_descend(store, g))
        return VALUE_ZERO;

    VALUE_SIDES(sides);
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options options = value_options(store, g, player);
        for (size_t i = 0; i < options.count && !store_halted(store); i++) {
            Value option = heat_cached(store, heating, images, options.at[i]);
            for (size_t k = 0; k < heating->shifts.count; k++) {
                Value shift = heating->shifts.at[k];
                value_list_add(&sides[player], player == LEFT
                                                   ? value_add(store, option, shift)
                                                   : value_subtract(store, option, shift));
            }
        }
    }
    image = value_from_sides(store, sides);
    word_map_put(images, g, image);
    return image;
}

Value heating_apply(Store *store, const Heating *heating, Value g)
{
    g_auto(WordMap) images = word_map_make(store_budget(store));
    return heat_cached(store, heating, &images, g);
}

bool heating_scale_integer(Store *store, const Heating *heating, Value g, Value *image)
{
    if (!value_is_integer(store, g))
        return false;
    *image = value_times(store, heating->parameter, value_stop(store, g, LEFT));
    return true;
}

Dyadic walk_remote_heap(Store *store, Value g)
{
    static const char owner;
    DyadicPool *pool = store_dyadics(store);
    Nus nus;
    /* With ups, ∗k leads to ∗(k xor 1). */
    if (value_as_nus(store, g, &nus))
        return dyadic_add(pool, nus.nimber, DYADIC_INT(dyadic_is_zero(nus.ups) ? 1 : 2));

    Value known;
    if (word_map_find(store_cache(store, &owner), g, &known))
        return value_stop(store, known, LEFT);

    Dyadic heap = DYADIC_ONE;
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options options = value_options(store, g, player);
        for (size_t i = 0; i < options.count && budget_tick(store_budget(store)); i++)
            heap = dyadic_max(heap, walk_remote_heap(store, options.at[i]));
    }
    known = value_from_number(store, heap);
    word_map_put(store_cache(store, &owner), g, known);
    return heap;
}
