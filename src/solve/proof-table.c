#include "solve/proof-table.h"

#include <string.h>

#define CACHE_LINE 64
#define FIRST_BUCKETS 256
#define MOST_BYTES (256 * MEBIBYTE)

ProofTable proof_table_make(Budget *budget)
{
    return (ProofTable){.budget = budget};
}

void proof_table_clear(ProofTable *table)
{
    budget_free(table->budget, table->block, table->size);
    *table = proof_table_make(table->budget);
}

static Proof proof_in(const uint64_t *slot)
{
    Proof proof;
    memcpy(&proof, slot, sizeof proof);
    return proof;
}

/* The slot that has this key, or else the one that costs least to lose. */
static uint64_t *slot_for(const ProofTable *table, ProofQuery query)
{
    uint64_t *slot = proof_table_bucket(table, query), *cheapest = slot;
    for (int way = 0; way < PROOF_WAYS; way++, slot += query.key_words + 1) {
        Proof proof;
        if (proof_slot_matches(slot, query, &proof))
            return slot;
        if (proof_in(slot).cost < proof_in(cheapest).cost)
            cheapest = slot;
    }
    return cheapest;
}

static size_t slot_count(const ProofTable *table)
{
    return table->slots ? (table->bucket_mask + 1) * PROOF_WAYS : 0;
}

/* Leaves most of the budget to values, which cannot be forgotten in mid-search. */
static void grow_if_there_is_room(ProofTable *table, uint32_t key_words)
{
    size_t buckets = table->slots ? 4 * (table->bucket_mask + 1) : FIRST_BUCKETS;
    size_t slot_size = (key_words + 1) * sizeof(uint64_t);
    size_t bytes = buckets * PROOF_WAYS * slot_size;
    if (bytes > MOST_BYTES || !budget_has_room(table->budget, 3 * bytes))
        return;

    ProofTable grown = {.budget = table->budget, .bucket_mask = buckets - 1};
    grown.size = bytes + CACHE_LINE;
    grown.block = budget_alloc(table->budget, grown.size);
    if (!grown.block)
        return;
    grown.slots = (uint64_t *)(((uintptr_t)grown.block + CACHE_LINE - 1) & -(uintptr_t)CACHE_LINE);
    for (size_t i = 0; i < slot_count(table); i++) {
        const uint64_t *slot = table->slots + i * (key_words + 1);
        Proof proof = proof_in(slot);
        if (proof.cost != 0)
            memcpy(slot_for(&grown, (ProofQuery){slot + 1, key_words, proof.tag, proof.mover, 0}),
                   slot, slot_size);
    }
    proof_table_clear(table);
    *table = grown;
}

void proof_table_put(ProofTable *table, ProofQuery query, bool wins, uint64_t work)
{
    if (budget_halted(table->budget))
        return;
    if (4 * table->additions++ >= 3 * slot_count(table)) {
        table->additions = 0;
        grow_if_there_is_room(table, query.key_words);
        if (!table->slots)
            return;
    }

    uint64_t *slot = slot_for(table, query);
    Proof proof;
    if (!proof_slot_matches(slot, query, &proof)) {
        proof = (Proof){query.tag, query.mover, 0, INT8_MIN, INT8_MAX};
        memcpy(slot + 1, query.key, query.key_words * sizeof *slot);
    }
    if (wins)
        proof.wins_from = MIN(proof.wins_from, query.lead);
    else
        proof.loses_up_to = MAX(proof.loses_up_to, query.lead);
    proof.cost = MAX(proof.cost, g_bit_storage(work));
    memcpy(slot, &proof, sizeof proof);
}
