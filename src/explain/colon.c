/* The colon principle: what an edge carries matters only through its value. */
#include "explain/forest.h"
#include "explain/moves.h"
#include "explain/topics.h"
#include "rules/games/hackenbush.h"

enum { MOST_CUTS_EXPLAINED = 6 };

bool is_hackenbush_tree(Script *script)
{
    const Graph *graph = subject_picture(script);
    if (!graph)
        return false;
    g_autoptr(Forest) forest = forest_new(graph);
    return forest->count > 0 && forest_is_whole(forest);
}

bool explain_large_picture(Script *script)
{
    bool is_large = hackenbush_standing_count(subject_picture(script)) > MOST_EDGES_SHOWN;
    if (is_large)
        explain_value_only(script, _("There are too many edges to take one by one."));
    return is_large;
}

static int count_branches(const Forest *forest, int edge)
{
    int count = 0;
    for (int i = 0; i < forest->count; i++)
        count += forest->below[forest->order[i]] == edge;
    return count;
}

/* A limb is a run of edges with no fork. */
static bool starts_limb(const Forest *forest, int edge)
{
    return forest->below[edge] == GROUND || count_branches(forest, forest->below[edge]) > 1;
}

static int foot_of_limb(const Forest *forest, int edge)
{
    while (!starts_limb(forest, edge))
        edge = forest->below[edge];
    return edge;
}

/* Labels the foot of each limb from place `from` of the order on, and each bare edge. */
static void label_limbs(Script *script, const Forest *forest, int from, int chosen_foot)
{
    for (int i = 0; i < forest->count; i++) {
        int edge = forest->order[i];
        bool chosen = foot_of_limb(forest, edge) == chosen_foot;
        bool labelled =
            starts_limb(forest, edge) && (i >= from || count_branches(forest, edge) == 0);
        if (chosen || labelled)
            script_edge(script, edge, labelled ? phrase_value(script, forest->worth[edge]) : NULL,
                        chosen ? EMPHASIS_CHOSEN : EMPHASIS_PLAIN);
    }
}

static const char *limb_pattern(bool is_green, bool has_fork)
{
    if (is_green)
        return has_fork ? _("The limb from edge {1} carries ${2} = {3}$, and each of its green "
                            "edges makes that heap one larger: the branch is worth {4}.")
                        : _("The limb from edge {1} is a green stalk, a Nim heap worth {4}.");
    return has_fork ? _("The limb from edge {1} carries ${2} = {3}$. With anything worth {3} on "
                        "top of it, the branch is worth {4}.")
                    : _("The limb from edge {1} is a plain stalk, worth {4}.");
}

static void explain_limb(Script *script, const Sum *tree, const Forest *forest, int place)
{
    int foot = forest->order[place], top = foot;
    for (int i = place; i < forest->count; i++)
        if (foot_of_limb(forest, forest->order[i]) == foot)
            top = forest->order[i];
    VALUE_LIST(branches);
    Value carried = forest_branches(forest, script->store, top, &branches);
    const Sum *branch = forest_branch(forest, script, foot);
    script_board_step(
        script, STEP_REASON, tree,
        phrase(script, limb_pattern(is_all_green(&branch->parts[0]->graph), branches.count > 0),
               phrase_count(script, foot + 1),
               phrase_addition(script, value_list_options(&branches)),
               phrase_value(script, carried), phrase_value(script, forest->worth[foot])));
    label_limbs(script, forest, place, foot);
    script_claim_value(script, branch, forest->worth[foot]);
    script_link(script, LINK_OPTION,
                phrase(script, _("Why is this {1}?"), phrase_value(script, forest->worth[foot])),
                script_inquiry(script, WHY_CANONICAL_FORM, branch));
}

/* As "∗3 + ∗2 = ∗", or the value alone if there is at most one branch. */
static const Wording *phrase_branches(Script *script, const Forest *forest, int edge, Value *sum)
{
    VALUE_LIST(branches);
    *sum = forest_branches(forest, script->store, edge, &branches);
    if (branches.count < 2)
        return phrase_value(script, *sum);
    return phrase(script, "${1} = {2}$", phrase_addition(script, value_list_options(&branches)),
                  phrase_value(script, *sum));
}

void explain_branches(Script *script, const Sum *tree)
{
    g_autoptr(Forest) forest = forest_new(&tree->parts[0]->graph);
    forest_evaluate(forest, script->store);
    for (int i = forest->count; i-- > 0 && budget_spend(script->budget, forest->count);)
        if (starts_limb(forest, forest->order[i]) && count_branches(forest, forest->order[i]) > 0)
            explain_limb(script, tree, forest, i);
    Value g;
    const Wording *total = phrase_branches(script, forest, GROUND, &g);
    script_board_step(script, STEP_RESULT, tree,
                      phrase(script, _("What stands on the ground is worth {1}, so {2}."), total,
                             phrase_outcome(script, value_outcome(script->store, g))));
    label_limbs(script, forest, 0, GROUND);
    script_claim_value(script, script->subject, g);
}

/* Cuts */

/* In a tree, follows the change from the fork below the cut down to the ground. */
static const Wording *phrase_cut(Script *script, int cut, const Forest *after, const Wording *total,
                                 const Wording *loser)
{
    g_autoptr(Forest) before = forest_new(subject_picture(script));
    const Wording *edge = phrase_count(script, cut + 1);
    if (!forest_is_whole(before))
        return phrase(script,
                      _("Cutting edge {1}, and fusing what is left, gives {2} on the ground, which "
                        "{3} loses by having to move."),
                      edge, total, loser);
    forest_evaluate(before, script->store);
    int fork = before->below[foot_of_limb(before, cut)], root = cut;
    while (before->below[root] != GROUND)
        root = before->below[root];
    Value carried;
    const char *pattern =
        fork == GROUND
            ? _("Cutting edge {1} changes its branch from {4} to {5}. That leaves {2} on the "
                "ground, which {3} loses by having to move.")
            : _("Cutting edge {1} leaves {6} at the fork below it, so the whole branch changes "
                "from {4} to {5}. That leaves {2} on the ground, which {3} loses by having to "
                "move.");
    return phrase(script, pattern, edge, total, loser, phrase_value(script, before->worth[root]),
                  phrase_value(script, after->worth[root]),
                  phrase_branches(script, after, fork, &carried));
}

static void explain_cut(Script *script, MarkedMove cut, bool impartial)
{
    const Sum *rest = script_play(script, script->subject, cut.player, cut.move);
    const Sum *tree = picture_as_tree(script, rest);
    g_autoptr(Forest) after = forest_new(&tree->parts[0]->graph);
    forest_evaluate(after, script->store);
    Value left;
    const Wording *total = phrase_branches(script, after, GROUND, &left);
    const Wording *loser = impartial ? phrase_text(script, _("the other player"))
                                     : phrase_player(script, opponent_of(cut.player));
    script_board_step(script, STEP_PLAY, script->subject,
                      phrase_cut(script, (int)cut.move.move.from, after, total, loser));
    mark_move(script, cut.player, cut.move, true);
    script_claim_value(script, rest, left);

    const Graph *graph = subject_picture(script);
    for (int edge = 0; edge < graph->edge_count; edge++)
        if (graph->edges[edge].colour != rest->parts[0]->graph.edges[edge].colour)
            script_edge(script, edge, NULL,
                        edge == cut.move.move.from ? EMPHASIS_STRUCK : EMPHASIS_FAINT);
    if (tree == rest)
        label_limbs(script, after, 0, GROUND);
}

void explain_cuts(Script *script)
{
    bool impartial = is_all_green(subject_picture(script));
    for (Player player = LEFT; player <= (impartial ? LEFT : RIGHT); player++) {
        explain_winning_moves(script, script->subject, player, impartial);
        const GArray *cuts = script->picture->moves;
        for (unsigned i = 0; i < cuts->len && i < MOST_CUTS_EXPLAINED; i++)
            if (g_array_index(cuts, MarkedMove, i).wins)
                explain_cut(script, g_array_index(cuts, MarkedMove, i), impartial);
    }
}

void explain_colon(Script *script)
{
    if (explain_large_picture(script))
        return;
    script_board_step(script, STEP_START, script->subject,
                      phrase(script, _("By the colon principle, what an edge carries may be "
                                       "replaced by anything of the same value. So work down from "
                                       "the tips, adding the branches at each fork; a bare edge is "
                                       "1 if blue, −1 if red and ∗ if green.")));
    script_claim(script, CLAIM_EQUAL, LEFT, script->subject, script_parts(script));
    explain_branches(script, script->subject);
    explain_cuts(script);
}
