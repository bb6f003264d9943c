/* The mean value theorem: n copies of a game stay within its temperature of n times its mean. */
#include "explain/number-line.h"
#include "explain/topics.h"
#include "value/kind.h"
#include "value/thermograph.h"

/* The work spent on each multiple; the table ends at the first that needs more. */
#define MULTIPLE_TICKS 2000000

static const int multiples[] = {1, 2, 3, 4, 8, 16};

/* Of a sum of equal parts, one; otherwise the whole. */
static Value game_to_copy(Script *script)
{
    const Sum *subject = script->subject;
    for (int i = 1; i < subject->count; i++)
        if (solver_value(script->solver, subject->parts[i]) !=
            solver_value(script->solver, subject->parts[0]))
            return script_value(script, subject);
    return subject->count > 0 ? solver_value(script->solver, subject->parts[0]) : VALUE_ZERO;
}

bool is_hot_game(Script *script)
{
    return value_is_hot(script->store, game_to_copy(script));
}

static const Sum *copies_of(Script *script, Value g, int count)
{
    g_autofree Position **parts = g_new(Position *, count);
    for (int i = 0; i < count; i++)
        parts[i] = script_game(script, g)->parts[0];
    return script_keep(script, sum_new(parts, count));
}

typedef struct {
    int count;
    Dyadic stops[2];
} Multiple;

static bool multiply(Script *script, Value g, int count, Multiple *multiple)
{
    Slice slice = budget_begin_slice(script->budget, MULTIPLE_TICKS);
    Value sum = value_times(script->store, g, DYADIC_INT(count));
    if (budget_end_slice(script->budget, slice) != HALT_NONE)
        return false;
    *multiple = (Multiple){
        count, {value_stop(script->store, sum, LEFT), value_stop(script->store, sum, RIGHT)}};
    return true;
}

static void claim_stops(Script *script, Value g, Multiple multiple)
{
    for (Player player = LEFT; player <= RIGHT; player++)
        script_claim(script, CLAIM_STOP, player, copies_of(script, g, multiple.count),
                     script_number(script, multiple.stops[player]));
}

/* Returns the last row. */
static Multiple tabulate(Script *script, Value g, Dyadic mean)
{
    Multiple row = {1, {value_stop(script->store, g, LEFT), value_stop(script->store, g, RIGHT)}};
    script_row(script, EMPHASIS_PLAIN, phrase_text(script, _("Copies")),
               phrase_text(script, _("Left stop")), phrase_text(script, _("Copies × mean")),
               phrase_text(script, _("Right stop")));
    for (size_t i = 0; i < G_N_ELEMENTS(multiples); i++) {
        if (i > 0 && !multiply(script, g, multiples[i], &row))
            break;
        script_row(
            script, EMPHASIS_PLAIN, phrase_count(script, row.count),
            phrase_number(script, row.stops[LEFT]),
            phrase_number(script, dyadic_multiply(script->pool, mean, DYADIC_INT(row.count))),
            phrase_number(script, row.stops[RIGHT]));
        claim_stops(script, g, row);
    }
    return row;
}

void explain_copies(Script *script)
{
    DyadicPool *pool = script->pool;
    Value g = game_to_copy(script);
    Dyadic mean = value_mean(script->store, g), temperature = value_temperature(script->store, g);
    script_step(script, STEP_START, PICTURE_TABLE,
                phrase(script,
                       _("{1} has mean {2}. In a sum of copies, what one player gains in one copy "
                         "the other wins back in another, so the stops keep close to {2} a copy."),
                       phrase_value(script, g), phrase_number(script, mean)));
    script_claim(script, CLAIM_MEAN, LEFT, script_game(script, g), script_number(script, mean));
    Multiple last = tabulate(script, g, mean);

    Dyadic centre = dyadic_multiply(pool, mean, DYADIC_INT(last.count));
    NumberLine line = {script, dyadic_subtract(pool, centre, temperature),
                       dyadic_add(pool, centre, temperature)};
    script_step(script, STEP_RESULT, PICTURE_NUMBER_LINE,
                phrase(script,
                       _("However many copies there are, each stop is within the temperature, "
                         "{1}, of copies × mean: with {2} copies, neither can be below {3} or "
                         "above {4}."),
                       phrase_number(script, temperature), phrase_count(script, last.count),
                       phrase_number(script, line.least), phrase_number(script, line.most)));
    number_line_add(&line, centre, TICK_PLAIN, EMPHASIS_CHOSEN, _("Copies × mean"));
    number_line_add(&line, last.stops[LEFT], TICK_PLAIN, EMPHASIS_PLAIN, _("Left stop"));
    number_line_add(&line, last.stops[RIGHT], TICK_PLAIN, EMPHASIS_PLAIN, _("Right stop"));
    number_line_add(&line, line.least, TICK_PLAIN, EMPHASIS_FAINT, NULL);
    number_line_add(&line, line.most, TICK_PLAIN, EMPHASIS_FAINT, NULL);
    script_claim(script, CLAIM_TEMPERATURE, LEFT, script_game(script, g),
                 script_number(script, temperature));
    script_claim(script, CLAIM_AT_LEAST, LEFT, script_number(script, line.most),
                 script_number(script, last.stops[LEFT]));
    script_claim(script, CLAIM_AT_LEAST, LEFT, script_number(script, last.stops[RIGHT]),
                 script_number(script, line.least));
}
