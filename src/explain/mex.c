/* The value of an impartial game is the least nimber that is not among its options. */
#include "explain/forest.h"
#include "explain/moves.h"
#include "explain/number-line.h"
#include "explain/topics.h"
#include "rules/ruleset.h"
#include "value/kind.h"
#include "value/sorting.h"

enum { MOST_OPTIONS = 2000, MOST_CARDS = 12, MOST_TICKS = 16 };

static bool is_impartial(Script *script, const Position *position)
{
    if (position->ruleset == &ruleset_hackenbush)
        return is_all_green(&position->graph);
    if (position->ruleset->shape != SHAPE_TREE)
        return position->ruleset->impartial;
    return form_is_canonical(position->form) &&
           value_is_nimber(script->store, solver_value(script->solver, position));
}

bool is_impartial_game(Script *script)
{
    for (int i = 0; i < script->subject->count; i++)
        if (!is_impartial(script, script->subject->parts[i]))
            return false;
    return script->subject->count > 0;
}

/* One card for each value that is reached. */
static void show_options(Script *script, const GArray *moves, GHashTable *reached)
{
    VALUE_LIST(values);
    for (unsigned i = 0; i < moves->len; i++) {
        const ValuedMove *move = valued_move_at(moves, i);
        if (!g_hash_table_contains(reached, GUINT_TO_POINTER(move->value))) {
            g_hash_table_insert(reached, GUINT_TO_POINTER(move->value), (ValuedMove *)move);
            value_list_add(&values, move->value);
        }
    }
    values_sort(script->store, values.at, values.count);
    /* The moves are either player's, so they take no side of the braces. */
    script_step(script, STEP_START, values.count > 0 ? PICTURE_CARDS : PICTURE_OPTIONS,
                phrase(script,
                       values.count > 0
                           ? _("Both players have the same moves, and each leads to a game worth a "
                               "Nim heap. The values that can be reached are {1}.")
                           : _("Both players have the same moves, and here there is none."),
                       phrase_values(script, value_list_options(&values))));
    script_claim(script, CLAIM_EQUAL, LEFT, script->subject,
                 script_keep(script, sum_negate(script->subject)));
    for (size_t i = 0; i < values.count && i < MOST_CARDS; i++) {
        const ValuedMove *move = g_hash_table_lookup(reached, GUINT_TO_POINTER(values.at[i]));
        script_card(script, move->position, move->value,
                    phrase_move(script, script->subject, LEFT, move->move), LEFT, EMPHASIS_PLAIN);
        script_claim_value(script, move->position, move->value);
    }
    script->picture->hidden[LEFT] = values.count - script->picture->cards->len;
}

static bool is_reached(Script *script, GHashTable *reached, int size)
{
    return g_hash_table_contains(reached, GUINT_TO_POINTER(value_from_nimber(script->store, size)));
}

static void show_mex(Script *script, GHashTable *reached)
{
    int mex = 0;
    while (is_reached(script, reached, mex) && budget_tick(script->budget))
        mex++;
    Value g = value_from_nimber(script->store, mex);
    script_step(script, STEP_RESULT, PICTURE_NUMBER_LINE,
                phrase(script,
                       _("The smallest heap that cannot be reached has size {1}: that is the mex, "
                         "and $G = {2}$. A move to a larger heap gains nothing, since it can be "
                         "answered by a move back to {2}."),
                       phrase_count(script, mex), phrase_value(script, g)));
    script_claim_value(script, script->subject, g);
    int most = mex + 3, least = MAX(0, most - MOST_TICKS);
    NumberLine line = {script, DYADIC_INT(least), DYADIC_INT(most)};
    for (int size = least; size <= most; size++)
        number_line_add(&line, DYADIC_INT(size), TICK_PLAIN,
                        size == mex                         ? EMPHASIS_CHOSEN
                        : is_reached(script, reached, size) ? EMPHASIS_STRUCK
                                                            : EMPHASIS_FAINT,
                        size == mex ? _("mex") : NULL);
}

void explain_mex(Script *script)
{
    g_autoptr(GArray) moves = list_valued_moves(script, script->subject, LEFT, MOST_OPTIONS);
    if (moves) {
        g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
        show_options(script, moves, reached);
        show_mex(script, reached);
    } else {
        explain_value_only(script, _("There are too many options to take one by one."));
    }
    explain_winning_moves(script, script->subject, LEFT, true);
}
