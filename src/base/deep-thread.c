#include "base/deep-thread.h"

#include "base/budget.h"
#include "base/platform/memory-cap.h"

#define LEAST_STACK (2 * MEBIBYTE)
#define MOST_STACK (256 * MEBIBYTE)

/* Together they take an eighth of the free addresses at most. */
size_t deep_thread_stack(int threads)
{
    size_t share = memory_free_addresses() / 8 / MAX(threads, 1);
    return CLAMP(share - share % MEBIBYTE, LEAST_STACK, MOST_STACK);
}

bool deep_thread_start(pthread_t *thread, size_t stack, void *(*run)(void *), void *data)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack);
    bool started = pthread_create(thread, &attributes, run, data) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void *deep_thread_call(void *(*run)(void *), void *data)
{
    pthread_t thread;
    size_t stack = deep_thread_stack(1);
    if (!deep_thread_start(&thread, stack, run, data))
        return run(data);
    void *result = NULL;
    pthread_join(thread, &result);
    return result;
}
