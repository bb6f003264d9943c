#include "play/quiz-words.h"

#include "base/i18n.h"
#include "lang/preview.h"
#include "play/commentary.h"
#include "rules/ruleset.h"

static Match *match_of(Quiz *quiz)
{
    return coach_match(quiz_coach(quiz));
}

static const History *board_of(Quiz *quiz)
{
    return session_history(match_session(match_of(quiz)));
}

static char *prompt(Quiz *quiz)
{
    const Exercise *exercise = quiz_exercise(quiz);
    Player learner = exercise_learner(exercise, history_first(quiz_game(quiz)));
    bool has_moved = match_turn(match_of(quiz)) != TURN_NONE && history_cursor(board_of(quiz)) > 0;
    g_autofree char *goal =
        exercise->ask == ASK_DRAW ? preview_line(exercise->goal, NULL, NULL) : NULL;
    switch (exercise->ask) {
    case ASK_WINNER:
        return g_strdup(has_moved ? _("Who wins from the start?") : _("Who wins?"));
    case ASK_MOVE:
        return g_strdup(learner == LEFT ? _("Find a winning move for Blue.")
                                        : _("Find a winning move for Red."));
    case ASK_VALUE:
        return g_strdup(has_moved ? _("What was it worth at the start?")
                                  : _("What is this position worth?"));
    case ASK_DRAW:
        /* Translators: %s is a value, such as 3/4. */
        return g_strdup_printf(_("Draw a position worth %s."), goal ? goal : exercise->goal);
    default:
        return g_strdup(learner == LEFT ? _("Beat the computer as Blue.")
                                        : _("Beat the computer as Red."));
    }
}

char *quiz_headline(Quiz *quiz)
{
    bool is_game = quiz_exercise(quiz) && quiz_exercise(quiz)->ask == ASK_PLAY;
    switch (quiz_state(quiz)) {
    case QUIZ_NONE:
        return g_strdup("");
    case QUIZ_BROKEN:
        return g_strdup(_("This question cannot be answered."));
    case QUIZ_WRONG:
        return g_strdup(is_game ? _("The computer won this time.") : _("Not quite."));
    case QUIZ_REFUTING:
        return g_strdup(_("Play it out."));
    case QUIZ_RIGHT:
        return g_strdup(is_game ? _("You beat the computer!") : _("Correct!"));
    case QUIZ_DONE:
        return g_strdup(_("You have answered this one."));
    case QUIZ_STRAYED:
        return g_strdup(_("The question is waiting."));
    default:
        return prompt(quiz);
    }
}

static void add_line(GString *lines, const char *line)
{
    if (line && *line)
        g_string_append_printf(lines, "%s%s", lines->len > 0 ? "\n" : "", line);
}

static void add_commentary(GString *lines, Quiz *quiz)
{
    g_autofree char *words = commentary_detail(quiz_coach(quiz));
    add_line(lines, words);
}

static void add_instructions(GString *lines, Quiz *quiz)
{
    Ask ask = quiz_exercise(quiz)->ask;
    Turn turn = match_turn(match_of(quiz));
    bool is_played = ask == ASK_MOVE || ask == ASK_PLAY;
    bool has_advice = coach_advice(quiz_coach(quiz)).kind != ADVICE_NONE;
    if (quiz_trouble(quiz) || quiz_solution(quiz))
        add_line(lines, quiz_trouble(quiz) ? quiz_trouble(quiz) : quiz_solution(quiz));
    else if (ask == ASK_PLAY && coach_advice(quiz_coach(quiz)).kind == ADVICE_BEST_TRY)
        add_line(lines, _("No move wins from here. Undo a move, or start again."));
    else if (has_advice || turn == TURN_HELD || (is_played && !quiz_shows_hint(quiz)))
        add_commentary(lines, quiz);
    else if (quiz_shows_hint(quiz))
        return;
    else if (ask == ASK_DRAW)
        add_line(lines, _("Change the picture on the board, then check it."));
    else if (history_convention(quiz_game(quiz)) == CONVENTION_MISERE)
        add_line(lines, _("Whoever cannot move wins. You can try moves for both players first."));
    else
        add_line(lines, _("You can try moves for both players first."));
}

static void add_asking(GString *lines, Quiz *quiz)
{
    add_instructions(lines, quiz);
    if (quiz_shows_hint(quiz) && !quiz_solution(quiz)) {
        g_autofree char *hint = g_strdup_printf(_("Hint: %s"), quiz_exercise(quiz)->hint);
        add_line(lines, hint);
    }
    if (quiz_was_helped(quiz))
        add_line(lines, _("This will count as answered with help."));
}

static void add_refutation(GString *lines, Quiz *quiz)
{
    const Refutation *refutation = &quiz_marking(quiz)->refutation;
    if (match_turn(match_of(quiz)) != TURN_OVER) {
        add_line(lines, refutation->invitation);
        return;
    }
    add_commentary(lines, quiz);
    /* Short of time, the computer may have had to guess. */
    add_line(lines, history_winner(board_of(quiz)) == refutation->learner
                        ? _("The computer ran out of time to think. Perfect play would have won.")
                        : _("It would have won whatever you had played."));
}

static void add_praise(GString *lines, Quiz *quiz)
{
    const char *afterword = quiz_exercise(quiz)->afterword;
    add_line(lines, *afterword ? afterword : quiz_marking(quiz)->reason);
    if (quiz_was_helped(quiz))
        add_line(lines, _("That was with help. Come back later and try it by yourself."));
}

int quiz_pictured_slip(Quiz *quiz)
{
    const History *game = board_of(quiz);
    int slip = quiz_state(quiz) == QUIZ_WRONG ? quiz_marking(quiz)->slip : -1;
    /* The board may be ahead of the quiz, and hold another game. */
    if (slip < 0 || slip >= history_cursor(game))
        return -1;
    const Position *part = history_position(game, slip)->parts[history_move(game, slip).part];
    return part->ruleset->shape == SHAPE_GRAPH ? slip : -1;
}

static void add_fault(GString *lines, Quiz *quiz)
{
    int slip = quiz_pictured_slip(quiz);
    if (slip < 0) {
        add_line(lines, quiz_marking(quiz)->reason);
        return;
    }
    g_autofree char *words = g_strdup_printf(_("Move %d let the win go: it is ringed in the "
                                               "picture. Until then, you could still have won."),
                                             slip + 1);
    add_line(lines, words);
}

char *quiz_detail(Quiz *quiz)
{
    GString *lines = g_string_new(NULL);
    switch (quiz_state(quiz)) {
    case QUIZ_NONE:
        break;
    case QUIZ_BROKEN:
        add_line(lines, quiz_trouble(quiz));
        break;
    case QUIZ_ASKING:
        add_asking(lines, quiz);
        break;
    case QUIZ_MARKING:
        add_line(lines, _("Checking…"));
        break;
    case QUIZ_WRONG:
        add_fault(lines, quiz);
        break;
    case QUIZ_REFUTING:
        add_refutation(lines, quiz);
        break;
    case QUIZ_RIGHT:
        add_praise(lines, quiz);
        break;
    case QUIZ_DONE:
        add_line(lines, _("Play on as you like, or start the question again."));
        break;
    case QUIZ_STRAYED:
        add_line(lines, _("The board is no longer as the question set it."));
        break;
    }
    return g_string_free(lines, false);
}

const char *quiz_status(Quiz *quiz)
{
    QuizState stage = quiz_state(quiz);
    if (!quiz_leads_play(quiz) || match_turn(match_of(quiz)) == TURN_NONE)
        return "";
    bool is_game =
        stage == QUIZ_REFUTING || (stage == QUIZ_ASKING && quiz_exercise(quiz)->ask == ASK_PLAY);
    bool is_trying =
        stage == QUIZ_DONE || (stage == QUIZ_ASKING && quiz_exercise(quiz)->ask != ASK_MOVE &&
                               history_cursor(board_of(quiz)) > 0);
    return is_game || is_trying ? commentary_status(match_of(quiz)) : "";
}
