/* From the real options of a position to its canonical form. */
#include "explain/moves.h"
#include "explain/reduction.h"
#include "explain/topics.h"
#include "rules/ruleset.h"
#include "value/sorting.h"

enum { MOST_CARDS_A_SIDE = 12, MOST_CHOICES_OFFERED = 64 };

static const Wording *phrase_form(const Reduction *reduction)
{
    VALUE_SIDES(sides);
    reduction_values(reduction, LEFT, &sides[LEFT]);
    reduction_values(reduction, RIGHT, &sides[RIGHT]);
    return phrase_braces(reduction->script, value_list_options(&sides[LEFT]),
                         value_list_options(&sides[RIGHT]));
}

static void claim_unchanged(const Reduction *reduction)
{
    Script *script = reduction->script;
    g_autoptr(Form) form = reduction_form(reduction);
    script_claim(script, CLAIM_EQUAL, LEFT, script->subject, script_form(script, form));
}

/* Where there are too many, plain options give way to those that the step is about. */
static void show_side(const Reduction *reduction, Player player)
{
    unsigned count = reduction->sides[player]->len, marked = 0, shown = 0;
    for (unsigned i = 0; i < count; i++)
        marked += reduction_option(reduction, player, i)->emphasis != EMPHASIS_PLAIN;
    unsigned marked_room = MIN(marked, MOST_CARDS_A_SIDE - 1);
    unsigned plain_room = MOST_CARDS_A_SIDE - marked_room;
    for (unsigned i = 0; i < count; i++) {
        const FormOption *option = reduction_option(reduction, player, i);
        unsigned *room = option->emphasis == EMPHASIS_PLAIN ? &plain_room : &marked_room;
        if (*room == 0 && option->emphasis != EMPHASIS_CHOSEN)
            continue;
        *room -= *room > 0;
        shown++;
        script_card(reduction->script, option->position, option->value, option->caption, player,
                    option->emphasis);
    }
    reduction->script->picture->hidden[player] = count - shown;
}

static void show_form(const Reduction *reduction, WorkingStepKind kind, const Wording *sentence)
{
    script_step(reduction->script, kind, PICTURE_OPTIONS, sentence);
    show_side(reduction, LEFT);
    show_side(reduction, RIGHT);
    claim_unchanged(reduction);
}

/* Returns the first option with that value. */
static FormOption emphasise(Reduction *reduction, Player player, Value value, Emphasis emphasis)
{
    FormOption first = {0};
    for (unsigned i = 0; i < reduction->sides[player]->len; i++) {
        FormOption *option = reduction_option(reduction, player, i);
        if (option->value != value || (first.position && emphasis == EMPHASIS_CHOSEN))
            continue;
        option->emphasis = emphasis;
        if (!first.position)
            first = *option;
    }
    return first;
}

static void add_values(Reduction *reduction, Player player, Options values, Emphasis emphasis)
{
    for (size_t i = 0; i < values.count && budget_tick(reduction->script->budget); i++) {
        FormOption option = {script_game(reduction->script, values.at[i]), NULL, values.at[i],
                             emphasis};
        g_array_append_val(reduction->sides[player], option);
    }
}

static void caption(Reduction *reduction, Player player, Emphasis emphasis, const Wording *words)
{
    for (unsigned i = 0; i < reduction->sides[player]->len; i++)
        if (reduction_option(reduction, player, i)->emphasis == emphasis)
            reduction_option(reduction, player, i)->caption = words;
}

/* The simplifications */

static void strike_dominated(Reduction *reduction, Simplification it)
{
    Script *script = reduction->script;
    FormOption worse = emphasise(reduction, it.player, it.option, EMPHASIS_STRUCK);
    FormOption better = emphasise(reduction, it.player, it.witness, EMPHASIS_CHOSEN);
    const Wording *option = phrase_value(script, it.option);
    const Wording *witness = phrase_value(script, it.witness);
    const Wording *order =
        phrase(script, it.player == LEFT ? "${1} > {2}$" : "${1} < {2}$", witness, option);
    show_form(reduction, STEP_DOMINATED,
              phrase(script,
                     _("{1}’s option {2} is dominated by {3}: since {4}, {1} never needs it, and "
                       "it is struck out."),
                     phrase_player(script, it.player), option, witness, order));
    script_claim_as_good(script, it.player, better.position, worse.position, true,
                         phrase(script, _("Why is {1}?"), order));
}

static void strike_repeats(Reduction *reduction, Player player)
{
    Script *script = reduction->script;
    for (unsigned i = 0; i < reduction->sides[player]->len; i++) {
        FormOption *option = reduction_option(reduction, player, i);
        if (reduction_is_repeat(reduction, player, i)) {
            option->emphasis = EMPHASIS_STRUCK;
            emphasise(reduction, player, option->value, EMPHASIS_CHOSEN);
        }
    }
    VALUE_LIST(repeated);
    for (unsigned i = 0; i < reduction->sides[player]->len; i++) {
        FormOption *option = reduction_option(reduction, player, i);
        if (option->emphasis != EMPHASIS_CHOSEN)
            continue;
        value_list_add(&repeated, option->value);
        if (repeated.count > MOST_CARDS_A_SIDE / 2)
            option->emphasis = EMPHASIS_PLAIN;
    }
    show_form(reduction, STEP_DOMINATED,
              phrase(script,
                     ngettext("{1} has more than one option worth {2}; one is enough, and the "
                              "others are struck out.",
                              "{1} has more than one option worth each of {2}; one of each is "
                              "enough, and the others are struck out.",
                              repeated.count),
                     phrase_player(script, player),
                     phrase_values(script, value_list_options(&repeated))));
}

static void bypass(Reduction *reduction, Simplification it)
{
    Script *script = reduction->script;
    Player other = opponent_of(it.player);
    Options heirs = value_sorted_options(script->store, it.witness, it.player);
    emphasise(reduction, it.player, it.option, EMPHASIS_BYPASSED);
    add_values(reduction, it.player, heirs, EMPHASIS_NEW);

    const Wording *reply = phrase_value(script, it.witness);
    caption(reduction, it.player, EMPHASIS_BYPASSED,
            phrase(script, _("{1} replies to {2}"), phrase_player(script, other), reply));
    caption(reduction, it.player, EMPHASIS_NEW, phrase(script, _("from {1}"), reply));
    const Wording *order = phrase(script, other == LEFT ? "${1} ≥ G$" : "${1} ≤ G$", reply);
    const char *pattern =
        heirs.count == 0
            ? _("{1}’s option {2} is reversible: {3} can reply to {4}, and {5}, so {3} is no worse "
                "off than before. {1} has no move from {4}, so nothing takes its place.")
            : ngettext("{1}’s option {2} is reversible: {3} can reply to {4}, and {5}, so {3} is "
                       "no worse off than before. {1}’s option from {4} takes its place: {6}.",
                       "{1}’s option {2} is reversible: {3} can reply to {4}, and {5}, so {3} is "
                       "no worse off than before. {1}’s options from {4} take its place: {6}.",
                       heirs.count);
    show_form(reduction, STEP_REVERSIBLE,
              phrase(script, pattern, phrase_player(script, it.player),
                     phrase_value(script, it.option), phrase_player(script, other), reply, order,
                     phrase_values(script, heirs)));
    const Sum *witness = script_game(script, it.witness);
    script_claim(script, CLAIM_OPTION, other, script_game(script, it.option), witness);
    for (size_t i = 0; i < heirs.count && i < MOST_CARDS_A_SIDE; i++)
        script_claim(script, CLAIM_OPTION, it.player, witness, script_game(script, heirs.at[i]));
    script_claim_as_good(script, it.player, script->subject, witness, true,
                         phrase(script, _("Why is {1}?"), order));
}

static Bound best_number(const Reduction *reduction, Player player)
{
    Bound best = {BOUND_NONE, DYADIC_ZERO};
    for (unsigned i = 0; i < reduction->sides[player]->len; i++) {
        Dyadic x = DYADIC_ZERO;
        value_as_number(reduction->script->store, reduction_option(reduction, player, i)->value,
                        &x);
        if (best.kind == BOUND_NONE || dyadic_less(best.at, x) == (player == LEFT))
            best = (Bound){BOUND_OPEN, x};
    }
    return best;
}

static void name_number(Reduction *reduction, Dyadic x)
{
    Script *script = reduction->script;
    explain_simplicity(script, best_number(reduction, LEFT), best_number(reduction, RIGHT), x);
    for (Player player = LEFT; player <= RIGHT; player++) {
        g_array_set_size(reduction->sides[player], 0);
        add_values(reduction, player, value_options(script->store, reduction->value, player),
                   EMPHASIS_PLAIN);
    }
    claim_unchanged(reduction);
}

static void simplify(Reduction *reduction, Simplification it)
{
    switch (it.kind) {
    case SIMPLIFY_DOMINATED:
        strike_dominated(reduction, it);
        break;
    case SIMPLIFY_REPEATS:
        strike_repeats(reduction, it.player);
        break;
    case SIMPLIFY_NUMBER:
        name_number(reduction, value_stop(reduction->script->store, reduction->value, LEFT));
        break;
    case SIMPLIFY_REVERSIBLE:
        bypass(reduction, it);
        break;
    }
    reduction_sweep(reduction);
}

/* The learner's choices */

static void offer_choices(const Reduction *reduction, const GArray *choices)
{
    static const char *const labels[] = {
        [SIMPLIFY_DOMINATED] = N_("Strike out {1}’s {2}, dominated by {3}"),
        [SIMPLIFY_REPEATS] = N_("Strike out {1}’s repeated options"),
        [SIMPLIFY_NUMBER] = N_("Apply the simplicity rule"),
        [SIMPLIFY_REVERSIBLE] = N_("Bypass {1}’s {2}, reversible through {3}"),
    };
    Script *script = reduction->script;
    show_form(reduction, STEP_CHOOSE,
              phrase(script,
                     ngettext("The form is now {1}, and one step is possible.",
                              "The form is now {1}. Choose the next step: every order ends in the "
                              "same form.",
                              choices->len),
                     phrase_form(reduction)));
    for (unsigned i = 0; i < choices->len; i++) {
        Simplification it = g_array_index(choices, Simplification, i);
        Inquiry *next = inquiry_copy(script->inquiry);
        next->choices[next->choice_count++] = i;
        next->part = 0;
        script_link(script, LINK_CHOICE,
                    phrase(script, _(labels[it.kind]), phrase_player(script, it.player),
                           phrase_value(script, it.option), phrase_value(script, it.witness)),
                    next);
    }
}

/* Returns false if it stops short of the canonical form. */
static bool reduce(Reduction *reduction)
{
    Script *script = reduction->script;
    const Inquiry *inquiry = script->inquiry;
    for (unsigned turn = 0;; turn++) {
        bool chosen = turn < inquiry->choice_count;
        bool asks = !chosen && inquiry->by_hand && turn < INQUIRY_MOST_CHOICES;
        unsigned index = chosen ? inquiry->choices[turn] : 0;
        g_autoptr(GArray) choices =
            reduction_simplifications(reduction, asks ? MOST_CHOICES_OFFERED : index + 1);
        if (budget_halted(script->budget))
            return false;
        if (chosen && index >= choices->len)
            return error_at(&script->error, UPSTAR_ERROR_INPUT, 0,
                            _("Choice %u asks for simplification %u, and the form then has %u"),
                            turn + 1, index + 1, choices->len);
        if (choices->len == 0)
            return true;
        if (asks) {
            offer_choices(reduction, choices);
            return false;
        }
        simplify(reduction, g_array_index(choices, Simplification, index));
    }
}

/* The beginning and the end */

static bool list_options(Reduction *reduction)
{
    Script *script = reduction->script;
    const Sum *subject = script->subject;
    bool is_form = subject->count == 1 && subject->parts[0]->ruleset->shape == SHAPE_TREE;
    for (Player player = LEFT; player <= RIGHT; player++) {
        g_autoptr(GArray) moves = list_valued_moves(script, subject, player, MOST_MOVES_LISTED);
        if (!moves)
            return false;
        for (unsigned i = 0; i < moves->len && !budget_halted(script->budget); i++) {
            const ValuedMove *move = valued_move_at(moves, i);
            if (is_large_nimber(script->store, move->value))
                return false;
            FormOption option = {move->position,
                                 is_form ? NULL : phrase_move(script, subject, player, move->move),
                                 move->value, EMPHASIS_PLAIN};
            g_array_append_val(reduction->sides[player], option);
        }
    }
    return !is_large_nimber(script->store, reduction->value);
}

static void begin(const Reduction *reduction)
{
    Script *script = reduction->script;
    show_form(reduction, STEP_START,
              phrase(script,
                     _("Write the value of each option, Blue’s on the left and Red’s on the right: "
                       "$G = {1}$."),
                     phrase_form(reduction)));
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (unsigned i = 0; i < reduction->sides[player]->len; i++) {
            const FormOption *option = reduction_option(reduction, player, i);
            script_claim_value(script, option->position, option->value);
        }
    }
}

/* An extra option changes nothing unless it is at least as good for its owner as the game is. */
static void offer_gift_horse(Reduction *reduction, Player player, const Sum *gift)
{
    Script *script = reduction->script;
    Value h = script_value(script, gift), g = reduction->value;
    bool refused = value_is_as_good(script->store, player, h, g);
    FormOption option = {gift, phrase_text(script, _("gift horse")), h, EMPHASIS_NEW};
    g_array_append_val(reduction->sides[player], option);
    g_autoptr(Form) with_gift = reduction_form(reduction);
    Value changed = form_value(script->store, with_gift);
    if (refused)
        reduction_option(reduction, player, reduction->sides[player]->len - 1)->emphasis =
            EMPHASIS_STRUCK;

    const Wording *name = phrase_value(script, h);
    const Wording *order = phrase(script, player == LEFT ? "${1} ≥ G$" : "${1} ≤ G$", name);
    const char *pattern =
        refused ? _("{2} is no gift horse for {1}: since {3}, it is a move worth having, and would "
                    "change the value to {4}. It is refused.")
                : _("{1} is given the extra option {2}. It is a gift horse: {3} is false, so {1} "
                    "gains nothing by it and the value stays the same.");
    show_form(reduction, STEP_GIFT_HORSE,
              phrase(script, pattern, phrase_player(script, player), name, order,
                     phrase_value(script, changed)));
    script_claim_value(script, script_form(script, with_gift), changed);
    script_claim_as_good(script, player, gift, script->subject, refused,
                         phrase(script, _("Compare {1} with $G$"), name));
    reduction_sweep(reduction);
}

static int collate_options(const void *a, const void *b, void *store)
{
    return value_collate(store, ((const FormOption *)a)->value, ((const FormOption *)b)->value);
}

static void conclude(Reduction *reduction, bool simplified)
{
    Script *script = reduction->script;
    Dyadic x;
    if (value_as_number(script->store, reduction->value, &x) &&
        script->step->kind != STEP_SIMPLICITY)
        name_number(reduction, x);
    const char *pattern =
        simplified ? _("Now no option is dominated or reversible, so the canonical form is {1}.")
                   : _("Nothing simplifies: no option is dominated or reversible, so the canonical "
                       "form is {1}.");
    for (Player player = LEFT; player <= RIGHT; player++)
        g_array_sort_with_data(reduction->sides[player], collate_options, script->store);
    const Wording *form = phrase_form(reduction), *name = phrase_value(script, reduction->value);
    if (!g_str_equal(form->in[NOTATION_UNICODE], name->in[NOTATION_UNICODE]))
        form = phrase(script, _("{1}, which is written {2}"), form, name);
    const Wording *sentence = phrase(script, pattern, form);
    if (script->inquiry->choice_count > 0)
        sentence = phrase(script, _("{1} Any other order of steps ends here too."), sentence);
    show_form(reduction, STEP_RESULT, sentence);
    script->result = reduction_form(reduction);
    script_claim(script, CLAIM_CANONICAL, LEFT, script_form(script, script->result), NULL);
}

void explain_canonical_form(Script *script)
{
    g_auto(Reduction) reduction;
    reduction_init(&reduction, script);
    if (!list_options(&reduction)) {
        explain_value_only(script, _("There are too many options to take one by one."));
        script->result = form_from_value(script->store, reduction.value);
        return;
    }
    begin(&reduction);
    if (script->inquiry->other)
        offer_gift_horse(&reduction, script->inquiry->player, script->inquiry->other);
    unsigned steps_before = script->steps->len;
    if (reduce(&reduction))
        conclude(&reduction, script->steps->len > steps_before);
}
