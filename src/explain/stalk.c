/* A stalk of blue and red edges, read as a number. */
#include "explain/forest.h"
#include "explain/moves.h"
#include "explain/topics.h"
#include "rules/games/hackenbush.h"

typedef struct {
    Script *script;
    const Graph *graph;
    const int *edges; /* from the ground up */
    int height;
    int run; /* of edges before the colour first changes */
} Stalk;

bool is_numeral_stalk(Script *script)
{
    const Graph *graph = subject_picture(script);
    int height = 0;
    g_autofree int *edges = graph ? hackenbush_stalk(graph, &height) : NULL;
    for (int i = 0; i < height; i++)
        if (graph->edges[edges[i]].colour == PIECE_EITHER)
            return false;
    return height > 0;
}

static Player owner(const Stalk *stalk, int level)
{
    return stalk->graph->edges[stalk->edges[level]].colour == PIECE_LEFT ? LEFT : RIGHT;
}

static Dyadic worth(const Stalk *stalk, int level)
{
    return dyadic_shift(stalk->script->pool, DYADIC_INT(owner(stalk, level) == LEFT ? 1 : -1),
                        MIN(0, stalk->run - 1 - level));
}

static const Sum *cut_at(const Stalk *stalk, int level)
{
    Script *script = stalk->script;
    if (level == stalk->height)
        return script->subject;
    return script_play(script, script->subject, owner(stalk, level),
                       (SumMove){0, {.from = stalk->edges[level]}});
}

/* The edges below `end` are labelled, and are claimed to be worth `total`. */
static void show(const Stalk *stalk, WorkingStepKind kind, int first_chosen, int end, Dyadic total,
                 const Wording *sentence)
{
    Script *script = stalk->script;
    script_board_step(script, kind, script->subject, sentence);
    for (int level = 0; level < end; level++)
        script_edge(script, stalk->edges[level], phrase_number(script, worth(stalk, level)),
                    level >= first_chosen ? EMPHASIS_CHOSEN : EMPHASIS_PLAIN);
    script_claim(script, CLAIM_EQUAL, LEFT, cut_at(stalk, end), script_number(script, total));
}

/* Berlekamp's rule. */
static const Wording *phrase_numeral(const Stalk *stalk, Dyadic total)
{
    Script *script = stalk->script;
    if (stalk->run == stalk->height)
        return phrase(script, _("The colour never changes, so $G = {1}$."),
                      phrase_number(script, total));
    g_autoptr(GString) digits = g_string_new(NULL);
    for (int level = stalk->run + 1; level < stalk->height; level++)
        g_string_append_c(digits, owner(stalk, level) == owner(stalk, 0) ? '1' : '0');
    g_string_append_c(digits, '1');
    return phrase(script,
                  _("So $G = {1}$. As a numeral: the two edges at the first change of colour are "
                    "the point, each edge below is a whole move, each above is 1 if it is {4}’s "
                    "and 0 if not, and a last 1 is added. That is {2} plus binary 0.{3}, for {4}."),
                  phrase_number(script, total), phrase_count(script, stalk->run - 1),
                  phrase_text(script, digits->str), phrase_player(script, owner(stalk, 0)));
}

static void show_best_cut(const Stalk *stalk, Player player)
{
    Script *script = stalk->script;
    int level = stalk->height - 1;
    while (level >= 0 && owner(stalk, level) != player)
        level--;
    if (level < 0)
        return;
    const Sum *rest = cut_at(stalk, level);
    Value left = script_value(script, rest);
    bool wins = !value_wins_first(script->store, left, opponent_of(player));
    script_board_step(
        script, STEP_PLAY, script->subject,
        phrase(script,
               wins ? _("{1} gives up least by cutting as high as possible: edge {2}, "
                        "which leaves {3} and wins.")
                    : _("{1} gives up least by cutting as high as possible: edge {2}, "
                        "which leaves {3} but still loses."),
               phrase_player(script, player), phrase_count(script, stalk->edges[level] + 1),
               phrase_value(script, left)));
    mark_move(script, player, (SumMove){0, {.from = stalk->edges[level]}}, wins);
    script_claim_value(script, rest, left);
}

void explain_stalk(Script *script)
{
    Stalk stalk = {.script = script, .graph = subject_picture(script), .run = 1};
    g_autofree int *edges = hackenbush_stalk(stalk.graph, &stalk.height);
    stalk.edges = edges;
    while (stalk.run < stalk.height && owner(&stalk, stalk.run) == owner(&stalk, 0))
        stalk.run++;

    if (!explain_large_picture(script)) {
        Dyadic total = dyadic_multiply(script->pool, worth(&stalk, 0), DYADIC_INT(stalk.run));
        show(&stalk, STEP_START, 0, stalk.run, total,
             phrase(script,
                    _("From the ground up to the first change of colour, each edge is a whole "
                      "move for {1}, which makes {2}."),
                    phrase_player(script, owner(&stalk, 0)), phrase_number(script, total)));
        for (int level = stalk.run; level < stalk.height; level++) {
            total = dyadic_add(script->pool, total, worth(&stalk, level));
            show(&stalk, STEP_REASON, level, level + 1, total,
                 phrase(script,
                        _("The next edge is {1}’s and counts half as much as the one below it: "
                          "{2}, which makes {3}."),
                        phrase_player(script, owner(&stalk, level)),
                        phrase_number(script, worth(&stalk, level)), phrase_number(script, total)));
        }
        show(&stalk, STEP_RESULT, stalk.height, stalk.height, total, phrase_numeral(&stalk, total));
    }
    show_best_cut(&stalk, LEFT);
    show_best_cut(&stalk, RIGHT);
}
