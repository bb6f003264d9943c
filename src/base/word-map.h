/* A hash table from 64-bit keys to 32-bit entries, for hot paths. It compares whole keys,
 * grows within a budget, and stores nothing once that budget has halted. */
#pragma once

#include "base/budget.h"

typedef struct __attribute__((packed, aligned(4))) {
    uint64_t key;
    uint32_t entry_plus_one; /* 0 marks an empty slot */
} WordSlot;

typedef struct {
    Budget *budget;
    WordSlot *slots;
    size_t mask, count;
} WordMap;

/* The two halves of a 128-bit product, folded together. */
static inline uint64_t word_hash(uint64_t word)
{
    const uint64_t a = word ^ 0x2545F4914F6CDD1DU, b = 0x9E3779B97F4A7C15U;
#ifdef __SIZEOF_INT128__
    __uint128_t product = (__uint128_t)a * b;
    return (uint64_t)(product >> 64) ^ (uint64_t)product;
#else
    uint64_t first = (a >> 32) * (uint32_t)b + ((uint64_t)(uint32_t)a * (uint32_t)b >> 32);
    uint64_t second = (uint32_t)a * (b >> 32) + (uint32_t)first;
    return ((a >> 32) * (b >> 32) + (first >> 32) + (second >> 32)) ^ a * b;
#endif
}

static inline uint64_t word_pair(uint32_t high, uint32_t low)
{
    return (uint64_t)high << 32 | low;
}

/* An empty map owns no memory. */
WordMap word_map_make(Budget *budget);

/* Frees the memory and leaves the map empty and usable. */
void word_map_clear(WordMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WordMap, word_map_clear)

static inline bool word_map_find(const WordMap *map, uint64_t key, uint32_t *entry)
{
    for (size_t i = word_hash(key);; i++) {
        const WordSlot *slot = &map->slots[i & map->mask];
        if (slot->entry_plus_one == 0)
            return false;
        if (slot->key == key) {
            *entry = slot->entry_plus_one - 1;
            return true;
        }
    }
}

static inline void word_map_prefetch(const WordMap *map, uint64_t key)
{
    __builtin_prefetch(&map->slots[word_hash(key) & map->mask]);
}

/* Adds or replaces. The entry must be less than UINT32_MAX. */
void word_map_put(WordMap *map, uint64_t key, uint32_t entry);

static inline bool word_map_has(const WordMap *map, uint64_t key)
{
    uint32_t entry;
    return word_map_find(map, key, &entry);
}

/* For a map that is used as a set. Returns whether the key is new. */
static inline bool word_map_add(WordMap *map, uint64_t key)
{
    if (word_map_has(map, key))
        return false;
    word_map_put(map, key, 0);
    return true;
}
