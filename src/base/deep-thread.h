/* Threads with a stack deep enough for the recursions of game theory. Under a cap on addresses the
 * stack is smaller, and a budget refuses what would overflow it. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

/* The size of stack for each of this many threads, which are about to start. */
size_t deep_thread_stack(int threads);

/* Starts a joinable thread. Returns false if the system refuses. */
bool deep_thread_start(pthread_t *thread, size_t stack, void *(*run)(void *), void *data);

/* Calls `run` on such a thread and waits for it; failing that, on this thread. */
void *deep_thread_call(void *(*run)(void *), void *data);
