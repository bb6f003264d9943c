/* [item for name in list if test …] */

#include "base/i18n.h"
#include "lang/evaluate.h"
#include "lang/list.h"

typedef struct {
    Evaluation *evaluation;
    const SyntaxNode *item;
    Datum *list;
} Comprehension;

static bool run_clauses(const Comprehension *comprehension, const SyntaxNode *clause);

/* Binds `name` and those after it to the items from `index` on, and then runs the clauses. */
static bool unpack(const Comprehension *comprehension, const SyntaxNode *name, const ListBox *items,
                   size_t index, const SyntaxNode *clauses)
{
    if (name == NULL)
        return run_clauses(comprehension, clauses);
    Evaluation *evaluation = comprehension->evaluation;
    g_auto(Datum) item = list_item(&evaluation->runtime, items, index);
    Local local = {name->text, item, evaluation->locals};
    evaluation->locals = &local;
    bool done = budget_tick(evaluation->runtime.budget) &&
                unpack(comprehension, name->next, items, index + 1, clauses);
    evaluation->locals = local.outer;
    return done;
}

bool evaluation_can_unpack(const Evaluation *evaluation, const SyntaxNode *pattern, Datum item)
{
    if (item.kind == DATUM_LIST && item.list->count == (size_t)pattern->count)
        return true;
    runtime_fail(&evaluation->runtime,
                 ngettext("Each item should be a list of %d item",
                          "Each item should be a list of %d items", pattern->count),
                 pattern->count);
    return evaluation_blame(evaluation, pattern->column);
}

static bool run_with_item(const Comprehension *comprehension, const SyntaxNode *loop, Datum item)
{
    Evaluation *evaluation = comprehension->evaluation;
    const SyntaxNode *pattern = loop->first;
    if (pattern->kind == NODE_NAME) {
        Local local = {pattern->text, item, evaluation->locals};
        evaluation->locals = &local;
        bool done = run_clauses(comprehension, loop->next);
        evaluation->locals = local.outer;
        return done;
    }
    return evaluation_can_unpack(evaluation, pattern, item) &&
           unpack(comprehension, pattern->first, item.list, 0, loop->next);
}

static bool run_loop(const Comprehension *comprehension, const SyntaxNode *loop)
{
    Evaluation *evaluation = comprehension->evaluation;
    const Runtime *runtime = &evaluation->runtime;
    g_auto(Datum) source = {0};
    if (!evaluate_recording(evaluation, loop->last, true, &source) ||
        !datum_require(runtime, source, DATUM_LIST))
        return evaluation_blame(evaluation, loop->last->column);
    for (size_t i = 0; i < source.list->count; i++) {
        g_auto(Datum) item = list_item(runtime, source.list, i);
        if (!budget_tick(runtime->budget) || !run_with_item(comprehension, loop, item))
            return false;
    }
    return true;
}

static bool run_clauses(const Comprehension *comprehension, const SyntaxNode *clause)
{
    Evaluation *evaluation = comprehension->evaluation;
    for (; clause != NULL; clause = clause->next) {
        if (clause->kind == NODE_FOR)
            return run_loop(comprehension, clause);
        bool passes;
        if (!evaluate_test(evaluation, clause, &passes))
            return false;
        if (!passes)
            return true;
    }
    Datum item;
    return evaluate(evaluation, comprehension->item, &item) &&
           list_append(&evaluation->runtime, comprehension->list, item);
}

bool evaluate_comprehension(Evaluation *evaluation, const SyntaxNode *node, Datum *result)
{
    *result = list_new(&evaluation->runtime, 0);
    return run_clauses(&(Comprehension){evaluation, node->first, result}, node->first->next);
}
