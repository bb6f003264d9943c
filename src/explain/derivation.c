#include "explain/working.h"

WhyRequest *why_request_new(WhyTopic topic, const Sum *subject)
{
    return why_request_copy(&(WhyRequest){.topic = topic, .subject = (Sum *)subject});
}

WhyRequest *why_request_copy(const WhyRequest *request)
{
    WhyRequest *copy = g_memdup2(request, sizeof *request);
    sum_ref(copy->subject);
    if (copy->other)
        sum_ref(copy->other);
    return copy;
}

void why_request_free(WhyRequest *request)
{
    if (!request)
        return;
    sum_unref(request->subject);
    sum_unref(request->other);
    g_free(request);
}

void wording_clear(Wording *wording)
{
    for (int notation = 0; notation < NOTATION_KINDS; notation++)
        g_free(wording->in[notation]);
}

Wording wording_copy(const Wording *wording)
{
    Wording copy;
    for (int notation = 0; notation < NOTATION_KINDS; notation++)
        copy.in[notation] = g_strdup(wording->in[notation]);
    return copy;
}

void working_step_free(WorkingStep *step)
{
    if (!step)
        return;
    wording_clear(&step->sentence);
    picture_free(step->picture);
    g_array_unref(step->claims);
    g_array_unref(step->links);
    g_array_unref(step->table);
    g_free(step);
}

Derivation *derivation_new(Working *work, const Wording *title)
{
    Derivation *derivation = g_new0(Derivation, 1);
    derivation->request = why_request_copy(work->request);
    derivation->title = wording_copy(title);
    derivation->steps = g_steal_pointer(&work->steps);
    derivation->first_number = 1;
    derivation->result = g_steal_pointer(&work->result);
    return derivation;
}

void derivation_free(Derivation *derivation)
{
    if (!derivation)
        return;
    why_request_free(derivation->request);
    wording_clear(&derivation->title);
    g_ptr_array_unref(derivation->steps);
    form_unref(derivation->result);
    g_free(derivation);
}

const char *step_kind_key(WorkingStepKind kind)
{
    static const char *const keys[] = {
        [STEP_START] = "start",           [STEP_DOMINATED] = "dominated",
        [STEP_REVERSIBLE] = "reversible", [STEP_GIFT_HORSE] = "gift-horse",
        [STEP_SIMPLICITY] = "simplicity", [STEP_CHOOSE] = "choose",
        [STEP_REASON] = "reason",         [STEP_PLAY] = "move",
        [STEP_SUMMARY] = "summary",       [STEP_RESULT] = "result",
    };
    return keys[kind];
}

/* As text */

static const char *cell_at(const WorkingStep *step, unsigned index, Notation notation)
{
    return g_array_index(step->table, Wording, index).in[notation];
}

static long column_width(const WorkingStep *step, unsigned column, Notation notation)
{
    long width = 0;
    for (unsigned i = column; i < step->table->len; i += step->table_columns)
        width = MAX(width, g_utf8_strlen(cell_at(step, i, notation), -1));
    return width;
}

static void write_plain_table(GString *text, const WorkingStep *step, Notation notation)
{
    for (unsigned i = 0; i < step->table->len; i++) {
        unsigned column = i % step->table_columns;
        const char *cell = cell_at(step, i, notation);
        g_string_append_printf(text, "%s%s", column == 0 ? "      " : "   ", cell);
        if (column + 1 == step->table_columns)
            g_string_append_c(text, '\n');
        else
            g_string_append_printf(
                text, "%*s", (int)(column_width(step, column, notation) - g_utf8_strlen(cell, -1)),
                "");
    }
}

static void write_latex_table(GString *text, const WorkingStep *step)
{
    if (step->table->len == 0)
        return;
    g_string_append_printf(text, "\\begin{center}\n\\begin{tabular}{*{%u}{l}}\n",
                           step->table_columns);
    for (unsigned i = 0; i < step->table->len; i++) {
        g_string_append(text, cell_at(step, i, NOTATION_LATEX));
        g_string_append(text, (i + 1) % step->table_columns == 0 ? " \\\\\n" : " & ");
        if (i + 1 == step->table_columns)
            g_string_append(text, "\\hline\n");
    }
    g_string_append(text, "\\end{tabular}\n\\end{center}\n");
}

static void write_choices(GString *text, const WorkingStep *step)
{
    for (unsigned i = 0, number = 1; i < step->links->len; i++) {
        const StepLink *link = &g_array_index(step->links, StepLink, i);
        if (link->kind == LINK_CHOICE)
            g_string_append_printf(text, "      (%u) %s\n", number++, link->label);
    }
}

char *derivation_write(const Derivation *derivation, Notation notation)
{
    bool latex = notation == NOTATION_LATEX;
    GString *text = g_string_new(NULL);
    g_string_printf(text, latex ? "\\paragraph{%s}\n\\begin{enumerate}\n" : "%s\n",
                    derivation->title.in[notation]);
    for (unsigned i = 0; i < derivation->steps->len; i++) {
        const WorkingStep *step = derivation_step(derivation, i);
        g_string_append_printf(text, latex ? "\\item[%u.] %s\n" : "%2u. %s\n",
                               derivation->first_number + i, step->sentence.in[notation]);
        if (latex) {
            write_latex_table(text, step);
        } else {
            write_plain_table(text, step, notation);
            write_choices(text, step);
        }
    }
    g_string_append(text, latex ? "\\end{enumerate}\n" : "");
    return g_string_free(text, false);
}
