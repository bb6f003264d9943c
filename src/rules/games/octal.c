#include "rules/taking.h"

static Position *random_game(const Ruleset *ruleset, GRand *random)
{
    int64_t code[4] = {0};
    for (size_t take = 1; take < G_N_ELEMENTS(code); take++)
        code[take] = g_rand_int_range(random, 0, 8);
    return heaps_random(ruleset, random, (Heaps){{.count = 2}, {{code, G_N_ELEMENTS(code)}}}, 10);
}

static const Example examples[] = {
    {N_("Dawson’s Chess"), .arguments = {A_STRING("0.137"), A_LIST(10)}},
    {N_("Treblecross"), .arguments = {A_STRING("0.007"), A_LIST(15)}},
    {N_("Officers"), .arguments = {A_STRING("0.6"), A_LIST(6, 9)}},
    {0},
};

static const Example boards[] = {
    {N_("Classic"), .arguments = {A_STRING("0.137"), A_LIST(10)}},
    {N_("Large"), .arguments = {A_STRING("0.137"), A_LIST(18)}},
    {0},
};

const Ruleset ruleset_octal = {
    .id = "octal",
    .name = "Octal",
    .usage = "Octal(\"0.77\", 9)",
    .title = N_("Octal Games"),
    .rules = N_("Digit k of the code says when k counters may be taken from a heap. It adds 1 if "
                "they may be the whole heap, 2 if they may leave one heap, and 4 if they may leave "
                "two. Whoever cannot move loses."),
    .how_to = {N_("Blue takes what the code allows."), N_("Red takes what the code allows.")},
    .examples = examples,
    .boards = boards,
    .shape = SHAPE_HEAPS,
    .impartial = true,
    .terms = TERMS_OCTAL,
    .random = random_game,
    .describe_move = heaps_describe_move,
    TAKING_HOOKS,
};
