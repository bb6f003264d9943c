#include "rules/heaps.h"

Position *heaps_splice(const Position *position, int index, int removed, Counts inserted)
{
    Counts old = position->heaps.sizes;
    g_autoptr(GArray) sizes = g_array_sized_new(FALSE, FALSE, sizeof(int64_t), old.count + 2);
    g_array_append_vals(sizes, old.at, index);
    g_array_append_vals(sizes, inserted.at, inserted.count);
    g_array_append_vals(sizes, old.at + index + removed, old.count - index - removed);
    Position next = *position;
    next.heaps.sizes = (Counts){(int64_t *)sizes->data, (int)sizes->len};
    return position_copy(&next);
}

Position *heaps_play(const Position *position, G_GNUC_UNUSED Player player, Move move)
{
    int64_t pieces[] = {move.to, position->heaps.sizes.at[move.from] - move.amount - move.to};
    return heaps_splice(position, move.from, 1,
                        move.to > 0 ? (Counts){pieces, 2} : (Counts){pieces + 1, 1});
}

char *heaps_describe_move(const Position *position, G_GNUC_UNUSED Player player, Move move)
{
    long long amount = move.amount, before = move.to;
    long long after = position->heaps.sizes.at[move.from] - amount - before;
    int heap = (int)move.from + 1;
    if (before == 0)
        return g_strdup_printf(_("take %lld from heap %d"), amount, heap);
    if (amount == 0)
        return g_strdup_printf(_("split heap %d into %lld and %lld"), heap, before, after);
    return g_strdup_printf(_("take %lld from heap %d, leaving %lld and %lld"), amount, heap, before,
                           after);
}

char *heaps_describe_pins(const Position *position, G_GNUC_UNUSED Player player, Move move)
{
    long long first = move.to + 1;
    int row = (int)move.from + 1;
    /* The two ends of a row are one move. */
    if (move.to == 0 && move.amount < position->heaps.sizes.at[move.from])
        return g_strdup_printf(move.amount == 1 ? _("knock down a pin at an end of row %d")
                                                : _("knock down two pins at an end of row %d"),
                               row);
    if (move.amount == 1)
        return g_strdup_printf(_("knock down pin %lld of row %d"), first, row);
    return g_strdup_printf(_("knock down pins %lld and %lld of row %d"), first, first + 1, row);
}

Regions *heaps_regions(const Position *position)
{
    int width = position->ruleset->heap_pairs ? 2 : 1;
    Regions *regions = regions_new(position->heaps.sizes.count / width);
    for (int site = 0; site < regions->site_count; site++) {
        Position heap = *position;
        heap.heaps.sizes = (Counts){heap.heaps.sizes.at + site * width, width};
        if (position_has_move(&heap, LEFT) || position_has_move(&heap, RIGHT)) {
            regions->region_of[site] = regions->count;
            regions->positions[regions->count++] = position_copy(&heap);
        }
    }
    return regions;
}

bool heaps_each_amount(int from, int64_t most, MoveVisitor visit, void *data)
{
    for (int64_t amount = 1; amount <= most; amount++)
        if (!visit((Move){.from = from, .amount = amount}, data))
            return false;
    return true;
}

bool heaps_can_take(const Position *position, Move move)
{
    Counts sizes = position->heaps.sizes;
    return move.from >= 0 && move.from < sizes.count && move.to == 0 && move.amount >= 1 &&
           move.amount <= sizes.at[move.from];
}

Position *heaps_random(const Ruleset *ruleset, GRand *random, Heaps model, int largest)
{
    g_autofree int64_t *sizes = g_new(int64_t, model.sizes.count);
    for (int i = 0; i < model.sizes.count; i++)
        sizes[i] = g_rand_int_range(random, 1, largest + 1);
    model.sizes.at = sizes;
    return position_new_heaps(ruleset, model, NULL);
}

Counts heaps_random_set(GRand *random, int64_t room[RANDOM_SET_MOST])
{
    Counts set = {room, g_rand_int_range(random, 2, RANDOM_SET_MOST + 1)};
    for (int i = 0; i < set.count; i++)
        room[i] = (i > 0 ? room[i - 1] : 0) + g_rand_int_range(random, 1, 3);
    return set;
}
