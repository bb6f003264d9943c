/* A derivation while it is being written. Whatever these functions return belongs to the script,
 * and lasts as long as it does. Those that add to a step add to the latest. */
#pragma once

#include "base/i18n.h"
#include "explain/derivation.h"
#include "solve/solver.h"

typedef struct {
    Solver *solver;
    Store *store;
    DyadicPool *pool;
    Budget *budget;
    const Inquiry *inquiry;
    const Sum *subject;
    GError *error;

    GPtrArray *steps;
    WorkingStep *step;
    Picture *picture; /* of that step */
    Form *result;

    GPtrArray *sums, *wordings;
    GHashTable *sum_of_value, *wording_of_value;
    size_t charged; /* to the budget, for the copies of values */
} Script;

void script_init(Script *script, Solver *solver, const Inquiry *inquiry);
void script_clear(Script *script);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Script, script_clear)

/* Takes the reference. */
const Sum *script_keep(Script *script, Sum *sum);
const Sum *script_alone(Script *script, const Position *position);
const Sum *script_form(Script *script, const Form *form);
const Sum *script_game(Script *script, Value g);
const Sum *script_number(Script *script, Dyadic x);
const Sum *script_play(Script *script, const Sum *sum, Player player, SumMove move);

/* The parts of the subject, or the regions of its only part. */
const Sum *script_parts(Script *script);

static inline Value script_value(const Script *script, const Sum *sum)
{
    return solver_sum_value(script->solver, sum);
}

/* Begins a step, with an empty picture. */
void script_step(Script *script, WorkingStepKind kind, PictureKind picture,
                 const Wording *sentence);
void script_board_step(Script *script, WorkingStepKind kind, const Sum *board,
                       const Wording *sentence);

/* Adds a card, and a link to its own derivation. The caption may be NULL. */
void script_card(Script *script, const Sum *position, Value value, const Wording *caption,
                 Player player, Emphasis emphasis);
void script_edge(Script *script, int edge, const Wording *label, Emphasis emphasis);

/* A row of the step's table. The cells end with NULL. */
void script_row_of(Script *script, Emphasis emphasis, const Wording *const *cells);
#define script_row(script, emphasis, ...) \
    script_row_of(script, emphasis, (const Wording *[]){__VA_ARGS__, NULL})

void script_claim(Script *script, ClaimKind kind, Player player, const Sum *g, const Sum *h);
void script_claim_wall(Script *script, Player player, Value g, Dyadic t);
void script_claim_value(Script *script, const Sum *sum, Value g);
/* That g is, or is not, at least as good for the player as h; with a link to the reason. */
void script_claim_as_good(Script *script, Player player, const Sum *g, const Sum *h, bool holds,
                          const Wording *label);
void script_claim_outcome(Script *script, const Sum *sum, Outcome outcome);

/* Takes the inquiry. The link can be amended until the next is added. */
StepLink *script_link(Script *script, StepLinkKind kind, const Wording *label, Inquiry *inquiry);
void script_link_board(Script *script, const Wording *label, const Sum *board, Player first);

/* An inquiry about another game, folded as this one is. */
Inquiry *script_inquiry(const Script *script, WhyTopic topic, const Sum *subject);

void working_step_free(WorkingStep *step);
void wording_clear(Wording *wording);
Wording wording_copy(const Wording *wording);

/* Takes the steps, and leaves the script none. */
Derivation *derivation_new(Script *script, const Wording *title);
