#include "engine/jobs/day-chart.h"

#include "notation/write.h"

#define LABEL_CHARACTERS 100

/* The members of a subset, given by its bits, which are also appended to the text. */
static Options take_subset(Store *store, const GArray *values, unsigned subset, Value *room,
                           GString *text)
{
    size_t count = 0;
    for (guint i = 0; i < values->len; i++) {
        if (!(subset >> i & 1))
            continue;
        room[count] = g_array_index(values, Value, i);
        g_autofree char *label = notation_write_folded(store, room[count], LABEL_CHARACTERS, NULL);
        g_string_append_printf(text, count++ > 0 ? ", %s" : "%s", label);
    }
    return (Options){room, count};
}

/* Every choice of two sets of options from the day before. */
static void list_forms(Store *store, DayChart *chart, const GArray *values, const GArray *earlier)
{
    chart->forms = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (DayNode node = 0; node < values->len; node++)
        g_ptr_array_add(chart->forms, g_ptr_array_new_with_free_func(g_free));

    g_autofree Value *room = g_new(Value, 2 * earlier->len + 1);
    unsigned subsets = 1U << earlier->len;
    chart->form_count = (size_t)subsets * subsets;
    for (unsigned choice = 0; choice < chart->form_count; choice++) {
        g_autoptr(GString) text = g_string_new("{");
        Options left = take_subset(store, earlier, choice / subsets, room, text);
        g_string_append(text, " | ");
        Options right = take_subset(store, earlier, choice % subsets, room + left.count, text);
        g_string_append(text, "}");

        Value g = value_from_options(store, left, right);
        for (DayNode node = 0; node < values->len; node++)
            if (g_array_index(values, Value, node) == g)
                g_ptr_array_add(chart->forms->pdata[node], g_strdup(text->str));
    }
}

static GArray *values_before(Store *store, int day)
{
    GArray *values = NULL;
    g_autoptr(Day) before = day > 0 ? day_new(store, day - 1, &values, NULL) : NULL;
    return before ? values : g_array_new(FALSE, FALSE, sizeof(Value));
}

DayChart *day_chart_new(Store *store, int day, GError **error)
{
    g_autoptr(GArray) values = NULL;
    Day *order = day_new(store, day, &values, error);
    if (!order)
        return NULL;

    g_autoptr(DayChart) chart = g_atomic_rc_box_new0(DayChart);
    chart->day = order;
    chart->layout = day_layout_new(order);
    chart->labels = g_ptr_array_new_with_free_func(g_free);
    chart->sums = g_ptr_array_new_with_free_func((GDestroyNotify)sum_unref);
    for (DayNode node = 0; node < values->len; node++) {
        Value g = g_array_index(values, Value, node);
        g_ptr_array_add(chart->labels, notation_write_folded(store, g, LABEL_CHARACTERS, NULL));
        g_ptr_array_add(chart->sums, sum_of_value(store, g));
    }
    if (day <= CHART_LAST_DAY_WITH_FORMS) {
        g_autoptr(GArray) earlier = values_before(store, day);
        list_forms(store, chart, values, earlier);
    }
    return budget_check(store_budget(store), error) ? g_steal_pointer(&chart) : NULL;
}

DayChart *day_chart_ref(const DayChart *chart)
{
    return g_atomic_rc_box_acquire((DayChart *)chart);
}

static void day_chart_clear(void *data)
{
    DayChart *chart = data;
    day_unref(chart->day);
    day_layout_free(chart->layout);
    g_ptr_array_unref(chart->labels);
    g_ptr_array_unref(chart->sums);
    g_clear_pointer(&chart->forms, g_ptr_array_unref);
}

void day_chart_unref(DayChart *chart)
{
    g_atomic_rc_box_release_full(chart, day_chart_clear);
}

const char *day_chart_label(const DayChart *chart, DayNode node)
{
    return chart->labels->pdata[node];
}

static bool run(Job *job, void *request, GError **error)
{
    const int *day = request;
    if (!day_check_number(*day, error))
        return false;
    DayChart *chart = day_chart_new(job_store(job), *day, NULL);
    if (chart)
        job_post(job, chart);
    return chart != NULL;
}

void day_chart_request(Channel *channel, int day, double seconds)
{
    static const JobKind kind = {run, g_free, (GDestroyNotify)day_chart_unref};
    channel_submit(channel, &kind, g_memdup2(&day, sizeof day), seconds);
}
