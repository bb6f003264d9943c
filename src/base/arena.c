#include "base/arena.h"

#define FIRST_BLOCK ((size_t)1 << 10)
#define LARGEST_BLOCK (2 * MEBIBYTE)

struct ArenaBlock {
    ArenaBlock *previous;
    size_t size;
};

Arena arena_make(Budget *budget)
{
    return (Arena){.budget = budget};
}

static bool add_block(Arena *arena, size_t room)
{
    size_t size = arena->last == NULL ? FIRST_BLOCK : MIN(2 * arena->last->size, LARGEST_BLOCK);
    size = MAX(size, room + sizeof(ArenaBlock));
    ArenaBlock *block = budget_alloc(arena->budget, size);
    if (block == NULL)
        return false;
    *block = (ArenaBlock){arena->last, size};
    arena->last = block;
    arena->next = (char *)(block + 1);
    arena->end = (char *)block + size;
    return true;
}

void *arena_alloc(Arena *arena, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if ((arena->last == NULL || size > (size_t)(arena->end - arena->next)) &&
        !add_block(arena, size))
        return NULL;
    void *place = arena->next;
    arena->next += size;
    return place;
}

const void *arena_copy(Arena *arena, const void *data, size_t size)
{
    void *copy = size == 0 || budget_halted(arena->budget) ? NULL : arena_alloc(arena, size);
    return copy != NULL ? memcpy(copy, data, size) : NULL;
}

void arena_clear(Arena *arena)
{
    while (arena->last != NULL) {
        ArenaBlock *block = arena->last;
        arena->last = block->previous;
        budget_free(arena->budget, block, block->size);
    }
    *arena = arena_make(arena->budget);
}
