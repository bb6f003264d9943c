#include "explain/script.h"

#include "explain/phrase.h"
#include "value/thermograph.h"

/* The parts of a summarised derivation are steps too, so there must be an end to them. */
#define MOST_STEPS 2000

/* A Form is outside the budget, but its size follows the work of copying it. */
#define BYTES_A_COPYING_TICK 8

static void free_wording(void *wording)
{
    wording_clear(wording);
    g_free(wording);
}

void script_init(Script *script, Solver *solver, const Inquiry *inquiry)
{
    Store *store = solver_store(solver);
    *script = (Script){
        .solver = solver,
        .store = store,
        .pool = store_dyadics(store),
        .budget = store_budget(store),
        .inquiry = inquiry,
        .subject = inquiry->subject,
        .steps = g_ptr_array_new_with_free_func((GDestroyNotify)working_step_free),
        .sums = g_ptr_array_new_with_free_func((GDestroyNotify)sum_unref),
        .wordings = g_ptr_array_new_with_free_func(free_wording),
        .sum_of_value = g_hash_table_new(NULL, NULL),
        .wording_of_value = g_hash_table_new(NULL, NULL),
    };
}

void script_clear(Script *script)
{
    budget_refund(script->budget, script->charged);
    g_clear_error(&script->error);
    g_clear_pointer(&script->steps, g_ptr_array_unref);
    form_unref(script->result);
    g_ptr_array_unref(script->sums);
    g_ptr_array_unref(script->wordings);
    g_hash_table_unref(script->sum_of_value);
    g_hash_table_unref(script->wording_of_value);
}

/* Games */

const Sum *script_keep(Script *script, Sum *sum)
{
    g_ptr_array_add(script->sums, sum);
    return sum;
}

const Sum *script_alone(Script *script, const Position *position)
{
    return script_keep(script, sum_of(position));
}

const Sum *script_form(Script *script, const Form *form)
{
    g_autoptr(Position) tree = position_new_tree(form);
    return script_alone(script, tree);
}

const Sum *script_game(Script *script, Value g)
{
    const Sum *sum = g_hash_table_lookup(script->sum_of_value, GUINT_TO_POINTER(g));
    if (!sum) {
        uint64_t start = budget_ticks(script->budget);
        sum = script_keep(script, sum_of_value(script->store, g));
        size_t size = (budget_ticks(script->budget) - start) * BYTES_A_COPYING_TICK;
        if (!budget_halted(script->budget) && budget_charge(script->budget, size))
            script->charged += size;
        g_hash_table_insert(script->sum_of_value, GUINT_TO_POINTER(g), (Sum *)sum);
    }
    return sum;
}

const Sum *script_number(Script *script, Dyadic x)
{
    return script_game(script, value_from_number(script->store, x));
}

const Sum *script_play(Script *script, const Sum *sum, Player player, SumMove move)
{
    return script_keep(script, sum_play(sum, player, move));
}

const Sum *script_parts(Script *script)
{
    if (script->subject->count != 1)
        return script->subject;
    g_autoptr(Regions) regions = position_regions(script->subject->parts[0]);
    if (regions->count < 2)
        return script->subject;
    return script_keep(script, sum_new(regions->positions, regions->count));
}

/* Steps */

static void clear_claim(void *data)
{
    Claim *claim = data;
    sum_unref(claim->g);
    sum_unref(claim->h);
    sum_unref(claim->t);
}

static void clear_link(void *data)
{
    StepLink *link = data;
    g_free(link->label);
    inquiry_free(link->inquiry);
    sum_unref(link->board);
}

void script_step(Script *script, WorkingStepKind kind, PictureKind picture, const Wording *sentence)
{
    if (script->steps->len >= MOST_STEPS)
        budget_refuse(script->budget, _("A derivation may have at most %d steps"), MOST_STEPS);
    WorkingStep *step = script->step = g_new0(WorkingStep, 1);
    step->kind = kind;
    step->sentence = wording_copy(sentence);
    step->picture = script->picture = picture_new(picture);
    step->claims = array_owning(sizeof(Claim), clear_claim);
    step->links = array_owning(sizeof(StepLink), clear_link);
    step->table = array_owning(sizeof(Wording), (GDestroyNotify)wording_clear);
    g_ptr_array_add(script->steps, step);
}

void script_board_step(Script *script, WorkingStepKind kind, const Sum *board,
                       const Wording *sentence)
{
    script_step(script, kind, PICTURE_BOARD, sentence);
    script->picture->board = sum_ref(board);
}

void script_card(Script *script, const Sum *position, Value value, const Wording *caption,
                 Player player, Emphasis emphasis)
{
    const Wording *name = phrase_value(script, value);
    Card card = {sum_ref(position), phrase_label(name), phrase_label(caption), player, emphasis};
    g_array_append_val(script->picture->cards, card);
    script_link(script, LINK_OPTION, phrase(script, _("Why is this {1}?"), name),
                script_inquiry(script, WHY_CANONICAL_FORM, position))
        ->card = (int)script->picture->cards->len - 1;
}

void script_edge(Script *script, int edge, const Wording *label, Emphasis emphasis)
{
    MarkedEdge mark = {0, edge, phrase_label(label), emphasis};
    g_array_append_val(script->picture->edges, mark);
}

void script_row_of(Script *script, Emphasis emphasis, const Wording *const *cells)
{
    GPtrArray *labels = g_ptr_array_new();
    for (; *cells; cells++) {
        Wording cell = wording_copy(*cells);
        g_array_append_val(script->step->table, cell);
        g_ptr_array_add(labels, phrase_label(*cells));
    }
    script->step->table_columns = labels->len;
    g_ptr_array_add(labels, NULL);
    TextRow row = {(char **)g_ptr_array_free(labels, false), emphasis};
    g_array_append_val(script->picture->text_rows, row);
}

/* Claims */

static void add_claim(Script *script, ClaimKind kind, Player player, const Sum *g, const Sum *h,
                      const Sum *t)
{
    Claim claim = {kind, player, sum_ref(g), h ? sum_ref(h) : NULL, t ? sum_ref(t) : NULL};
    g_array_append_val(script->step->claims, claim);
}

void script_claim(Script *script, ClaimKind kind, Player player, const Sum *g, const Sum *h)
{
    add_claim(script, kind, player, g, h, NULL);
}

void script_claim_wall(Script *script, Player player, Value g, Dyadic t)
{
    Dyadic x = wall_at(script->pool, value_thermograph(script->store, g)->walls[player], t);
    add_claim(script, CLAIM_WALL, player, script_game(script, g), script_number(script, x),
              script_number(script, t));
}

void script_claim_value(Script *script, const Sum *sum, Value g)
{
    script_claim(script, CLAIM_EQUAL, LEFT, sum, script_game(script, g));
}

void script_claim_as_good(Script *script, Player player, const Sum *g, const Sum *h, bool holds,
                          const Wording *label)
{
    script_claim(script, holds ? CLAIM_AT_LEAST : CLAIM_NOT_AT_LEAST, LEFT, player == LEFT ? g : h,
                 player == LEFT ? h : g);
    Inquiry *comparison = script_inquiry(script, WHY_COMPARISON, g);
    comparison->other = sum_ref(h);
    g_autoptr(Sum) negative = sum_negate(h);
    StepLink *link = script_link(script, LINK_COMPARISON, label, comparison);
    link->board = sum_join(g, negative);
    link->first = opponent_of(player);
}

void script_claim_outcome(Script *script, const Sum *sum, Outcome outcome)
{
    for (Player player = LEFT; player <= RIGHT; player++)
        script_claim(script,
                     outcome_wins_first(outcome, player) ? CLAIM_WINS_FIRST : CLAIM_LOSES_FIRST,
                     player, sum, NULL);
}

/* Links */

StepLink *script_link(Script *script, StepLinkKind kind, const Wording *label, Inquiry *inquiry)
{
    GArray *links = script->step->links;
    StepLink link = {.kind = kind, .label = phrase_label(label), .card = -1, .inquiry = inquiry};
    g_array_append_val(links, link);
    return &g_array_index(links, StepLink, links->len - 1);
}

void script_link_board(Script *script, const Wording *label, const Sum *board, Player first)
{
    StepLink *link = script_link(script, LINK_PLAY, label, NULL);
    link->board = sum_ref(board);
    link->first = first;
}

Inquiry *script_inquiry(const Script *script, WhyTopic topic, const Sum *subject)
{
    Inquiry *inquiry = inquiry_new(topic, subject);
    inquiry->most_characters = script->inquiry->most_characters;
    return inquiry;
}
