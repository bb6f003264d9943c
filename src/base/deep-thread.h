/* Threads with a stack deep enough for the recursions of game theory. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* Starts a joinable thread. Returns false if the system refuses. */
bool deep_thread_start(pthread_t *thread, void *(*run)(void *), void *data);

/* Calls `run` on such a thread and waits for it; failing that, on this thread. */
void *deep_thread_call(void *(*run)(void *), void *data);
