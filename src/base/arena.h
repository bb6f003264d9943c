/* Memory that never moves and is freed all at once. */
#pragma once

#include "base/budget.h"

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    Budget *budget;
    ArenaBlock *last;
    char *next, *end;
} Arena;

Arena arena_make(Budget *budget);

/* Aligned to 8 bytes and zeroed. Halts the budget and returns NULL if there is no room. */
void *arena_alloc(Arena *arena, size_t size);

/* A copy in the arena. NULL if it is empty, or if the budget halts. */
const void *arena_copy(Arena *arena, const void *data, size_t size);

/* Frees everything and leaves the arena usable. */
void arena_clear(Arena *arena);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arena, arena_clear)
