#include "app/why/trail.h"

static void visit_free(void *data)
{
    Visit *visit = data;
    why_request_free(visit->request);
    g_free(visit->other);
    g_free(visit->label);
    g_clear_pointer(&visit->answer, explanation_free);
    g_free(visit);
}

GPtrArray *trail_new(void)
{
    return g_ptr_array_new_with_free_func(visit_free);
}

Visit *trail_push(GPtrArray *trail, const WhyRequest *request, const char *label)
{
    Visit *visit = g_new(Visit, 1);
    *visit = (Visit){.request = why_request_copy(request), .label = g_strdup(label)};
    g_ptr_array_add(trail, visit);
    return visit;
}

Visit *trail_end(const GPtrArray *trail)
{
    return trail->len > 0 ? trail->pdata[trail->len - 1] : NULL;
}

const Derivation *trail_derivation(const GPtrArray *trail)
{
    const Visit *visit = trail_end(trail);
    return visit && visit->answer ? visit->answer->derivation : NULL;
}

const WorkingStep *trail_step(const GPtrArray *trail)
{
    const Derivation *derivation = trail_derivation(trail);
    return derivation ? derivation_step(derivation, trail_end(trail)->step) : NULL;
}

const StepLink *trail_card_link(const GPtrArray *trail, int card)
{
    const WorkingStep *step = trail_step(trail);
    const StepLink *found = NULL;
    for (unsigned i = 0; step && i < step->links->len; i++) {
        const StepLink *link = step_link(step, i);
        if (link->card == card && link->kind == LINK_CHOICE)
            return link;
        if (link->card == card && link->kind == LINK_OPTION)
            found = link;
    }
    return found;
}
