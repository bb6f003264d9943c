/* The fusion principle: in a green picture, the joints of a cycle may be made one. */
#include "explain/forest.h"
#include "explain/moves.h"
#include "explain/topics.h"

bool is_green_with_cycles(Script *script)
{
    const Graph *graph = subject_picture(script);
    if (!graph || !is_all_green(graph))
        return false;
    g_autoptr(Forest) forest = forest_new(graph);
    return !forest_is_whole(forest);
}

static const Sum *fuse_cycle(Script *script, const Sum *picture, const Forest *forest)
{
    g_autoptr(GArray) cycle = g_array_new(false, false, sizeof(int));
    const Sum *fused = forest_fuse_cycle(forest, script, cycle);
    g_autoptr(GPtrArray) numbers = g_ptr_array_new();
    for (unsigned i = 0; i < cycle->len; i++)
        g_ptr_array_add(numbers, (Wording *)phrase_count(script, g_array_index(cycle, int, i) + 1));
    script_board_step(script, STEP_REASON, picture,
                      phrase(script,
                             _("Edges {1} form a cycle. Fuse its joints into one, so that each of "
                               "those edges becomes a loop."),
                             phrase_list(script, numbers, ", ")));
    for (unsigned i = 0; i < cycle->len; i++)
        script_edge(script, g_array_index(cycle, int, i), NULL, EMPHASIS_CHOSEN);
    script_claim(script, CLAIM_EQUAL, LEFT, picture, fused);
    return fused;
}

void explain_fusion(Script *script)
{
    if (explain_large_picture(script))
        return;
    const Sum *picture = script->subject, *tree = picture_as_tree(script, picture);
    script_board_step(
        script, STEP_START, picture,
        phrase(script, _("By the fusion principle, the joints on any cycle of a green "
                         "picture may be fused without changing its value. The "
                         "ground counts as one joint.")));
    script_claim(script, CLAIM_EQUAL, LEFT, picture, tree);
    for (;;) {
        g_autoptr(Forest) forest = forest_new(&picture->parts[0]->graph);
        if (forest->closing < 0)
            break;
        picture = fuse_cycle(script, picture, forest);
    }
    script_board_step(script, STEP_REASON, picture,
                      phrase(script, _("A loop carries nothing, so it plays like a twig of one "
                                       "edge, worth ∗. Opening every loop leaves a tree.")));
    script_claim(script, CLAIM_EQUAL, LEFT, picture, tree);
    explain_branches(script, tree);
    explain_cuts(script);
}
