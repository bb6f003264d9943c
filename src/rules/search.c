#include "rules/search.h"

#define FIRST_CAPACITY 1024

Sink sink_make(Store *store)
{
    return (Sink){.store = store};
}

void sink_clear(Sink *sink)
{
    budget_free(store_budget(sink->store), sink->words, sink->capacity * sizeof(uint64_t));
    sink->words = NULL;
    sink->length = sink->capacity = 0;
}

bool sink_grow(Sink *sink, size_t words)
{
    if (sink->length + words <= sink->capacity)
        return true;
    size_t capacity = MAX(sink->length + words, MAX(FIRST_CAPACITY, 2 * sink->capacity));
    uint64_t *grown = budget_resize(store_budget(sink->store), sink->words,
                                    sink->capacity * sizeof(uint64_t), capacity * sizeof(uint64_t));
    if (!grown)
        return false;
    sink->words = grown;
    sink->capacity = capacity;
    return true;
}
