#include "explain/reduction.h"

#include "value/kind.h"
#include "value/sorting.h"

void reduction_init(Reduction *reduction, Script *script)
{
    *reduction = (Reduction){script, script_value(script, script->subject), {NULL, NULL}};
    for (Player player = LEFT; player <= RIGHT; player++)
        reduction->sides[player] = g_array_new(false, false, sizeof(FormOption));
}

void reduction_clear(Reduction *reduction)
{
    g_array_unref(reduction->sides[LEFT]);
    g_array_unref(reduction->sides[RIGHT]);
}

bool reduction_is_repeat(const Reduction *reduction, Player player, unsigned index)
{
    Value value = reduction_option(reduction, player, index)->value;
    for (unsigned i = 0; i < index; i++)
        if (reduction_option(reduction, player, i)->value == value)
            return true;
    return false;
}

/* Climbs to an option that nothing beats, so that the one named is not struck out next. */
static bool find_better(const Reduction *reduction, Player player, Value option, Value *better)
{
    *better = option;
    for (unsigned i = 0; i < reduction->sides[player]->len; i++) {
        Value other = reduction_option(reduction, player, i)->value;
        if (value_is_as_good(reduction->script->store, player, other, *better))
            *better = other;
    }
    return *better != option;
}

static bool find_reply(const Reduction *reduction, Player player, Value option, Value *reply)
{
    Store *store = reduction->script->store;
    Options replies = value_sorted_options(store, option, opponent_of(player));
    for (size_t i = 0; i < replies.count; i++) {
        *reply = replies.at[i];
        if (value_is_as_good(store, player, reduction->value, *reply))
            return true;
    }
    return false;
}

static void seek(const Reduction *reduction, SimplificationKind kind, GArray *found, unsigned most)
{
    for (Player player = LEFT; player <= RIGHT; player++) {
        unsigned count = reduction->sides[player]->len;
        for (unsigned i = 0; i < count && found->len < most; i++) {
            if (!budget_spend(reduction->script->budget, (int32_t)count))
                return;
            Simplification it = {kind, player, reduction_option(reduction, player, i)->value, 0};
            if (reduction_is_repeat(reduction, player, i) != (kind == SIMPLIFY_REPEATS))
                continue;
            if (kind == SIMPLIFY_REPEATS) {
                g_array_append_val(found, it);
                break;
            }
            if ((kind == SIMPLIFY_DOMINATED ? find_better : find_reply)(reduction, player,
                                                                        it.option, &it.witness))
                g_array_append_val(found, it);
        }
    }
}

static bool is_all_numbers(const Reduction *reduction)
{
    const Store *store = reduction->script->store;
    for (Player player = LEFT; player <= RIGHT; player++)
        for (unsigned i = 0; i < reduction->sides[player]->len; i++)
            if (!value_is_number(store, reduction_option(reduction, player, i)->value))
                return false;
    return value_is_number(store, reduction->value);
}

/* Whether the options are those of the canonical form. */
static bool is_canonical(const Reduction *reduction)
{
    for (Player player = LEFT; player <= RIGHT; player++) {
        Store *store = reduction->script->store;
        Options canonical = value_sorted_options(store, reduction->value, player);
        if (canonical.count != reduction->sides[player]->len)
            return false;
        VALUE_LIST(values);
        reduction_values(reduction, player, &values);
        values_sort(store, values.at, values.count);
        for (size_t i = 0; i < values.count; i++)
            if (values.at[i] != canonical.at[i])
                return false;
    }
    return true;
}

GArray *reduction_simplifications(const Reduction *reduction, unsigned most)
{
    GArray *found = g_array_new(false, false, sizeof(Simplification));
    if (is_canonical(reduction))
        return found;
    seek(reduction, SIMPLIFY_DOMINATED, found, most);
    seek(reduction, SIMPLIFY_REPEATS, found, most);
    if (found->len < most && is_all_numbers(reduction))
        g_array_append_vals(found, &(Simplification){.kind = SIMPLIFY_NUMBER}, 1);
    seek(reduction, SIMPLIFY_REVERSIBLE, found, most);
    return found;
}

static bool is_gone(const FormOption *option)
{
    return option->emphasis == EMPHASIS_STRUCK || option->emphasis == EMPHASIS_BYPASSED;
}

void reduction_values(const Reduction *reduction, Player player, ValueList *values)
{
    for (unsigned i = 0; i < reduction->sides[player]->len; i++)
        if (!is_gone(reduction_option(reduction, player, i)))
            value_list_add(values, reduction_option(reduction, player, i)->value);
}

Form *reduction_form(const Reduction *reduction)
{
    g_autoptr(GPtrArray) forms = g_ptr_array_sized_new(1);
    size_t counts[2];
    for (Player player = LEFT; player <= RIGHT; player++) {
        VALUE_LIST(values);
        reduction_values(reduction, player, &values);
        counts[player] = values.count;
        for (size_t i = 0; i < values.count; i++)
            g_ptr_array_add(forms, script_game(reduction->script, values.at[i])->parts[0]->form);
    }
    Form *const *at = (Form *const *)forms->pdata;
    return form_new(at, counts[LEFT], at + counts[LEFT], counts[RIGHT]);
}

void reduction_sweep(Reduction *reduction)
{
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (unsigned i = reduction->sides[player]->len; i-- > 0;) {
            if (is_gone(reduction_option(reduction, player, i)))
                g_array_remove_index(reduction->sides[player], i);
            else
                reduction_option(reduction, player, i)->emphasis = EMPHASIS_PLAIN;
        }
    }
}
