#include "worksheet/recipe.h"

#include "base/i18n.h"

/* clang-format off */
static const Recipe recipes[] = {
    {&ruleset_hackenbush, invent_picture, {2, 4, 7, 9, 12}, .height = 4,
     .rules = N_("Black cuts one black edge, and White one white edge. Either player may cut a "
                 "striped edge, if there is one. Whatever no longer reaches the ground falls "
                 "away."),
     .example = {A_STRING("l(r;l);rl")}, .example_moves = {0, 1}},
    {&ruleset_domineering, invent_region, {4, 6, 9, 12, 15}, .height = 4, .width = 6,
     .rules = N_("A move is to lay a domino on two empty squares. Black lays dominoes upright, "
                 "and White lays them across."),
     .example = {A_STRING("...|..#")}, .example_moves = {0, 1}},
    {&ruleset_cram, invent_region, {4, 6, 9, 11, 14}, .height = 4, .width = 6,
     .rules = N_("A move is to lay a domino on two empty squares. Either player may lay it "
                 "upright or across."),
     .example = {A_STRING("...|..#")}, .example_moves = {0, 4}},
    {&ruleset_clobber, invent_clobber, {2, 4, 7, 9, 11}, .height = 3, .width = 5,
     .rules = N_("Move a stone of your colour onto an enemy stone that is beside, above or below "
                 "it. The enemy stone is removed."),
     .example = {A_STRING("xox|o..")}, .example_moves = {0, 1}},
    {&ruleset_konane, invent_konane, {3, 5, 7, 9, 12}, .height = 4, .width = 5,
     .rules = N_("Jump a stone of your colour over an enemy stone beside, above or below it, into "
                 "the empty square beyond, and remove the enemy. You may go on jumping in the "
                 "same direction."),
     .example = {A_STRING("xo..|.xo.")}},
    {&ruleset_amazons, invent_amazons, {3, 5, 7, 8, 10}, .height = 3, .width = 4,
     .rules = N_("Move your amazon like a chess queen. From where she stops she shoots an arrow, "
                 "which flies in the same way, and the square that it hits (×) is removed. "
                 "Neither may cross an amazon or a gap."),
     .example = {A_STRING("x..|..o")}, .example_moves = {1, 4}},
    {&ruleset_nogo, invent_nogo, {2, 4, 6, 7, 9}, .height = 3, .width = 5,
     .rules = N_("Put a stone of your colour on an empty square. Stones of one colour that are "
                 "joined side to side form a group. After your move, every group of either "
                 "colour must still have an empty square at its side."),
     .example = {A_STRING("x..|..o")}, .example_moves = {0, 2}},
    {&ruleset_pawns, invent_pawns, {1, 3, 6, 8, 11}, .height = 7, .width = 5,
     .rules = N_("Black’s pawns move up and White’s move down, one empty square at a time. A "
                 "pawn on the second row from its own end may go two squares. Nothing is "
                 "captured or promoted."),
     .example = {A_STRING("..|.o|o.|..|.x|x.|..")}, .example_moves = {2, 0}},
    {&ruleset_toads_and_frogs, invent_march, {3, 5, 8, 10, 12},
     .rules = N_("Black’s toads move to the right, and White’s frogs to the left. Step into an "
                 "empty square, or jump over one enemy into the empty square beyond. Nothing is "
                 "captured."),
     .example = {A_STRING("t.tf")}},
    {&ruleset_elephants_and_rhinos, invent_march, {4, 6, 9, 11, 13},
     .rules = N_("Black’s elephants move to the right, and White’s rhinos to the left. Step "
                 "forward into an empty square. Nobody jumps."),
     .example = {A_STRING("t..f")}},
    {&ruleset_toppling_dominoes, invent_toppling, {2, 4, 7, 9, 11},
     .rules = N_("Topple a domino of your colour, or a striped one, to the left or to the right. "
                 "It is removed, with all the dominoes on that side of it."),
     .example = {A_STRING("rlrrl")}, .example_moves = {0, 5}},
    {&ruleset_nim, invent_heaps, {3, 6, 13, 18, 25}, .height = 5, .width = 8, .least_heaps = 2,
     .rules = N_("Take as many counters as you like, but at least one, from a single heap."),
     .example = {AN_INTEGER(2), AN_INTEGER(3)}, .example_moves = {3, 1}},
    {&ruleset_poker_nim, invent_heaps, {3, 6, 13, 18, 25}, .height = 5, .width = 7,
     .least_heaps = 2,
     .rules = N_("Take as many counters as you like from a single heap, or add some to one heap "
                 "from your own reserve. Counters that are taken leave the game."),
     .example = {A_LIST(2, 3), AN_INTEGER(1), AN_INTEGER(1)}, .example_moves = {3, 5}},
    {&ruleset_kayles, invent_heaps, {2, 5, 11, 15, 20}, .height = 4, .width = 11, .least_heaps = 1,
     .rules = N_("Knock down one pin, or two that stand side by side. A gap splits a row in two."),
     .example = {AN_INTEGER(5)}, .example_moves = {0, 5}},
    {&ruleset_dawsons_kayles, invent_heaps, {3, 7, 14, 18, 24}, .height = 3, .width = 12,
     .least_heaps = 1,
     .rules = N_("Knock down two pins that stand side by side. A gap splits a row in two."),
     .example = {AN_INTEGER(5)}, .example_moves = {0, 1}},
    {&ruleset_octal, invent_heaps, {3, 5, 9, 12, 16}, .height = 2, .width = 12, .least_heaps = 1,
     .rules = N_("Take k neighbouring counters from one row, as the code’s k-th digit after the "
                 "point allows. The digit is a sum: 1 if they may be a whole row, 2 if they may "
                 "be the end of a longer row, and 4 if they may be in its middle, splitting it."),
     .example = {A_STRING("0.36"), AN_INTEGER(5)}, .example_moves = {0, 2}},
    {&ruleset_subtraction, invent_heaps, {3, 6, 12, 17, 24}, .height = 2, .width = 14,
     .least_heaps = 1,
     .rules = N_("Take counters from a single heap. The amounts that may be taken are written "
                 "under each problem."),
     .example = {A_LIST(1, 3), AN_INTEGER(5)}, .example_moves = {0, 1}},
    {&ruleset_partizan_subtraction, invent_heaps, {3, 5, 10, 14, 19}, .height = 2, .width = 14,
     .least_heaps = 1,
     .rules = N_("Take counters from a single heap. The amounts that each player may take are "
                 "written under each problem."),
     .example = {A_LIST(1, 3), A_LIST(2, 3), AN_INTEGER(5)}},
    {&ruleset_end_nim, invent_heaps, {3, 5, 11, 14, 18}, .height = 5, .width = 6, .least_heaps = 2,
     .rules = N_("Take as many counters as you like from the heap at your end of the row. "
                 "Black’s end is the left, and White’s is the right."),
     .example = {AN_INTEGER(3), AN_INTEGER(1), AN_INTEGER(2)}, .example_moves = {1, 1}},
    {&ruleset_wythoff, invent_heaps, {4, 7, 17, 27, 43}, .height = 2, .width = 26, .least_heaps = 2,
     .value_bands = {3, 8, 13, 17, 21},
     .rules = N_("Take as many counters as you like from one heap, or the same number from both."),
     .example = {AN_INTEGER(3), AN_INTEGER(4)}, .example_moves = {5, 8}},
    {&ruleset_cutcake, invent_cake, {5, 8, 13, 17, 22}, .height = 5, .width = 8,
     .rules = N_("Cut one piece of cake in two along one of its lines. Black cuts from top to "
                 "bottom, and White from side to side."),
     .example = {AN_INTEGER(2), AN_INTEGER(3)}},
    {&ruleset_col, invent_colouring, {2, 4, 6, 8, 10},
     .rules = N_("Claim a free circle. You may not claim one that is joined to a circle of your "
                 "own. Only Black may claim a circle with a black dot, and only White one with a "
                 "white dot."),
     .example = {A_STRING("...;0-1,1-2")}, .example_moves = {0, 1}},
    {&ruleset_snort, invent_colouring, {2, 4, 6, 7, 9},
     .rules = N_("Claim a free circle. You may not claim one that is joined to a circle of your "
                 "opponent’s. Only Black may claim a circle with a black dot, and only White one "
                 "with a white dot."),
     .example = {A_STRING("...;0-1,1-2")}, .example_moves = {0, 1}},
};
/* clang-format on */

const Recipe *recipe_of(const Ruleset *game)
{
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++)
        if (recipes[i].game == game)
            return &recipes[i];
    return NULL;
}

typedef struct {
    int to_skip;
    Move *move;
} Countdown;

static bool count_down(Move move, void *data)
{
    Countdown *countdown = data;
    *countdown->move = move;
    return countdown->to_skip-- > 0;
}

Position *recipe_example(const Recipe *recipe, Move moves[2])
{
    int count = 0;
    while (count < EXAMPLE_MOST_ARGUMENTS && recipe->example[count].kind != ARGUMENT_NONE)
        count++;
    Position *position = ruleset_build(recipe->game, recipe->example, count, NULL, NULL);
    for (Player player = LEFT; player <= RIGHT; player++)
        position_each_move(position, player, count_down,
                           &(Countdown){recipe->example_moves[player], &moves[player]});
    return position;
}
