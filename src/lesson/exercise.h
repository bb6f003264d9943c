/* What a page asks. No answer is stored: lesson/marking.h has the evaluator mark one.
 *
 * A question is about the position on the page's board, after any moves that stand on it, and the
 * player whose turn it is there. Only a drawing starts from the page's table as it was set out. */
#pragma once

#include "document/document.h"
#include "document/page-keys.h"
#include "value/player.h"

typedef enum { ASK_NOTHING, ASK_WINNER, ASK_MOVE, ASK_VALUE, ASK_DRAW, ASK_PLAY, ASK_COUNT } Ask;

typedef struct {
    Ask ask;
    char *goal;             /* ASK_DRAW: an expression; otherwise "" */
    bool has_side;          /* ASK_PLAY: whether the page names the learner's side, */
    Player side;            /* and which it is */
    char *hint, *afterword; /* in the reader's language; "" if there is none */
} Exercise;

/* "winner", "move", "value", "draw" or "play"; "" for nothing. */
const char *ask_name(Ask ask);

/* Evaluates nothing. A page with no question gives ASK_NOTHING. An error names the line. */
Exercise *exercise_read(const Document *document, int page, GError **error);

/* Whether the page has a question at all, sound or not. Quick. */
bool page_asks(const Document *document, int page);

Exercise *exercise_copy(const Exercise *exercise);
void exercise_free(Exercise *exercise);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Exercise, exercise_free)

/* The learner's side, where it is the turn of `mover`. */
Player exercise_learner(const Exercise *exercise, Player mover);
