#include "lesson/marking.h"

#include "base/i18n.h"
#include "document/table.h"
#include "lang/reader/syntax.h"
#include "lesson/value-words.h"
#include "notation/write.h"
#include "solve/conventions/strategy.h"

#define VALUE_CHARACTERS 40

typedef struct {
    Solver *solver;
    Store *store;
    Convention convention;
    const Sum *sum;
    Player mover;
    Marking *marking;
} Marker;

void marking_free(Marking *marking)
{
    g_free(marking->reason);
    g_clear_pointer(&marking->refutation.sum, sum_unref);
    g_free(marking->refutation.invitation);
    g_free(marking);
}

char *move_in_words(const Sum *sum, Player player, SumMove move)
{
    g_autofree char *words = position_describe_move(sum->parts[move.part], player, move.move);
    if (sum->count == 1)
        return g_steal_pointer(&words);
    /* Translators: %s is a move, such as "b2–b3". */
    return g_strdup_printf(_("%s in part %d"), words, move.part + 1);
}

static bool prevails(const Marker *marker, const Sum *sum, Player mover, Player player)
{
    return player_prevails(marker->solver, marker->convention, sum, mover, player);
}

/* Takes the invitation. */
static void refute(const Marker *marker, const Sum *sum, Player first, Player learner,
                   char *invitation)
{
    bool is_playable = sum_has_move(sum, first) && sum->count <= TABLE_MOST_PARTS;
    marker->marking->refutation =
        (Refutation){is_playable ? sum_ref(sum) : NULL, first, learner, invitation};
}

/* Reading a typed value, which must not hand the question back */

#define MOST_BYTES 4000

/* Text counts as well, since form() evaluates it. */
static bool names_position(const SyntaxNode *node)
{
    Function function;
    if (node->kind == NODE_STRING || (node->kind == NODE_NAME && g_str_equal(node->text, "G")))
        return true;
    if ((node->kind == NODE_NAME || node->kind == NODE_CALL) && !node->function &&
        function_find(node->text, &function) && !function.evaluate)
        return true;
    for (const SyntaxNode *child = node->first; child; child = child->next)
        if (names_position(child))
            return true;
    return false;
}

static char *without_spaces(const Syntax *syntax)
{
    g_autofree char *reading = syntax_write(syntax->root);
    g_auto(GStrv) words = g_strsplit(reading, " ", -1);
    return g_strjoinv("", words);
}

/* How the text reads, without spaces, so that spellings do not matter. NULL if it does not. */
static char *bare_reading(Store *store, const char *text)
{
    g_autoptr(Syntax) syntax =
        text ? syntax_read(store_budget(store), text, strlen(text), NULL, NULL, NULL) : NULL;
    return syntax ? without_spaces(syntax) : NULL;
}

/* A term may be added or taken away. */
static bool has_term(Solver *solver, const SyntaxNode *node, Value wanted)
{
    if (node->kind == NODE_SEQUENCE || node->kind == NODE_SUM) {
        for (const SyntaxNode *child = node->first; child; child = child->next)
            if (has_term(solver, child, wanted))
                return true;
        return false;
    }
    g_autofree char *text = syntax_write(node);
    Value value;
    return value_of_expression(solver, text, &value, NULL) &&
           (value == wanted || value == value_negate(solver_store(solver), wanted));
}

/* A part may be spelt otherwise than it prints: as a term of its value or, alone, by the options
 * that its tree shows. */
static bool quotes_table(Solver *solver, const Sum *table, const Syntax *answer,
                         const char *reading)
{
    Store *store = solver_store(solver);
    for (int i = 0; i < table->count; i++) {
        const Position *part = table->parts[i];
        if (part_is_drawn(part))
            return false;
        g_autofree char *text =
            notation_write_form(store, part->form, NOTATION_UNICODE, MOST_BYTES, NULL);
        g_autofree char *quotation = bare_reading(store, text);
        bool is_respelt = table->count > 1
                              ? has_term(solver, answer->root, solver_value(solver, part))
                              : form_is_canonical(part->form) && strchr(reading, '{');
        if (!is_respelt && !(quotation && strstr(reading, quotation)))
            return false;
    }
    return table->count > 0;
}

/* The table may be in its simplest form already, and then repeating it is the answer. */
static bool repeats_table(Solver *solver, const Sum *table, const Syntax *answer, Value value)
{
    Store *store = solver_store(solver);
    g_autofree char *reading = without_spaces(answer);
    if (!quotes_table(solver, table, answer, reading) || solver_sum_value(solver, table) != value)
        return false;
    g_autofree char *text = notation_write(store, value, NOTATION_UNICODE, MOST_BYTES, NULL);
    g_autofree char *simplest = bare_reading(store, text);
    return simplest && g_utf8_strlen(reading, -1) > g_utf8_strlen(simplest, -1);
}

/* Takes the cause. Someone who has written words has no use for a column or an unknown name. */
static bool refuse_reading(const char *typed, GError *cause, GError **error)
{
    bool is_prose = g_regex_match_simple("^[^(){}|]*\\pL\\pL[^(){}|]*$", typed, 0, 0);
    if (!is_prose || error_column(cause) == 0) {
        g_propagate_error(error, cause);
        return false;
    }
    g_error_free(cause);
    return lesson_refuse(
        _("Those words were not understood. Try a number, such as 2, −1 or 1/2, or words "
          "such as “minus a half”. A lead for Red has a minus."),
        error);
}

/* Words will do, or any expression for a short game, unless it names a position or, where the table
 * holds only plain values, merely repeats them. The error then says so. */
static bool read_typed_value(Solver *solver, const Sum *table, const char *typed, Value *value,
                             GError **error)
{
    g_autofree char *expression = value_words_to_expression(typed);
    GError *cause = NULL;
    g_autoptr(Syntax) syntax = syntax_read(store_budget(solver_store(solver)), expression,
                                           strlen(expression), NULL, NULL, &cause);
    if (!syntax)
        return refuse_reading(typed, cause, error);
    if (names_position(syntax->root))
        return lesson_refuse(_("That names a position. Type what it is worth instead."), error);
    if (!value_of_expression(solver, expression, value, &cause))
        return refuse_reading(typed, cause, error);
    if (repeats_table(solver, table, syntax, *value))
        return lesson_refuse(_("That repeats the question. There is a simpler way to write it."),
                             error);
    return true;
}

static const char *fate_of_starter(const Marker *marker, Player first, bool wins)
{
    bool is_stuck = !sum_has_move(marker->sum, first);
    if (is_stuck && wins)
        return first == LEFT ? _("If Blue starts, Blue has no move, which wins in misère play.")
                             : _("If Red starts, Red has no move, which wins in misère play.");
    if (is_stuck)
        return first == LEFT ? _("If Blue starts, Blue has no move at all, and so loses.")
                             : _("If Red starts, Red has no move at all, and so loses.");
    if (wins)
        return first == LEFT ? _("If Blue starts, Blue has a way to win, whatever Red does.")
                             : _("If Red starts, Red has a way to win, whatever Blue does.");
    return first == LEFT ? _("If Blue starts, Red has an answer to every move, and wins.")
                         : _("If Red starts, Blue has an answer to every move, and wins.");
}

static const char *invitation_to_prove(Player first, Player learner)
{
    if (learner == LEFT)
        return first == LEFT
                   ? _("Your answer says that Blue wins going first. Take Blue, and try.")
                   : _("Your answer says that Blue wins going second. Take Blue, and try.");
    return first == RIGHT ? _("Your answer says that Red wins going first. Take Red, and try.")
                          : _("Your answer says that Red wins going second. Take Red, and try.");
}

static void mark_outcome(const Marker *marker, Outcome claim)
{
    Outcome truth = outcome_under(marker->solver, marker->convention, marker->sum);
    marker->marking->is_right = claim == truth;
    if (claim == truth) {
        marker->marking->reason = g_strdup(outcome_with_best_play(truth));
        return;
    }
    /* Where the claim is wrong for both starters, one who has a move makes the better game. */
    Outcome disputed = claim ^ truth;
    bool left_starts = outcome_wins_first(disputed, LEFT) &&
                       (sum_has_move(marker->sum, LEFT) || !outcome_wins_first(disputed, RIGHT));
    Player first = left_starts ? LEFT : RIGHT;
    bool wins = outcome_wins_first(truth, first);
    Player learner = wins ? opponent_of(first) : first;
    marker->marking->reason = g_strdup(fate_of_starter(marker, first, wins));
    refute(marker, marker->sum, first, learner, g_strdup(invitation_to_prove(first, learner)));
}

/* A winning move */

static char *why_move_loses(const Marker *marker, const Sum *after)
{
    Player other = opponent_of(marker->mover);
    SumMove reply;
    if (!sum_has_move(after, other))
        return g_strdup(other == LEFT
                            ? _("That leaves Blue with no move, which wins in misère play.")
                            : _("That leaves Red with no move, which wins in misère play."));
    if (!strategy_best_move(marker->solver, marker->convention, after, other, &reply))
        return NULL; /* the budget has halted */
    g_autofree char *words = move_in_words(after, other, reply);
    /* Translators: %s is a move, such as "b2–b3". */
    return g_strdup_printf(other == LEFT ? _("After that move Blue can win, with this reply: %s.")
                                         : _("After that move Red can win, with this reply: %s."),
                           words);
}

static bool mark_move(const Marker *marker, SumMove move, GError **error)
{
    Player mover = marker->mover, other = opponent_of(mover);
    if (!sum_allows(marker->sum, mover, move))
        return lesson_refuse(_("That is not a legal move."), error);
    g_autoptr(Sum) after = sum_play(marker->sum, mover, move);
    marker->marking->is_right = prevails(marker, after, other, mover);
    if (marker->marking->is_right) {
        marker->marking->reason =
            g_strdup(mover == LEFT ? _("Now Blue can win, whatever Red does.")
                                   : _("Now Red can win, whatever Blue does."));
        return true;
    }
    marker->marking->reason = why_move_loses(marker, after);
    refute(marker, after, other, mover,
           g_strdup(_("The game goes on from your move. See whether you can still win.")));
    return true;
}

/* Values and drawings */

/* G = H just if whoever starts G − H loses. So the computer starts it, and wins. */
static void rebut_by_difference(const Marker *marker, const Sum *sum, Value claim,
                                Relation relation)
{
    Value opposite = value_negate(marker->store, claim);
    Player first = relation == RELATION_GREATER ? LEFT : RIGHT;
    g_autoptr(Sum) added = sum_picturing(marker->store, opposite);
    g_autoptr(Sum) difference = sum_join(sum, added);
    g_autofree char *text = notation_write_folded(marker->store, claim, VALUE_CHARACTERS, NULL);
    /* Translators: %s is a value, such as 3/4. */
    const char *format =
        _("A game that cancels out %s has been added. If the position were worth that, "
          "whoever starts would now lose. The computer starts: try to win.");
    refute(marker, difference, first, opponent_of(first),
           claim == VALUE_ZERO ? g_strdup(_("If the position were worth 0, whoever starts would "
                                            "lose. The computer starts: try to win."))
                               : g_strdup_printf(format, text));
}

static char *comparison_in_words(Store *store, Relation relation, Value claim)
{
    /* Translators: in these %s is a value, such as 3/4. */
    static const char *const formats[] = {
        [RELATION_EQUAL] = N_("The position is worth exactly %s."),
        [RELATION_GREATER] = N_("The position is worth more than %s: it is better than that for "
                                "Blue."),
        [RELATION_LESS] = N_("The position is worth less than %s: it is better than that for Red."),
        [RELATION_CONFUSED] = N_("The position is not worth %s, nor more, nor less: between the "
                                 "two it matters who starts."),
    };
    g_autofree char *text = notation_write_folded(store, claim, VALUE_CHARACTERS, NULL);
    return g_strdup_printf(_(formats[relation]), text);
}

static void mark_claim(const Marker *marker, const Sum *sum, Value claim)
{
    Relation relation = value_relation(marker->store, solver_sum_value(marker->solver, sum), claim);
    marker->marking->is_right = relation == RELATION_EQUAL;
    marker->marking->reason = comparison_in_words(marker->store, relation, claim);
    if (relation != RELATION_EQUAL)
        rebut_by_difference(marker, sum, claim, relation);
}

static bool mark_value(const Marker *marker, const char *expression, GError **error)
{
    Value claim = VALUE_ZERO;
    if (!read_typed_value(marker->solver, marker->sum, expression, &claim, error))
        return false;
    mark_claim(marker, marker->sum, claim);
    return true;
}

static bool mark_drawing(const Marker *marker, const History *game, const char *goal,
                         GError **error)
{
    const Sum *drawing = history_position(game, 0);
    if (drawing->count == 0)
        return lesson_refuse(_("The table is empty. Add a game to it, and draw."), error);
    for (int i = 0; i < drawing->count; i++)
        if (!part_is_drawn(drawing->parts[i]))
            return error_input(
                error,
                _("Part %d is a plain value, and not a drawing. Remove it, and draw a "
                  "position of a game."),
                i + 1);
    Value claim = VALUE_ZERO;
    if (!value_of_expression(marker->solver, goal, &claim, error))
        return false;
    mark_claim(marker, drawing, claim);
    return true;
}

/* Beating the computer */

static int find_slip(const Marker *marker, const History *game, Player learner)
{
    for (int step = history_cursor(game) - 1; step >= 0; step--)
        if (prevails(marker, history_position(game, step), history_mover(game, step), learner))
            return step;
    return -1;
}

static bool mark_game(const Marker *marker, const History *game, Player learner, GError **error)
{
    Marking *marking = marker->marking;
    if (history_ending(game) != ENDING_STUCK)
        return lesson_refuse(_("The game is not over yet."), error);
    marking->is_right = history_winner(game) == learner;
    if (marking->is_right) {
        marking->reason = g_strdup(_("The computer did its best, and could not stop you."));
        return true;
    }
    marking->slip = find_slip(marker, game, learner);
    if (marking->slip < 0)
        return budget_check(store_budget(marker->store), error) &&
               lesson_refuse(_("This game could not have been won."), error);
    const Sum *before = history_position(game, marking->slip);
    g_autofree char *words = move_in_words(before, learner, history_move(game, marking->slip));
    /* Translators: %s is a move, such as "b2–b3". Moves are numbered through the whole game. */
    marking->reason =
        g_strdup_printf(_("Move %d let the win go: %s. Until then, you could still have won."),
                        marking->slip + 1, words);
    refute(marker, before, learner, opponent_of(learner),
           g_strdup(_("You have swapped sides, just before that move. See how the computer wins "
                      "from your place.")));
    return true;
}

static bool mark(const Marker *marker, const Exercise *exercise, const Attempt *attempt,
                 GError **error)
{
    switch (exercise->ask) {
    case ASK_WINNER:
        mark_outcome(marker, attempt->outcome);
        return true;
    case ASK_MOVE:
        return mark_move(marker, attempt->move, error);
    case ASK_VALUE:
        return mark_value(marker, attempt->value, error);
    case ASK_DRAW:
        return mark_drawing(marker, attempt->game, exercise->goal, error);
    case ASK_PLAY:
        return mark_game(marker, attempt->game, exercise_learner(exercise, marker->mover), error);
    default:
        return lesson_refuse(_("This page asks nothing."), error);
    }
}

Marking *mark_attempt(Solver *solver, const Exercise *exercise, const History *posed,
                      const Attempt *attempt, GError **error)
{
    g_autoptr(Marking) marking = g_new0(Marking, 1);
    marking->slip = -1;
    Marker marker = {.solver = solver,
                     .store = solver_store(solver),
                     .convention = history_convention(posed),
                     .sum = history_now(posed),
                     .mover = history_to_move(posed),
                     .marking = marking};
    if (!exercise_suits(exercise, posed, error) || !mark(&marker, exercise, attempt, error) ||
        !budget_check(store_budget(marker.store), error))
        return NULL;
    return g_steal_pointer(&marking);
}

/* On the worker */

typedef struct {
    const Exercise *exercise;
    const History *posed;
    Attempt attempt;
} Request;

static const History *job_history(Job *job, const History *history)
{
    return job_own(job, history ? history_copy(history) : NULL, (GDestroyNotify)history_free);
}

static void submit(Job *job, const Exercise *exercise, const History *posed, Attempt attempt)
{
    attempt.value = job_text(job, attempt.value);
    attempt.game = job_history(job, attempt.game);
    JOB_SUBMIT(job, Request, job_own(job, exercise_copy(exercise), (GDestroyNotify)exercise_free),
               job_history(job, posed), attempt);
}

/* After a halt the engine gives the budget's error, or else another turn. */
static bool conclude(Job *job, bool is_done, GError **error)
{
    if (store_halted(job_store(job)))
        g_clear_error(error);
    return is_done;
}

static bool run_check(Job *job, void *data, GError **error)
{
    const Request *request = data;
    return conclude(job, exercise_check(request->exercise, request->posed, job_solver(job), error),
                    error);
}

void fairness_request(Channel *channel, const Exercise *exercise, const History *posed,
                      double seconds)
{
    submit(job_new(channel, run_check, NULL, seconds), exercise, posed, (Attempt){0});
}

static bool run_marking(Job *job, void *data, GError **error)
{
    const Request *request = data;
    Marking *marking =
        mark_attempt(job_solver(job), request->exercise, request->posed, &request->attempt, error);
    return conclude(job, job_post(job, marking), error);
}

void marking_request(Channel *channel, const Exercise *exercise, const History *posed,
                     const Attempt *attempt, double seconds)
{
    submit(job_new(channel, run_marking, (GDestroyNotify)marking_free, seconds), exercise, posed,
           *attempt);
}

static bool run_solution(Job *job, void *data, GError **error)
{
    const Request *request = data;
    Solution *solution = solution_find(job_solver(job), request->exercise, request->posed, error);
    return conclude(job, job_post(job, solution), error);
}

void solution_request(Channel *channel, const Exercise *exercise, const History *posed,
                      double seconds)
{
    submit(job_new(channel, run_solution, (GDestroyNotify)solution_free, seconds), exercise, posed,
           (Attempt){0});
}
