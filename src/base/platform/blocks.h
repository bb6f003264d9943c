/* The allocator under budgets. Large blocks come straight from the system, on huge pages where it
 * has them: a table probed at random is otherwise bound by page faults and TLB misses. They also
 * go straight back, so that compaction shrinks the process. */
#pragma once

#include <stddef.h>

/* Zeroed. These return NULL on failure. */
void *block_alloc(size_t size);
void *block_resize(void *block, size_t old_size, size_t new_size);

void block_free(void *block, size_t size);
