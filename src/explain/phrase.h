/* Sentences and their pieces, each in every notation at once. All belong to the script. */
#pragma once

#include "explain/script.h"
#include "value/list.h"

/* Fills a translated pattern, in which {1} to {9} stand for the pieces and mathematics stands
 * between dollar signs, in Unicode. The pieces end with NULL. */
const Wording *phrase_of(Script *script, const char *pattern, const Wording *const *pieces);
#define phrase(script, pattern, ...) \
    phrase_of(script, pattern, (const Wording *[]){__VA_ARGS__ __VA_OPT__(, ) NULL})

/* Taken as it stands. */
const Wording *phrase_text(Script *script, const char *text);

const Wording *phrase_value(Script *script, Value g);
const Wording *phrase_number(Script *script, Dyadic x);
const Wording *phrase_count(Script *script, int64_t n);
const Wording *phrase_player(Script *script, Player player);
/* A clause, such as "the first player wins". */
const Wording *phrase_outcome(Script *script, Outcome outcome);
const Wording *phrase_move(Script *script, const Sum *sum, Player player, SumMove move);

/* These leave out the middle of a long list. */
const Wording *phrase_list(Script *script, const GPtrArray *pieces, const char *separator);
const Wording *phrase_values(Script *script, Options values);
const Wording *phrase_addition(Script *script, Options terms);
const Wording *phrase_braces(Script *script, Options left, Options right);

/* The expression for a game, with its forms as they were typed. */
const Wording *phrase_sum(Script *script, const Sum *sum);

/* The length beyond which a value is folded. */
size_t phrase_most_characters(const Script *script);

/* A copy of the Unicode, for a picture; NULL for NULL. */
char *phrase_label(const Wording *wording);
