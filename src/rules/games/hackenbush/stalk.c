/* The value of a stalk: an ordinal sum of single edges, in time that suits its colours. */
#include "rules/games/hackenbush/private.h"

/* 1:x = (x + p) / 2^(p − 1), for the least p ≥ 1 that makes x + p > 1. */
static void put_on_blue_edge(mpq_t x, mpz_t scratch)
{
    unsigned long p = 1;
    if (mpq_sgn(x) <= 0) {
        mpz_tdiv_q(scratch, mpq_numref(x), mpq_denref(x));
        p = mpz_get_ui(scratch) + 2;
    }
    mpz_addmul_ui(mpq_numref(x), mpq_denref(x), p);
    mpq_div_2exp(x, x, p - 1);
}

static Value number_on_stalk(Store *store, const Piece *colours, int height, Dyadic top)
{
    mpq_t x;
    mpz_t scratch;
    mpq_init(x);
    mpz_init(scratch);
    dyadic_to_mpq(x, top);
    for (int i = 0; i < height && budget_spend(store_budget(store), 4); i++) {
        if (colours[i] == PIECE_RIGHT)
            mpq_neg(x, x);
        put_on_blue_edge(x, scratch);
        if (colours[i] == PIECE_RIGHT)
            mpq_neg(x, x);
    }
    Dyadic number = DYADIC_ZERO;
    dyadic_from_mpq(store_dyadics(store), x, &number);
    mpq_clear(x);
    mpz_clear(scratch);
    return value_from_number(store, number);
}

/* The options of the stalk so far. A cut at a green edge is confused with every higher cut, and
 * stays an option. A cut at a player's own edge is dominated by any higher one. No cut is
 * reversible, since no reply to it is as good for the replier as the whole stalk. */
typedef struct {
    Value *at[2];
    size_t green_count;
    bool has_own[2]; /* after the green ones */
} Cuts;

static Options cuts_of(const Cuts *cuts, Player player)
{
    return (Options){cuts->at[player], cuts->green_count + cuts->has_own[player]};
}

static Value value_of_cuts(Store *store, const Cuts *cuts)
{
    return value_from_canonical_options(store, cuts_of(cuts, LEFT), cuts_of(cuts, RIGHT));
}

static void add_cut(Cuts *cuts, Piece colour, Value below)
{
    for (Player player = LEFT; player <= RIGHT; player++) {
        if (piece_serves(colour, player)) {
            cuts->at[player][cuts->green_count] = below;
            cuts->has_own[player] = colour != PIECE_EITHER;
        }
    }
    cuts->green_count += colour == PIECE_EITHER;
}

/* Works from the ground up, which makes one value an edge. */
static Value green_based_value(Store *store, const Piece *colours, int height, Value top)
{
    int green = 0;
    while (green < height && colours[height - 1 - green] == PIECE_EITHER)
        green++;
    Dyadic nimber;
    int64_t heap = 0;
    if (green == height && value_as_nimber(store, top, &nimber) && dyadic_to_int(nimber, &heap))
        return value_from_nimber(store, green + heap);

    g_autofree Value *room = g_new(Value, 2 * (guint)height);
    Cuts cuts = {.at = {room, room + height}};
    for (int i = 0; i < height && budget_tick(store_budget(store)); i++) {
        Value below = i <= green ? value_from_nimber(store, i) : value_of_cuts(store, &cuts);
        add_cut(&cuts, colours[height - 1 - i], below);
    }
    Value stalk = value_of_cuts(store, &cuts);
    return top == VALUE_ZERO ? stalk : value_ordinal_sum(store, stalk, top);
}

Value hackenbush_stalk_value(Store *store, const Piece *colours, int height, Value top)
{
    if (height == 1 && top == VALUE_ZERO)
        return piece_value(colours[0]);
    int upper = height; /* the edges from the lowest green one up */
    while (upper > 0 && colours[upper - 1] != PIECE_EITHER)
        upper--;
    Dyadic number;
    if (upper == 0 && value_as_number(store, top, &number))
        return number_on_stalk(store, colours, height, number);

    /* A blue-red stalk differs from the canonical form of its number x only by dominated options,
     * which an ordinal sum ignores. And x:G = x + G when G is all-small. */
    Value base = upper == height
                     ? VALUE_ZERO
                     : number_on_stalk(store, colours + upper, height - upper, DYADIC_ZERO);
    if (upper == 0)
        return value_ordinal_sum(store, base, top);
    return value_add(store, base, green_based_value(store, colours, upper, top));
}
