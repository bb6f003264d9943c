#include "base/deep-thread.h"

#define STACK_SIZE ((size_t)256 << 20)

bool deep_thread_start(pthread_t *thread, void *(*run)(void *), void *data)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    bool started = pthread_create(thread, &attributes, run, data) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void *deep_thread_call(void *(*run)(void *), void *data)
{
    pthread_t thread;
    if (!deep_thread_start(&thread, run, data))
        return run(data);
    void *result = NULL;
    pthread_join(thread, &result);
    return result;
}
