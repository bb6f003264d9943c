#include "base/word-map.h"

enum { FIRST_SLOTS = 64 };

/* Shared by all empty maps and never written, so that finding needs no test for emptiness. */
static const WordSlot no_slots;

WordMap word_map_make(Budget *budget)
{
    return (WordMap){.budget = budget, .slots = (WordSlot *)&no_slots};
}

void word_map_clear(WordMap *map)
{
    if (map->mask != 0)
        budget_free(map->budget, map->slots, (map->mask + 1) * sizeof(WordSlot));
    *map = word_map_make(map->budget);
}

static WordSlot *slot_for(const WordMap *map, uint64_t key)
{
    for (size_t i = word_hash(key);; i++) {
        WordSlot *slot = &map->slots[i & map->mask];
        if (slot->entry_plus_one == 0 || slot->key == key)
            return slot;
    }
}

static bool grow(WordMap *map)
{
    size_t size = MAX(FIRST_SLOTS, 2 * (map->mask + 1));
    WordMap grown = {map->budget, budget_alloc(map->budget, size * sizeof(WordSlot)), size - 1,
                     map->count};
    if (grown.slots == NULL)
        return false;
    for (size_t i = 0; i <= map->mask; i++) {
        if (map->slots[i].entry_plus_one != 0)
            *slot_for(&grown, map->slots[i].key) = map->slots[i];
    }
    word_map_clear(map);
    *map = grown;
    return true;
}

void word_map_put(WordMap *map, uint64_t key, uint32_t entry)
{
    if (budget_halted(map->budget) || (map->count >= map->mask / 4 * 3 && !grow(map)))
        return;
    WordSlot *slot = slot_for(map, key);
    map->count += slot->entry_plus_one == 0;
    *slot = (WordSlot){key, entry + 1};
}
