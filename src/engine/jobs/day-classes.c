#include "engine/jobs/day-classes.h"

#include "base/i18n.h"
#include "lang/interpreter.h"
#include "value/small.h"
#include "value/sorting.h"
#include "value/temperature.h"
#include "value/thermograph.h"

#define NAME_CHARACTERS 60

typedef struct {
    int day;
    Measure measure;
} Request;

void day_classes_free(DayClasses *classes)
{
    g_ptr_array_unref(classes->names);
    g_free(classes->classes);
    g_free(classes);
}

static void classify_by_outcome(Store *store, const DayCache *day_cache, const Day *day,
                                DayClasses *report)
{
    static const char *const names[] = {
        [OUTCOME_P] = N_("Second player wins"),
        [OUTCOME_L] = N_("Blue wins"),
        [OUTCOME_R] = N_("Red wins"),
        [OUTCOME_N] = N_("First player wins"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_ptr_array_add(report->names, g_strdup(_(names[i])));
    for (DayNode node = 0; node < day_size(day); node++)
        report->classes[node] = (int)value_outcome(store, day_cache_value(day_cache, day, node));
}

static bool take_measure(Store *store, Measure measure, Value g, Value *result)
{
    switch (measure) {
    case MEASURE_TEMPERATURE:
        *result = value_from_number(store, value_temperature(store, g));
        return true;
    case MEASURE_BIRTHDAY:
        *result = value_from_number(store, value_birthday(store, g));
        return true;
    case MEASURE_MEAN:
        *result = value_from_number(store, value_mean(store, g));
        return true;
    case MEASURE_ATOMIC_WEIGHT:
        return value_atomic_weight(store, g, result, NULL);
    default:
        *result = value_rcf(store, g);
        return true;
    }
}

static int index_of(const GArray *values, Value g)
{
    for (guint i = 0; i < values->len; i++)
        if (g_array_index(values, Value, i) == g)
            return (int)i;
    return NO_CLASS;
}

static void classify_by_value(Store *store, const DayCache *day_cache, const Day *day,
                              DayClasses *report)
{
    g_autoptr(GArray) distinct = g_array_new(FALSE, FALSE, sizeof(Value));
    Value result;
    for (DayNode node = 0; node < day_size(day); node++)
        if (take_measure(store, report->measure, day_cache_value(day_cache, day, node), &result) &&
            index_of(distinct, result) == NO_CLASS)
            g_array_append_val(distinct, result);
    values_sort(store, (Value *)distinct->data, distinct->len);

    for (guint i = 0; i < distinct->len; i++) {
        Value g = g_array_index(distinct, Value, i);
        g_ptr_array_add(report->names, notation_write_folded(store, g, NAME_CHARACTERS, NULL));
    }
    for (DayNode node = 0; node < day_size(day); node++) {
        bool has =
            take_measure(store, report->measure, day_cache_value(day_cache, day, node), &result);
        report->classes[node] = has ? index_of(distinct, result) : NO_CLASS;
    }
}

DayClasses *day_classes_new(Store *store, DayCache *day_cache, int number, Measure measure)
{
    const Day *day = day_cache_get(day_cache, number, NULL);
    if (!day)
        return NULL;

    g_autoptr(DayClasses) classes = g_new(DayClasses, 1);
    *classes = (DayClasses){
        .measure = measure,
        .names = g_ptr_array_new_with_free_func(g_free),
        .classes = g_new(int, day_size(day)),
    };
    if (measure == MEASURE_OUTCOME)
        classify_by_outcome(store, day_cache, day, classes);
    else
        classify_by_value(store, day_cache, day, classes);
    return store_halted(store) ? NULL : g_steal_pointer(&classes);
}

static bool run(Job *job, void *data, GError **error)
{
    const Request *request = data;
    if (!day_check_number(request->day, error))
        return false;
    DayClasses *report =
        day_classes_new(job_store(job), interpreter_day_cache(job_interpreter(job)), request->day,
                        request->measure);
    if (report)
        job_post(job, report);
    return report != NULL;
}

void day_classes_request(Channel *channel, int day, Measure measure, double seconds)
{
    static const JobKind kind = {run, g_free, (GDestroyNotify)day_classes_free};
    Request request = {day, measure};
    channel_submit(channel, &kind, g_memdup2(&request, sizeof request), seconds);
}
