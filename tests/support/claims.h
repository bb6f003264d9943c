/* Checks the claims of a derivation by the definitions, with the naive evaluator.
 * Atomic weights also rely on the kernel's sums and Norton product. */
#pragma once

#include "explain/derivation.h"
#include "fixture.h"

typedef struct Referee Referee;

/* The fixture must outlive it. */
Referee *referee_new(Fixture *fixture);
void referee_free(Referee *referee);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Referee, referee_free)

/* As it stands, unreduced. */
const Game *referee_form(Referee *referee, const Form *form);

/* In canonical form. */
const Game *referee_sum(Referee *referee, const Sum *sum);

bool referee_confirms(Referee *referee, const Claim *claim);
