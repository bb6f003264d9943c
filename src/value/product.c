/* Norton's product and Conway's. */
#include "value/value.h"

#include "value/kind.h"
#include "value/walk.h"

Value value_norton_product(Store *store, Value g, Value unit)
{
    if (unit == VALUE_ONE)
        return g;
    if (value_is_integer(store, g))
        return value_times(store, unit, value_stop(store, g, LEFT));

    VALUE_LIST(shifts);
    Options left = value_options(store, unit, LEFT);
    Options right = value_options(store, unit, RIGHT);
    for (size_t i = 0; i < left.count; i++)
        value_list_add(&shifts, left.at[i]);
    for (size_t i = 0; i < right.count; i++) {
        Value shift = value_add(store, unit, value_subtract(store, unit, right.at[i]));
        value_list_add(&shifts, shift);
    }
    Heating heating = {
        .base_case = heating_scale_integer,
        .parameter = unit,
        .shifts = value_list_options(&shifts),
    };
    return heating_apply(store, &heating, g);
}

/* The nim-product, which must not share memory with a factor. For a Fermat power F = 2^2^k, F·x is
 * the ordinary product when x < F, and F·F = F + F/2. */
static void nim_multiply(Budget *budget, mpz_t product, const mpz_t a, const mpz_t b)
{
    if (!budget_spend(budget, 8) || mpz_cmp_ui(a, 1) <= 0 || mpz_cmp_ui(b, 1) <= 0) {
        mpz_mul(product, a, b);
        return;
    }
    mp_bitcnt_t half = 1;
    while (2 * half < MAX(mpz_sizeinbase(a, 2), mpz_sizeinbase(b, 2)))
        half *= 2;

    mpz_t a_high, a_low, b_high, b_low, highs, lows, term;
    mpz_inits(a_high, a_low, b_high, b_low, highs, lows, term, NULL);
    mpz_tdiv_q_2exp(a_high, a, half);
    mpz_tdiv_r_2exp(a_low, a, half);
    mpz_tdiv_q_2exp(b_high, b, half);
    mpz_tdiv_r_2exp(b_low, b, half);
    nim_multiply(budget, highs, a_high, b_high);
    nim_multiply(budget, lows, a_low, b_low);

    mpz_xor(a_low, a_low, a_high);
    mpz_xor(b_low, b_low, b_high);
    nim_multiply(budget, product, a_low, b_low);
    mpz_xor(product, product, lows);
    mpz_mul_2exp(product, product, half);
    mpz_xor(product, product, lows);

    mpz_set_ui(lows, 0);
    mpz_setbit(lows, half - 1);
    nim_multiply(budget, term, highs, lows);
    mpz_xor(product, product, term);
    mpz_clears(a_high, a_low, b_high, b_low, highs, lows, term, NULL);
}

static Value nimber_product(Store *store, Dyadic m, Dyadic n)
{
    mpz_t a, b, product;
    mpz_inits(a, b, product, NULL);
    dyadic_numerator(a, m);
    dyadic_numerator(b, n);
    nim_multiply(store_budget(store), product, a, b);
    Nus nus = {.nimber = dyadic_from_mpz(store_dyadics(store), product, 0)};
    mpz_clears(a, b, product, NULL);
    return value_from_nus(store, nus);
}

static bool product_in_closed_form(Store *store, Value g, Value h, Value *product)
{
    Dyadic x, y;
    if (value_as_number(store, g, &x) && value_as_number(store, h, &y))
        *product = value_from_number(store, dyadic_multiply(store_dyadics(store), x, y));
    else if (value_is_integer(store, g))
        *product = value_times(store, h, value_stop(store, g, LEFT));
    else if (value_is_integer(store, h))
        *product = value_times(store, g, value_stop(store, h, LEFT));
    else if (value_as_nimber(store, g, &x) && value_as_nimber(store, h, &y))
        *product = nimber_product(store, x, y);
    else
        return false;
    return true;
}

/* G'H + GH' − G'H' */
static Value product_option(Store *store, Value g, Value h, Value g_option, Value h_option)
{
    Value first = value_conway_product(store, g_option, h);
    Value second = value_conway_product(store, g, h_option);
    Value both = value_conway_product(store, g_option, h_option);
    return value_add(store, first, value_subtract(store, second, both));
}

Value value_conway_product(Store *store, Value g, Value h)
{
    static const char owner;
    uint64_t key = word_pair(MIN(g, h), MAX(g, h));
    Value product;
    if (word_map_find(store_cache(store, &owner), key, &product) ||
        product_in_closed_form(store, g, h, &product))
        return product;
    if (!walk_may_descend(store, g) || !walk_may_descend(store, h))
        return VALUE_ZERO;

    VALUE_SIDES(sides);
    for (Player in_g = LEFT; in_g <= RIGHT; in_g++) {
        for (Player in_h = LEFT; in_h <= RIGHT; in_h++) {
            Options of_g = value_options(store, g, in_g);
            Options of_h = value_options(store, h, in_h);
            for (size_t i = 0; i < of_g.count; i++)
                for (size_t k = 0; k < of_h.count && !store_halted(store); k++)
                    value_list_add(&sides[in_g == in_h ? LEFT : RIGHT],
                                   product_option(store, g, h, of_g.at[i], of_h.at[k]));
        }
    }
    product = value_from_sides(store, sides);
    word_map_put(store_cache(store, &owner), key, product);
    return product;
}
