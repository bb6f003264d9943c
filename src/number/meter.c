#include "number/meter.h"

#include <gmp.h>

/* Each operation allocates in proportion to its operands, so that is the measure of its work. The
 * ticks of its caller cover a small one. */
enum { BYTES_A_TICK = 64, FEWEST_BYTES = 256 };

static _Thread_local Budget *payer;

static struct {
    void *(*allocate)(size_t size);
    void *(*resize)(void *block, size_t old_size, size_t new_size);
    void (*release)(void *block, size_t size);
} wrapped;

static void count(size_t old_size, size_t new_size)
{
    if (payer == NULL)
        return;
    budget_count_numbers(payer, old_size, new_size);
    if (new_size >= FEWEST_BYTES)
        budget_spend(payer, (int32_t)MIN(new_size / BYTES_A_TICK, INT32_MAX / 2));
}

static void *allocate(size_t size)
{
    count(0, size);
    return wrapped.allocate(size);
}

static void *resize(void *block, size_t old_size, size_t new_size)
{
    count(old_size, new_size);
    return wrapped.resize(block, old_size, new_size);
}

static void release(void *block, size_t size)
{
    count(size, 0);
    wrapped.release(block, size);
}

/* Before any thread can be inside GMP. */
__attribute__((constructor)) static void wrap_allocator(void)
{
    mp_get_memory_functions(&wrapped.allocate, &wrapped.resize, &wrapped.release);
    mp_set_memory_functions(allocate, resize, release);
}

void meter_charge_to(Budget *budget)
{
    payer = budget;
}

Budget *meter_budget(void)
{
    return payer;
}
