/* The program is at rest when its main loop is about to sleep with no input to read, no timer soon
 * due (a frame is one) and no other thread running. No part of that depends on the machine's load.
 * While only a timer is awaited, the clock is put forward to it. */
#include "probe.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define NANOSECONDS_TO_A_SECOND 1000000000
#define NANOSECONDS_TO_A_MILLISECOND 1000000
#define THREAD_POLL_MILLISECONDS 4

/* A spinner asks for frames without end, and on a busy machine the next is always overdue. So only
 * so many timers and frames are awaited, and so much CPU time of the main thread. */
#define MOST_FRAMES 24
#define EXTRA_TIMER_MILLISECONDS 300
#define MOST_DRAWING_MILLISECONDS 20000

static _Atomic gint64 skipped_nanoseconds;
static gint64 work_start;

static struct {
    void (*reached)(void); /* NULL if rest is not awaited */
    Patience patience;
    int timer_milliseconds, frames;
    gint64 drawing_start;
    bool has_synced; /* with the X server, and nothing has happened since */
} awaited;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
int clock_gettime(clockid_t clock, struct timespec *time)
{
    static int (*_Atomic real)(clockid_t, struct timespec *);
    if (!real)
        real = (__typeof__(&clock_gettime))dlsym(RTLD_NEXT, "clock_gettime");
    int status = real(clock, time);
    if (status == 0 && clock == CLOCK_MONOTONIC) {
        gint64 nanoseconds = time->tv_nsec + skipped_nanoseconds;
        time->tv_sec += nanoseconds / NANOSECONDS_TO_A_SECOND;
        time->tv_nsec = nanoseconds % NANOSECONDS_TO_A_SECOND;
    }
    return status;
}

static gint64 milliseconds_on(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1000 + time.tv_nsec / NANOSECONDS_TO_A_MILLISECOND;
}

static gint64 work_of_other_threads(void)
{
    return milliseconds_on(CLOCK_PROCESS_CPUTIME_ID) - milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
}

static bool another_thread_runs(void)
{
    g_autoptr(GDir) threads = g_dir_open("/proc/self/task", 0, NULL);
    for (const char *id; (id = g_dir_read_name(threads));) {
        g_autofree char *path = g_strdup_printf("/proc/self/task/%s/stat", id);
        g_autofree char *status = NULL;
        if (g_ascii_strtoll(id, NULL, 10) == getpid() ||
            !g_file_get_contents(path, &status, NULL, NULL))
            continue;
        const char *name_end = strrchr(status, ')');
        if (name_end && (name_end[2] == 'R' || name_end[2] == 'D'))
            return true;
    }
    return false;
}

static bool is_due_soon(int timeout)
{
    int horizon = awaited.patience.horizon;
    return timeout >= 0 && timeout <= horizon &&
           awaited.timer_milliseconds < horizon + EXTRA_TIMER_MILLISECONDS;
}

static int poll_for(GPollFD *files, guint count, int timeout, int sleep)
{
    int ready = g_poll(files, count, sleep);
    if (ready != 0 || sleep == timeout)
        awaited.has_synced = false;
    return ready;
}

static int reach_rest(void)
{
    void (*reached)(void) = awaited.reached;
    awaited.reached = NULL;
    reached();
    return 0;
}

/* To return early is harmless: the main loop looks at its sources again, and comes back. */
static int poll_for_rest(GPollFD *files, guint count, int timeout)
{
    if (!awaited.reached)
        return g_poll(files, count, timeout);
    if (awaited.frames >= MOST_FRAMES ||
        milliseconds_on(CLOCK_THREAD_CPUTIME_ID) - awaited.drawing_start >
            MOST_DRAWING_MILLISECONDS)
        return reach_rest();

    /* Threads first: one that has gone to sleep has by then woken the main loop. */
    bool is_working = timeout != 0 && another_thread_runs();
    int ready = poll_for(files, count, timeout, 0);
    if (ready != 0 || timeout == 0)
        return ready;

    if (is_working && work_of_other_threads() - work_start < awaited.patience.thread_work) {
        int sleep = (int)MIN((guint)timeout, THREAD_POLL_MILLISECONDS);
        return poll_for(files, count, timeout, sleep);
    }
    if (is_due_soon(timeout)) {
        awaited.timer_milliseconds += timeout;
        if (is_working) /* its time limit must not be cut short */
            return poll_for(files, count, timeout, timeout);
        skipped_nanoseconds += (gint64)timeout * NANOSECONDS_TO_A_MILLISECOND;
        return 0;
    }
    if (!awaited.has_synced && gdk_display_get_default()) {
        gdk_display_sync(gdk_display_get_default());
        awaited.has_synced = true;
        return 0;
    }
    return reach_rest();
}

void rest_await(Patience patience, void (*reached)(void))
{
    awaited.reached = reached;
    awaited.patience = patience;
    awaited.timer_milliseconds = awaited.frames = 0;
    awaited.drawing_start = milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
    awaited.has_synced = false;
}

void rest_restart_work(void)
{
    work_start = work_of_other_threads();
}

static gboolean count_frame(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                            G_GNUC_UNUSED const GValue *values, G_GNUC_UNUSED void *data)
{
    awaited.frames++;
    return G_SOURCE_CONTINUE;
}

void rest_install(void)
{
    GTypeClass *clock = g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
    g_signal_add_emission_hook(g_signal_lookup("after-paint", G_TYPE_FROM_CLASS(clock)), 0,
                               count_frame, NULL, NULL);
    g_main_context_set_poll_func(NULL, poll_for_rest);
}
