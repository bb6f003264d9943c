/* The days, and their lattices. */
#include "lang/call.h"

static bool call_day(const Call *call, int index, const Day **day)
{
    Dyadic integer;
    if (!call_integer(call, index, &integer))
        return false;
    int64_t number;
    if (!dyadic_to_int(integer, &number))
        number = dyadic_sign(integer) * INT64_MAX;
    *day = day_cache_get(call->runtime->day_cache, number, call->runtime->error);
    return *day != NULL || call_blame(call, index);
}

static bool call_node(const Call *call, int index, const Day *day, DayNode *node)
{
    Value g;
    if (!call_value(call, index, &g))
        return false;
    if (day_cache_find(call->runtime->day_cache, day, g, node))
        return true;
    runtime_fail(call->runtime, _("This game is born after day %d."), day_number(day));
    return call_blame(call, index);
}

static Datum datum_of_node(const Call *call, const Day *day, DayNode node)
{
    return datum_of_value(day_cache_value(call->runtime->day_cache, day, node));
}

static bool born_by(Call *call, Datum *result)
{
    const Day *day;
    if (!call_day(call, 0, &day))
        return false;
    *result = list_new(call->runtime, day_size(day));
    for (DayNode node = 0; node < day_size(day); node++)
        list_append(call->runtime, result, datum_of_node(call, day, node));
    return true;
}

enum { JOIN, MEET };

static bool join_or_meet(Call *call, Datum *result)
{
    DayNode (*combine)(const Day *, DayNode, DayNode) =
        call->function->variant == JOIN ? day_join : day_meet;
    const Day *day;
    DayNode a, b;
    return call_day(call, 2, &day) && call_node(call, 0, day, &a) && call_node(call, 1, day, &b) &&
           give(result, datum_of_node(call, day, combine(day, a, b)));
}

static bool level(Call *call, Datum *result)
{
    const Day *day;
    DayNode node;
    return call_day(call, 1, &day) && call_node(call, 0, day, &node) &&
           give(result, datum_of_int(call->runtime, (int64_t)day_level(day, node)));
}

static bool covers(Call *call, Datum *result)
{
    const Day *day;
    if (!call_day(call, 0, &day))
        return false;
    *result = list_new(call->runtime, day_cover_count(day));
    for (DayNode low = 0; low < day_size(day); low++) {
        DayNodes highs = day_upper_covers(day, low);
        for (size_t i = 0; i < highs.count; i++)
            list_append(call->runtime, result,
                        list_of_two(call->runtime, datum_of_node(call, day, low),
                                    datum_of_node(call, day, highs.at[i])));
    }
    return true;
}

const Function day_functions[] = {
    {"day", NULL, "n", 1, N_("The values born by day n, for n up to 3, from the bottom level up."),
     "day(1)", .evaluate = born_by},
    {"join", NULL, "G, H, n", 3, N_("The least value born by day n that is ≥ both G and H."),
     "join(0, ∗, 2)", .evaluate = join_or_meet, .variant = JOIN},
    {"meet", NULL, "G, H, n", 3, N_("The greatest value born by day n that is ≤ both G and H."),
     "meet(0, ∗, 2)", .evaluate = join_or_meet, .variant = MEET},
    {"level", NULL, "G, n", 2, N_("How many covers lead up to G from the bottom of day n."),
     "level(↑, 2)", .evaluate = level},
    {"covers", NULL, "n", 1,
     N_("The pairs [G, H] of day n with G < H and no value of that day between them."), "covers(1)",
     .evaluate = covers},
    {0},
};
