/* The store of short games. Each value is interned once, in canonical form, so equal games have
 * equal ids. A store belongs to one thread; other threads get a Form (value/form.h), never an id.
 *
 * Every operation on a store runs under its budget: see base/budget.h for what a halt means. */
#pragma once

#include "base/word-map.h"
#include "number/dyadic.h"

typedef uint32_t Value;

/* The same in every store. */
enum { VALUE_ZERO, VALUE_STAR, VALUE_UP, VALUE_DOWN, VALUE_ONE, VALUE_MINUS_ONE };

typedef struct Store Store;

/* The budget must outlive the store. A new store is small and quick to make. */
Store *store_new(Budget *budget);
void store_free(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_free)

Budget *store_budget(const Store *store);
DyadicPool *store_dyadics(const Store *store);
bool store_halted(const Store *store);

/* How many values are interned. Ids are below this, and an option may have any id. */
size_t store_size(const Store *store);

/* A cache for an operator, emptied by compaction. `owner` is the address of any static object. */
WordMap *store_cache(Store *store, const void *owner);

/* Whoever holds ids from one request to the next must be a keeper. */
typedef struct {
    /* Calls store_keep() once on each id that must survive. May be NULL. */
    void (*keep_roots)(Store *store, void *data);
    /* Drops all else that holds ids or Dyadics, and any cache worth freeing. May be NULL. */
    void (*forget)(void *data);
} Keeper;

void store_add_keeper(Store *store, const Keeper *keeper, void *data);
void store_remove_keeper(Store *store, void *data);

/* Only within keep_roots(): rewrites *value to its id after compaction. */
void store_keep(Store *store, Value *value);

/* Frees all but the roots. Every other id, Dyadic and pointer into the store becomes invalid, so
 * call it only between requests or rows. It works on a halted budget, and leaves it halted. */
void store_compact(Store *store);

/* Compacts if more than half of the memory budget is in use, or it has just run out. Returns
 * whether it did. */
bool store_compact_if_full(Store *store);
