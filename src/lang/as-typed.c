#include "lang/as-typed.h"

#define MOST_TERMS 16

static bool has_option_worth(Store *store, const Form *form, Player player, Value value)
{
    for (size_t i = 0; i < form_option_count(form, player) && !store_halted(store); i++) {
        g_autoptr(Form) option = form_option(form, player, i);
        if (form_value(store, option) == value)
            return true;
    }
    return false;
}

/* Whether it is the canonical form, however it was written. */
static bool is_reduced(Store *store, const Form *form)
{
    if (form_is_canonical(form) || !budget_tick(store_budget(store)))
        return true;
    g_autoptr(Form) canonical = form_from_value(store, form_value(store, form));
    for (Player player = LEFT; player <= RIGHT; player++) {
        if (form_option_count(form, player) != form_option_count(canonical, player))
            return false;
        for (size_t i = 0; i < form_option_count(form, player); i++) {
            g_autoptr(Form) typed = form_option(form, player, i);
            g_autoptr(Form) needed = form_option(canonical, player, i);
            if (!is_reduced(store, typed) ||
                !has_option_worth(store, form, player, form_value(store, needed)))
                return false;
        }
    }
    return true;
}

static bool is_in_braces(const SyntaxNode *node)
{
    while (node->kind == NODE_NEGATE)
        node = node->first;
    return node->kind == NODE_BRACES || node->kind == NODE_SWITCH;
}

static Sum *read_term(Evaluation *evaluation, const SyntaxNode *term, bool keeps_forms)
{
    g_auto(Datum) datum = {0};
    g_autoptr(Sum) sum = NULL;
    evaluation->keeps_forms = keeps_forms;
    if (!evaluate(evaluation, term, &datum) || !datum_to_sum(&evaluation->bench, datum, &sum))
        return NULL;
    if (keeps_forms && sum->count == 1 && sum->parts[0]->ruleset->shape == SHAPE_TREE &&
        is_reduced(evaluation->bench.store, sum->parts[0]->form))
        return read_term(evaluation, term, false);
    return g_steal_pointer(&sum);
}

static Sum *read_terms(Evaluation *evaluation, const SyntaxNode *chain)
{
    bool has_braces = false;
    for (const SyntaxNode *term = chain->first; term != NULL; term = term->next)
        has_braces |= is_in_braces(term);
    if (!has_braces || chain->abutted || chain->count > MOST_TERMS)
        return NULL;

    g_autoptr(Sum) whole = sum_new(NULL, 0);
    for (const SyntaxNode *term = chain->first; term != NULL; term = term->next) {
        g_autoptr(Sum) read = read_term(evaluation, term, is_in_braces(term));
        if (read == NULL)
            return NULL;
        bool is_subtracted = term != chain->first && term->joint == TOKEN_MINUS;
        g_autoptr(Sum) part = is_subtracted ? sum_negate(read) : sum_ref(read);
        g_autoptr(Sum) before = whole;
        whole = sum_join(before, part);
    }
    return g_steal_pointer(&whole);
}

Sum *statement_as_typed(Evaluation *evaluation, const SyntaxNode *statement, Value value)
{
    while (statement->kind == NODE_ASSIGN)
        statement = statement->first;
    g_autoptr(Sum) sum = statement->kind == NODE_SUM ? read_terms(evaluation, statement)
                         : is_in_braces(statement)   ? read_term(evaluation, statement, true)
                                                     : NULL;
    return sum != NULL && solver_sum_value(evaluation->bench.solver, sum) == value
               ? g_steal_pointer(&sum)
               : NULL;
}
