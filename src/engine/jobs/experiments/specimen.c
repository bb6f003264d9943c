#include "engine/jobs/experiments/specimen.h"

#include "lang/interpreter.h"

#define LABEL_CHARACTERS 24

static void specimen_free(void *data)
{
    LabelledGame *specimen = data;
    g_clear_pointer(&specimen->sum, sum_unref);
    g_free(specimen->label);
    g_free(specimen->remark);
    g_free(specimen);
}

GPtrArray *labelled_games_new(void)
{
    return g_ptr_array_new_with_free_func(specimen_free);
}

void labelled_games_add(GPtrArray *specimens, LabelledGame specimen)
{
    g_ptr_array_add(specimens, g_memdup2(&specimen, sizeof specimen));
}

char *specimen_label(Store *store, Value g)
{
    return notation_write_folded(store, g, LABEL_CHARACTERS, NULL);
}

bool experiment_read_value(Job *job, const char *text, Value *value, char **note, GError **error)
{
    g_autoptr(Sum) sum =
        interpreter_read_sum(job_interpreter(job), text, *note ? NULL : note, error);
    if (sum == NULL)
        return false;
    *value = solver_sum_value(job_solver(job), sum);
    return !store_halted(job_store(job));
}
