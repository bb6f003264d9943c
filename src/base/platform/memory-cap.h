/* How much memory the system will let the program have. A control group caps the memory in use. A
 * ulimit caps addresses, and so counts libraries, and stacks that are reserved but never used. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Half of the machine's memory, or of what a cap leaves. The other half is for what no budget
 * counts. */
size_t memory_usual_limit(void);

/* The limit, lowered to half of what any cap leaves. */
size_t memory_within_cap(size_t limit);

/* A budget's limit, in which 0 is none, lowered only as far as a ulimit demands: past that an
 * allocation would fail, and neither GMP nor GLib survives it. */
size_t memory_within_addresses(size_t limit);

/* The addresses that a ulimit leaves free now, or SIZE_MAX if there is none. */
size_t memory_free_addresses(void);

/* Keeps malloc from reserving, for each thread, addresses that a ulimit cannot spare. It changes
 * the whole process, so it is for main() to call, before any thread starts. */
void memory_fit_allocator(void);

/* The least cap of this process's control groups, of either version, or UINT64_MAX. `root` is the
 * folder that holds proc and sys. */
uint64_t memory_group_cap(const char *root);
