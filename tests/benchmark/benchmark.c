/* Usage: upstar-benchmark [--growth] [PATTERN…], or --list for the names of the cases.
 * Prints time, peak memory, nodes and a digest of each answer.
 * A refactoring keeps the nodes and the digests; an optimisation keeps the digests. */
#include "benchmark.h"

#include "../support/run-line.h"
#include "base/deep-thread.h"

#include <inttypes.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static const Case *const groups[] = {
    expression_cases, latency_cases, lattice_cases,   lesson_cases,
    scale_cases,      sweep_cases,   worksheet_cases,
};

void trial_evaluate(Trial *trial, const char *line)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text =
        interpreter_run(trial->evaluator.interpreter, line, NOTATION_ASCII, NULL, &error);
    g_assert_no_error(error);
    g_string_append(trial->answer, text);
}

Sum *trial_read_sum(Trial *trial, const char *line)
{
    g_autoptr(GError) error = NULL;
    Sum *sum = interpreter_read_sum(trial->evaluator.interpreter, line, NULL, &error);
    g_assert_no_error(error);
    return sum;
}

void trial_lap(Trial *trial, gint64 start)
{
    double seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    trial->seconds = MAX(trial->seconds, seconds);
}

void trial_abandon(void)
{
    _exit(EXIT_FAILURE);
}

void trial_limit_cpu(int seconds)
{
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

static char *digest_of(const Trial *trial)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)trial->answer->str, -1);
    if (trial->written != NULL) {
        guchar block[BUFSIZ];
        rewind(trial->written);
        for (size_t size; (size = fread(block, 1, sizeof block, trial->written)) > 0;)
            g_checksum_update(checksum, block, (gssize)size);
    }
    return g_strdup(g_checksum_get_string(checksum));
}

static void *measure(void *data)
{
    const Case *chosen = data;
    Trial trial = {.answer = g_string_new(NULL)};
    evaluator_init(&trial.evaluator, 2048 * MEBIBYTE);
    evaluator_start(&trial.evaluator, 0);
    chosen->run(&trial, chosen->argument);

    if (trial.answer->len == 0 && (trial.written == NULL || ftell(trial.written) == 0))
        g_error("%s has no answer to digest", chosen->name);

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bool own_time = trial.seconds > 0;
    double seconds =
        own_time ? trial.seconds : seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    g_autofree char *digest = digest_of(&trial);
    g_print("%-28s %10.1f %-5s %5ld %11" PRIu64 "  %.8s\n", chosen->name, 1000 * seconds,
            own_time ? "worst" : "CPU", usage.ru_maxrss / 1024,
            solver_nodes(trial.evaluator.solver), digest);
    _exit(EXIT_SUCCESS);
}

bool case_measure(const Case *chosen)
{
    pid_t child = fork();
    if (child == 0)
        deep_thread_call(measure, (void *)chosen);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child ||
        (WIFSIGNALED(status) && WTERMSIG(status) != SIGPROF))
        g_error("%s crashed, or could not start", chosen->name);
    return status == 0;
}

bool name_is_chosen(const char *name, char **patterns)
{
    for (char **pattern = patterns; *pattern != NULL; pattern++) {
        if (g_pattern_match_simple(*pattern, name))
            return true;
    }
    return *patterns == NULL;
}

static void list_cases(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
        for (const Case *each = groups[i]; each->name != NULL; each++)
            g_print("%s\n", each->name);
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    int failures = 0;
    if (g_strcmp0(argv[1], "--list") == 0) {
        list_cases();
        return EXIT_SUCCESS;
    }
    if (g_strcmp0(argv[1], "--playouts") == 0) {
        measure_opponent(argv + 2, OPPONENT_BEGINNER);
        return EXIT_SUCCESS;
    }
    guint64 level;
    if (g_strcmp0(argv[1], "--levels") == 0 && argv[2] != NULL &&
        g_ascii_string_to_unsigned(argv[2], 10, OPPONENT_LEARNER, OPPONENT_PERFECT, &level, NULL)) {
        measure_opponent(argv + 3, (Opponent)level);
        return EXIT_SUCCESS;
    }
    g_print("%-28s %10s %-5s %5s %11s  %s\n", "case", "ms", "", "MiB", "nodes", "digest");
    if (g_strcmp0(argv[1], "--growth") == 0) {
        measure_growth(argv + 2);
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        for (const Case *each = groups[i]; each->name != NULL; each++) {
            if (name_is_chosen(each->name, argv + 1) && !case_measure(each)) {
                g_printerr("%s failed\n", each->name);
                failures++;
            }
        }
    }
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
