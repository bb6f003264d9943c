#include "fixture.h"

Fixture *fixture_new(void)
{
    Fixture *fixture = g_new(Fixture, 1);
    budget_init(&fixture->budget, 0);
    fixture->store = store_new(&fixture->budget);
    fixture->naive = naive_new();
    fixture->random = g_rand_new_with_seed(1976);
    return fixture;
}

void fixture_free(Fixture *fixture)
{
    g_assert_cmpint(fixture->budget.halt, ==, HALT_NONE);
    g_rand_free(fixture->random);
    naive_free(fixture->naive);
    store_free(fixture->store);
    g_free(fixture);
}

Value fixture_random_value(Fixture *fixture, int height)
{
    Store *store = fixture->store;
    int kind = g_rand_int_range(fixture->random, 0, 4);
    if (height == 0) {
        Dyadic whole = DYADIC_INT(g_rand_int_range(fixture->random, -4, 5));
        Dyadic number = dyadic_shift(store_dyadics(store), whole, -(kind % 3));
        return value_from_nus(store, (Nus){number, DYADIC_ZERO, DYADIC_INT(kind == 3)});
    }
    if (kind < 2) {
        const Game *form = (kind == 0 ? naive_random : naive_random_all_small)(
            fixture->naive, fixture->random, height, 3);
        return naive_to_value(store, form);
    }
    /* Random forms are seldom hot, so the better options are dealt to Left. */
    Value options[4];
    for (int i = 0; i < 4; i++) {
        Value option = fixture_random_value(fixture, g_rand_int_range(fixture->random, 0, height));
        options[i] = value_add(store, option, i < 2 ? VALUE_ONE : VALUE_MINUS_ONE);
    }
    return value_from_options(store, (Options){options, kind - 1},
                              (Options){options + 2, g_rand_int_range(fixture->random, 1, 3)});
}
