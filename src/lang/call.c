#include "lang/call.h"

#include "lang/as-typed.h"

static const SyntaxNode *argument_node(const Call *call, int index)
{
    const SyntaxNode *node = call->node->first;
    while (index-- > 0)
        node = node->next;
    return node;
}

bool call_blame(const Call *call, int index)
{
    return evaluation_blame(call->evaluation, argument_node(call, index)->column);
}

bool call_blame_within(const Call *call, int index)
{
    GError *error = *call->runtime->error;
    const SyntaxNode *node = index >= 0 ? argument_node(call, index) : call->node;
    int within = error_column(error);
    bool is_in_literal = node->kind == NODE_STRING && node->columns != NULL && within > 0 &&
                         within <= g_utf8_strlen(node->text, -1) + 1;
    error_set_column(error, is_in_literal ? node->columns[within - 1] : node->column);
    return false;
}

bool call_value(const Call *call, int index, Value *value)
{
    return datum_to_value(call->runtime, call->arguments[index], value) || call_blame(call, index);
}

bool call_dyadic(const Call *call, int index, Dyadic *number)
{
    return datum_to_dyadic(call->runtime, call->arguments[index], number) ||
           call_blame(call, index);
}

bool call_integer(const Call *call, int index, Dyadic *integer)
{
    return datum_to_integer(call->runtime, call->arguments[index], integer) ||
           call_blame(call, index);
}

bool call_int(const Call *call, int index, int64_t least, int64_t most, int64_t *n)
{
    return datum_to_int(call->runtime, call->arguments[index], least, most, n) ||
           call_blame(call, index);
}

static bool has_kind(const Call *call, int index, DatumKind kind)
{
    return datum_require(call->runtime, call->arguments[index], kind) || call_blame(call, index);
}

bool call_list(const Call *call, int index, const ListBox **list)
{
    *list = call->arguments[index].list;
    return has_kind(call, index, DATUM_LIST);
}

bool call_string(const Call *call, int index, const char **text)
{
    if (!has_kind(call, index, DATUM_STRING))
        return false;
    *text = call->arguments[index].string->text;
    return true;
}

bool call_ruleset(const Call *call, int index, const Ruleset **ruleset)
{
    *ruleset = call->arguments[index].ruleset;
    return has_kind(call, index, DATUM_RULESET);
}

bool call_as_typed(const Call *call, int index, Datum *game)
{
    Datum argument = call->arguments[index];
    bool is_reduced = argument.origin == ORIGIN_REDUCED;
    if (!datum_require_short_game(call->runtime, argument))
        return call_blame(call, index);
    if (is_reduced || argument.origin == ORIGIN_LITERAL) {
        *game = datum_ref(argument);
    } else {
        g_autoptr(Sum) sum = NULL;
        if (!datum_as_typed(call->runtime, argument, &sum, &is_reduced))
            return call_blame(call, index);
        *game = datum_of_sum(call->runtime, sum);
    }
    if (is_reduced && !call->evaluation->has_noted_reduction)
        notes_add(call->evaluation->syntax->notes, reduced_game_note());
    call->evaluation->has_noted_reduction |= is_reduced;
    return !budget_halted(call->runtime->budget);
}

bool call_map_value(const Call *call, Value (*map)(Store *, Value), Datum *result)
{
    Value g;
    return call_value(call, 0, &g) && give(result, datum_of_value(map(call->runtime->store, g)));
}

bool call_measure_value(const Call *call, Dyadic (*measure)(Store *, Value), Datum *result)
{
    Value g;
    return call_value(call, 0, &g) &&
           give(result, datum_of_number(call->runtime, measure(call->runtime->store, g)));
}

bool call_combine_values(const Call *call, Value (*combine)(Store *, Value, Value), Datum *result)
{
    Value g, h;
    return call_value(call, 0, &g) && call_value(call, 1, &h) &&
           give(result, datum_of_value(combine(call->runtime->store, g, h)));
}
