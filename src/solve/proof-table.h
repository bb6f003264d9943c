/* What the searches for a winner have proved. The table compares whole keys. It grows while there
 * is ample room, and after that a new proof takes the place of a cheap one; it never halts the
 * budget. */
#pragma once

#include "base/dispatch.h"
#include "base/word-map.h"
#include "value/player.h"

#define PROOF_WAYS 4

typedef enum { FINDING_LOSES, FINDING_WINS, FINDING_UNKNOWN } Finding;

static inline Finding finding_from_wins(bool wins)
{
    return wins ? FINDING_WINS : FINDING_LOSES;
}

/* Does the mover win the position with `lead` spare moves? */
typedef struct {
    const uint64_t *key;
    uint32_t key_words; /* the same throughout a table; a constant here makes the look-up quick */
    uint32_t tag;       /* a further part of the key */
    Player mover;
    int lead;
} ProofQuery;

/* In a slot, the words of the key follow this. */
typedef struct {
    uint32_t tag;
    uint8_t mover;
    uint8_t cost; /* the number of bits in the work that it took; 0 marks an empty slot */
    int8_t loses_up_to, wins_from;
} Proof;

typedef struct {
    Budget *budget;
    void *block;     /* as allocated */
    uint64_t *slots; /* aligned to a cache line; NULL until there is a proof */
    size_t size, bucket_mask;
    size_t additions; /* since the table last tried to grow */
} ProofTable;

/* An empty table owns no memory. */
ProofTable proof_table_make(Budget *budget);

/* Frees the memory and leaves the table empty and usable. */
void proof_table_clear(ProofTable *table);

BIT_INLINE uint64_t *proof_table_bucket(const ProofTable *table, ProofQuery query)
{
    uint64_t hash = word_pair(query.mover, query.tag) * 0xD6E8FEB86659FD93U;
    for (uint32_t i = 0; i < query.key_words; i++)
        hash = word_hash(hash ^ query.key[i]);
    return table->slots + (hash & table->bucket_mask) * PROOF_WAYS * (query.key_words + 1);
}

BIT_INLINE bool proof_slot_matches(const uint64_t *slot, ProofQuery query, Proof *proof)
{
    for (uint32_t i = 0; i < query.key_words; i++)
        if (slot[1 + i] != query.key[i])
            return false;
    __builtin_memcpy(proof, slot, sizeof *proof);
    return proof->tag == query.tag && proof->mover == query.mover && proof->cost != 0;
}

BIT_INLINE void proof_table_prefetch(const ProofTable *table, ProofQuery query)
{
    if (table->slots)
        __builtin_prefetch(proof_table_bucket(table, query));
}

BIT_INLINE Finding proof_table_find(const ProofTable *table, ProofQuery query)
{
    if (!table->slots)
        return FINDING_UNKNOWN;
    const uint64_t *slot = proof_table_bucket(table, query);
    for (int way = 0; way < PROOF_WAYS; way++, slot += query.key_words + 1) {
        Proof proof;
        if (!proof_slot_matches(slot, query, &proof))
            continue;
        if (query.lead >= proof.wins_from)
            return FINDING_WINS;
        return query.lead <= proof.loses_up_to ? FINDING_LOSES : FINDING_UNKNOWN;
    }
    return FINDING_UNKNOWN;
}

/* Leads, here and in proof_table_find(), lie strictly between INT8_MIN and INT8_MAX. Stores nothing
 * if the budget has halted. */
void proof_table_put(ProofTable *table, ProofQuery query, bool wins, uint64_t work);
