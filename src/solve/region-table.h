/* The values of the regions of one Search. It compares whole keys and forgets nothing. */
#pragma once

#include "base/arena.h"
#include "rules/search.h"

/* Keys of up to this many words lie in the slots; longer ones lie in an arena. */
enum { SHORT_KEY_WORDS = 4 };

/* A slot is an entry (the value plus one, or 0 if empty) and then `width` words. */
typedef struct {
    char *slots;
    size_t mask, count;
} KeySlots;

typedef struct {
    const Search *search;
    unsigned index; /* among its solver's tables */
    Budget *budget;
    /* By the length of the key. A slot of shelf 0 holds a long key's hash and its address. */
    KeySlots by_width[SHORT_KEY_WORDS + 1];
    Arena long_keys;
} RegionTable;

RegionTable *region_table_new(const Search *search, Budget *budget);
void region_table_free(RegionTable *table);

void region_table_prefetch(const RegionTable *table, Key key);
bool region_table_find(const RegionTable *table, Key key, Value *value);

/* The key must not be there yet. Stores nothing once the budget has halted. */
void region_table_add(RegionTable *table, Key key, Value value);

static inline uint64_t key_hash(Key key)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < key.length; i++)
        hash = word_hash(hash + key.words[i]);
    return hash;
}
