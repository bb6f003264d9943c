#include "explain/explain.h"

#include "explain/topics.h"

/* A longer derivation keeps its first and last steps, and has a summary for each run between. */
enum { MOST_UNSUMMARISED = 30, STEPS_IN_A_PART = 20 };

static const struct {
    void (*explain)(Script *script);
    bool (*applies)(Script *script);
    const char *requirement;
} methods[WHY_COUNT] = {
    [WHY_CANONICAL_FORM] = {explain_canonical_form, NULL, NULL},
    [WHY_COMPARISON] = {explain_comparison, NULL, NULL},
    [WHY_STOPS] = {explain_stops, NULL, NULL},
    [WHY_THERMOGRAPH] = {explain_thermograph, NULL, NULL},
    [WHY_WHICH_PART] = {explain_which_part, has_hot_parts,
                        N_("Choosing a part needs a sum of 2 to 16 parts, one of them hot")},
    [WHY_UPS] = {explain_ups, has_all_small_parts,
                 N_("Counting ups needs at most 16 parts, all-small and not all nimbers")},
    [WHY_COPIES] = {explain_copies, is_hot_game, N_("Many copies are shown only of a hot game")},
    [WHY_NIM] = {explain_nim, has_nim_heaps,
                 N_("Binary columns need Nim, or an impartial game of several parts")},
    [WHY_MEX] = {explain_mex, is_impartial_game, N_("The mex rule needs an impartial game")},
    [WHY_STALK] = {explain_stalk, is_numeral_stalk,
                   N_("A numeral is read from one Hackenbush stalk of blue and red edges")},
    [WHY_COLON] = {explain_colon, is_hackenbush_tree,
                   N_("The colon principle needs one Hackenbush picture, with no cycle")},
    [WHY_FUSION] = {explain_fusion, is_green_with_cycles,
                    N_("Fusion needs one green Hackenbush picture, with a cycle")},
};

static bool applies(Script *script, WhyTopic topic)
{
    return !methods[topic].applies || methods[topic].applies(script);
}

static unsigned topics_of(Script *script)
{
    unsigned topics = 0;
    for (WhyTopic topic = 0; topic < WHY_COUNT; topic++)
        topics |= applies(script, topic) ? WHY_BIT(topic) : 0;
    return topics;
}

unsigned explain_topics(Solver *solver, const Sum *subject)
{
    g_autoptr(Inquiry) inquiry = inquiry_new(WHY_CANONICAL_FORM, subject);
    g_auto(Script) script;
    script_init(&script, solver, inquiry);
    return topics_of(&script);
}

static void link_shortcuts(Script *script)
{
    for (WhyTopic topic = WHY_NIM; topic < WHY_COUNT; topic++)
        if (applies(script, topic))
            script_link(script, LINK_TOPIC, phrase_text(script, why_topic_title(topic)),
                        script_inquiry(script, topic, script->subject));
}

/* Parts */

typedef struct {
    unsigned first, end;
} StepRun;

static unsigned count_parts(const GPtrArray *steps)
{
    return steps->len <= MOST_UNSUMMARISED ? 0 : (steps->len - 3) / STEPS_IN_A_PART + 1;
}

static StepRun run_of_part(const GPtrArray *steps, unsigned part)
{
    unsigned first = 1 + (part - 1) * STEPS_IN_A_PART;
    return (StepRun){first, MIN(first + STEPS_IN_A_PART, steps->len - 1)};
}

static const Wording *summary_of(Script *script, const GPtrArray *steps, unsigned part)
{
    StepRun run = run_of_part(steps, part);
    int counts[STEP_RESULT + 1] = {0};
    for (unsigned i = run.first; i < run.end; i++)
        counts[((const WorkingStep *)steps->pdata[i])->kind]++;
    const char *pattern =
        counts[STEP_DOMINATED] + counts[STEP_REVERSIBLE] > 0
            ? _("Part {1}, steps {2} to {3} of the full working: dominated options go in {4} of "
                "them, and reversible ones in {5}.")
            : _("Part {1}, steps {2} to {3} of the full working, carries on in the same way.");
    return phrase(script, pattern, phrase_count(script, part), phrase_count(script, run.first + 1),
                  phrase_count(script, run.end), phrase_count(script, counts[STEP_DOMINATED]),
                  phrase_count(script, counts[STEP_REVERSIBLE]));
}

/* A summary has the picture and the claims that its run ends with. */
static void summarise_part(Script *script, GPtrArray *steps, unsigned part)
{
    WorkingStep *last = steps->pdata[run_of_part(steps, part).end - 1];
    script_step(script, STEP_SUMMARY, PICTURE_CARDS, summary_of(script, steps, part));
    WorkingStep empty = *script->step;
    script->step->picture = last->picture;
    script->step->claims = last->claims;
    last->picture = empty.picture;
    last->claims = empty.claims;

    Inquiry *inquiry = inquiry_copy(script->inquiry);
    inquiry->part = part;
    script_link(script, LINK_PART, phrase_text(script, _("Open these steps")), inquiry);
}

/* Leaves the script with the steps that were asked for. Returns the index of the first. */
static unsigned select_steps(Script *script, unsigned part_count)
{
    g_autoptr(GPtrArray) steps = script->steps;
    script->steps = g_ptr_array_new_with_free_func((GDestroyNotify)working_step_free);
    if (script->inquiry->part > 0) {
        StepRun run = run_of_part(steps, script->inquiry->part);
        for (unsigned i = run.first; i < run.end; i++)
            g_ptr_array_add(script->steps, g_steal_pointer(&steps->pdata[i]));
        return run.first;
    }
    g_ptr_array_add(script->steps, g_steal_pointer(&steps->pdata[0]));
    for (unsigned part = 1; part <= part_count; part++)
        summarise_part(script, steps, part);
    g_ptr_array_add(script->steps, g_steal_pointer(&steps->pdata[steps->len - 1]));
    return 0;
}

static void write_steps(Script *script)
{
    const Inquiry *inquiry = script->inquiry;
    if (!applies(script, inquiry->topic)) {
        error_at(&script->error, UPSTAR_ERROR_INPUT, 0, "%s",
                 _(methods[inquiry->topic].requirement));
        return;
    }
    methods[inquiry->topic].explain(script);
    if (script->error || budget_halted(script->budget))
        return;
    if (inquiry->topic == WHY_CANONICAL_FORM && script->step->kind != STEP_CHOOSE)
        link_shortcuts(script);
    if (inquiry->part > count_parts(script->steps))
        error_at(&script->error, UPSTAR_ERROR_INPUT, 0, _("This derivation has no part %u"),
                 inquiry->part);
}

Derivation *explain(Solver *solver, const Inquiry *inquiry, GError **error)
{
    g_auto(Script) script;
    script_init(&script, solver, inquiry);
    write_steps(&script);
    const Wording *title =
        phrase(&script, _("{1}: $G$ = {2}"), phrase_text(&script, why_topic_title(inquiry->topic)),
               phrase_sum(&script, inquiry->subject));
    if (!budget_conclude(script.budget, &script.error, error))
        return NULL;

    unsigned part_count = count_parts(script.steps);
    unsigned first = part_count > 0 ? select_steps(&script, part_count) : 0;
    Derivation *derivation = derivation_new(&script, title);
    derivation->first_number = first + 1;
    derivation->part_count = part_count;
    return derivation;
}
