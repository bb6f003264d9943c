#include "survey/company.h"

Outcome company_outcome(Store *store, Value g, Value x)
{
    static const Outcome outcomes[] = {[RELATION_EQUAL] = OUTCOME_P,
                                       [RELATION_GREATER] = OUTCOME_L,
                                       [RELATION_LESS] = OUTCOME_R,
                                       [RELATION_CONFUSED] = OUTCOME_N};
    return outcomes[value_relation(store, g, value_negate(store, x))];
}

bool company_member_separates(Store *store, Value g, Value h, Value x)
{
    return company_outcome(store, g, x) != company_outcome(store, h, x);
}

bool company_is_closed(Store *store, const Value *members, size_t count, size_t gap[2])
{
    Budget *budget = store_budget(store);
    g_auto(WordMap) known = word_map_make(budget);
    for (size_t i = 0; i < count && budget_tick(budget); i++)
        word_map_add(&known, members[i]);
    for (gap[1] = 0; gap[1] < count; gap[1]++) {
        for (gap[0] = 0; gap[0] <= gap[1]; gap[0]++) {
            Value sum = value_add(store, members[gap[0]], members[gap[1]]);
            if (!budget_tick(budget) || !word_map_has(&known, sum))
                return false;
        }
    }
    return true;
}
