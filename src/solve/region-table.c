#include "solve/region-table.h"

enum { FIRST_SLOTS = 256, LONG_SLOT_WORDS = 2 };

typedef struct __attribute__((packed, aligned(4))) {
    uint32_t value_plus_one;
    uint64_t words[];
} KeySlot;

typedef struct {
    uint64_t length;
    uint64_t words[];
} LongKey;

static uint32_t shelf_of(Key key)
{
    return key.length <= SHORT_KEY_WORDS ? key.length : 0;
}

static size_t slot_size(uint32_t shelf)
{
    return sizeof(KeySlot) + (shelf == 0 ? LONG_SLOT_WORDS : shelf) * sizeof(uint64_t);
}

static KeySlot *slot_at(const KeySlots *shelf, size_t size, size_t index)
{
    return (KeySlot *)(void *)(shelf->slots + (index & shelf->mask) * size);
}

static void shelf_free(Budget *budget, const KeySlots *shelf, size_t size)
{
    budget_free(budget, shelf->slots, (shelf->mask + 1) * size);
}

RegionTable *region_table_new(const Search *search, Budget *budget)
{
    RegionTable *table = g_new(RegionTable, 1);
    *table = (RegionTable){.search = search, .budget = budget, .long_keys = arena_make(budget)};
    return table;
}

void region_table_free(RegionTable *table)
{
    for (uint32_t i = 0; i <= SHORT_KEY_WORDS; i++)
        shelf_free(table->budget, &table->shelves[i], slot_size(i));
    arena_clear(&table->long_keys);
    g_free(table);
}

void region_table_prefetch(const RegionTable *table, Key key)
{
    const KeySlots *shelf = &table->shelves[shelf_of(key)];
    if (shelf_of(key) != 0 && shelf->slots != NULL)
        __builtin_prefetch(slot_at(shelf, slot_size(key.length), key_hash(key)));
}

/* Inlined with a constant length, so that hashing and comparing are unrolled. */
G_ALWAYS_INLINE static inline uint32_t find_short(const KeySlots *shelf, Key key)
{
    for (size_t i = key_hash(key);; i++) {
        const KeySlot *slot = slot_at(shelf, slot_size(key.length), i);
        uint64_t difference = 0;
        for (uint32_t k = 0; k < key.length; k++)
            difference |= slot->words[k] ^ key.words[k];
        if (difference == 0 || slot->value_plus_one == 0)
            return slot->value_plus_one;
    }
}

static uint32_t find_long(const KeySlots *shelf, Key key)
{
    uint64_t hash = key_hash(key);
    for (size_t i = hash;; i++) {
        const KeySlot *slot = slot_at(shelf, slot_size(0), i);
        if (slot->value_plus_one == 0)
            return 0;
        const LongKey *kept = (const LongKey *)(uintptr_t)slot->words[1];
        if (slot->words[0] == hash && kept->length == key.length &&
            (key.length == 0 || memcmp(kept->words, key.words, key.length * sizeof(uint64_t)) == 0))
            return slot->value_plus_one;
    }
}

bool region_table_find(const RegionTable *table, Key key, Value *value)
{
    const KeySlots *shelf = &table->shelves[shelf_of(key)];
    if (shelf->slots == NULL)
        return false;
    uint32_t entry;
    if (key.length == 1)
        entry = find_short(shelf, (Key){key.words, 1});
    else if (key.length == 2)
        entry = find_short(shelf, (Key){key.words, 2});
    else
        entry = shelf_of(key) != 0 ? find_short(shelf, key) : find_long(shelf, key);
    if (entry != 0)
        *value = entry - 1;
    return entry != 0;
}

static KeySlot *free_slot(const KeySlots *shelf, size_t size, uint64_t hash)
{
    while (slot_at(shelf, size, hash)->value_plus_one != 0)
        hash++;
    return slot_at(shelf, size, hash);
}

static bool grow(RegionTable *table, uint32_t which)
{
    KeySlots *shelf = &table->shelves[which];
    size_t size = slot_size(which), slots = MAX(FIRST_SLOTS, 2 * (shelf->mask + 1));
    KeySlots grown = {budget_alloc(table->budget, slots * size), slots - 1, shelf->count};
    if (grown.slots == NULL)
        return false;
    for (size_t i = 0; shelf->slots != NULL && i <= shelf->mask; i++) {
        const KeySlot *slot = slot_at(shelf, size, i);
        if (slot->value_plus_one == 0)
            continue;
        uint64_t words[SHORT_KEY_WORDS];
        for (uint32_t k = 0; k < which; k++)
            words[k] = slot->words[k];
        KeySlot *place =
            free_slot(&grown, size, which == 0 ? slot->words[0] : key_hash((Key){words, which}));
        memcpy(place, slot, size);
    }
    shelf_free(table->budget, shelf, size);
    *shelf = grown;
    return true;
}

void region_table_add(RegionTable *table, Key key, Value value)
{
    uint32_t which = shelf_of(key);
    KeySlots *shelf = &table->shelves[which];
    if (budget_halted(table->budget) ||
        (shelf->count >= shelf->mask / 4 * 3 && !grow(table, which)))
        return;
    uint64_t hash = key_hash(key);
    KeySlot *slot = free_slot(shelf, slot_size(which), hash);
    if (which == 0) {
        LongKey *kept = arena_alloc(&table->long_keys, (key.length + 1) * sizeof(uint64_t));
        if (kept == NULL)
            return;
        kept->length = key.length;
        for (uint32_t k = 0; k < key.length; k++)
            kept->words[k] = key.words[k];
        slot->words[0] = hash;
        slot->words[1] = (uintptr_t)kept;
    }
    for (uint32_t k = 0; k < which; k++)
        slot->words[k] = key.words[k];
    slot->value_plus_one = value + 1;
    shelf->count++;
}
