/* Preloaded into the program, it watches the interface thread. Whenever a figure reaches a new
 * height, it appends "NAME FIGURE" to the file that UPSTAR_STALL_LOG names. */
#include <dlfcn.h>
#include <gmp.h>
#include <pango/pango.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

typedef enum { MICROSECONDS, BYTES_LAID_OUT, DIGITS_CONVERTED, MEASURE_COUNT } Measure;

static _Thread_local FILE *log_file; /* so NULL on every other thread */
static size_t greatest[MEASURE_COUNT];

static void note(Measure measure, size_t figure)
{
    static const char *const names[] = {"microseconds", "bytes_laid_out", "digits_converted"};
    if (!log_file || figure <= greatest[measure])
        return;
    greatest[measure] = figure;
    fprintf(log_file, "%s %zu\n", names[measure], figure);
    fflush(log_file);
}

static size_t thread_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (size_t)now.tv_sec * G_USEC_PER_SEC + (size_t)now.tv_nsec / 1000;
}

__attribute__((constructor)) static void install(void)
{
    log_file = fopen(g_getenv("UPSTAR_STALL_LOG"), "a");
}

#define REAL(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, G_STRINGIFY(function)))

/* A stall is the CPU time between two polls. Emptying the log begins the count again. */
int g_poll(GPollFD *descriptors, guint count, int timeout)
{
    static size_t woken;
    if (!log_file)
        return REAL(g_poll)(descriptors, count, timeout);
    if (woken > 0)
        note(MICROSECONDS, thread_microseconds() - woken);
    int ready = REAL(g_poll)(descriptors, count, timeout);
    struct stat status;
    if (fstat(fileno(log_file), &status) == 0 && status.st_size == 0)
        memset(greatest, 0, sizeof greatest);
    woken = thread_microseconds();
    return ready;
}

void pango_layout_set_text(PangoLayout *layout, const char *text, int length)
{
    note(BYTES_LAID_OUT, length >= 0 ? (size_t)length : strlen(text));
    REAL(pango_layout_set_text)(layout, text, length);
}

char *mpz_get_str(char *text, int base, mpz_srcptr n)
{
    note(DIGITS_CONVERTED, mpz_sizeinbase(n, 10));
    return REAL(mpz_get_str)(text, base, n);
}

int mpz_set_str(mpz_ptr n, const char *text, int base)
{
    note(DIGITS_CONVERTED, strlen(text));
    return REAL(mpz_set_str)(n, text, base);
}
