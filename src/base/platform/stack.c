#define _GNU_SOURCE
#include "base/platform/stack.h"

#include <glib.h>
#include <pthread.h>
#include <sys/mman.h>

#define MARGIN ((size_t)512 << 10)

/* A multiple of every size of page, and more than the frames of a system call take. */
#define GRAIN ((uintptr_t)64 << 10)

uintptr_t stack_bottom(void)
{
    static _Thread_local uintptr_t bottom;
    pthread_attr_t attributes;
    if (bottom == 0 && pthread_getattr_np(pthread_self(), &attributes) == 0) {
        void *lowest;
        size_t size;
        pthread_attr_getstack(&attributes, &lowest, &size);
        pthread_attr_destroy(&attributes);
        bottom = (uintptr_t)lowest + MIN(MARGIN, size / 2);
    }
    return bottom;
}

void stack_release(uintptr_t deepest)
{
    uintptr_t bottom = stack_bottom();
    uintptr_t low = (MAX(deepest, bottom) + GRAIN - 1) & ~(GRAIN - 1);
    uintptr_t high = (STACK_HERE - GRAIN) & ~(GRAIN - 1);
    if (bottom != 0 && low < high)
        madvise((void *)low, high - low, MADV_DONTNEED);
}
