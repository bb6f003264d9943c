#define _GNU_SOURCE
#include "base/platform/blocks.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)

/* AddressSanitizer neither guards a mapping nor looks in it for pointers. */
#ifdef __SANITIZE_ADDRESS__
#define LEAST_MAPPED SIZE_MAX
#else
#define LEAST_MAPPED (HUGE_PAGE / 2)
#endif

static bool is_large(size_t size)
{
    return size >= LEAST_MAPPED;
}

static size_t whole_pages(size_t size)
{
    return (size + HUGE_PAGE - 1) & ~(HUGE_PAGE - 1);
}

static void *map_aligned(size_t size)
{
    char *start =
        mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    size_t before = -(uintptr_t)start & (HUGE_PAGE - 1);
    if (before > 0)
        munmap(start, before);
    munmap(start + before + size, HUGE_PAGE - before);
    madvise(start + before, size, MADV_HUGEPAGE);
    return start + before;
}

void *block_alloc(size_t size)
{
    return is_large(size) ? map_aligned(whole_pages(size)) : g_try_malloc0(MAX(size, 1));
}

void *block_resize(void *block, size_t old_size, size_t new_size)
{
    if (!is_large(old_size) && !is_large(new_size))
        return g_try_realloc(block, MAX(new_size, 1));
    void *moved = block_alloc(new_size);
    if (moved == NULL)
        return NULL;
    /* Moving the pages themselves avoids holding two copies. */
    if (is_large(old_size) && is_large(new_size)) {
        if (mremap(block, whole_pages(old_size), whole_pages(new_size),
                   MREMAP_MAYMOVE | MREMAP_FIXED, moved) != MAP_FAILED)
            return moved;
        block_free(moved, new_size);
        return NULL;
    }
    memcpy(moved, block, MIN(old_size, new_size));
    block_free(block, old_size);
    return moved;
}

void block_free(void *block, size_t size)
{
    if (is_large(size))
        munmap(block, whole_pages(size));
    else
        g_free(block);
}
