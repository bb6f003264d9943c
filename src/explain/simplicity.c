/* The simplicity rule, on a number line. */
#include "explain/topics.h"

static const char *rule_for(Bound low, Bound high)
{
    if (low.kind == BOUND_NONE && high.kind == BOUND_NONE)
        return _("Neither player has an option, so every number fits, and $G$ is the simplest of "
                 "all, {3}.");
    if (high.kind == BOUND_NONE)
        return _("By the simplicity rule $G$ is the simplest number above {1}, which is {3}: {4}.");
    if (low.kind == BOUND_NONE)
        return _("By the simplicity rule $G$ is the simplest number below {2}, which is {3}: {4}.");
    return _("By the simplicity rule $G$ is the simplest number strictly between {1} and {2}, "
             "which is {3}: {4}.");
}

static const char *reason_for(Dyadic x)
{
    if (dyadic_is_zero(x))
        return _("0 fits, and nothing is simpler");
    if (dyadic_is_integer(x))
        return _("of the integers that fit, it is nearest to 0");
    return _("no integer fits, and no fraction with a smaller denominator");
}

static void draw_line(Working *work, Bound low, Bound high, Dyadic x, const Dyadic *midpoint)
{
    DyadicPool *pool = work->pool;
    NumberLine line = {work,
                       low.kind == BOUND_NONE ? dyadic_subtract(pool, x, DYADIC_INT(2)) : low.at,
                       high.kind == BOUND_NONE ? dyadic_add(pool, x, DYADIC_INT(2)) : high.at};
    /* The parents of a fraction are the nearest simpler numbers, and neither fits. */
    Dyadic step = dyadic_shift(pool, DYADIC_ONE, -(int64_t)dyadic_exponent(x));
    Dyadic below = dyadic_subtract(pool, x, step), above = dyadic_add(pool, x, step);
    line.least = dyadic_less(below, line.least) ? below : line.least;
    line.most = dyadic_max(line.most, above);

    number_line_add(&line, x, TICK_PLAIN, EMPHASIS_CHOSEN, _("simplest"));
    if (low.kind != BOUND_NONE)
        number_line_add(&line, low.at, TICK_LEFT, EMPHASIS_PLAIN, _("Blue’s option"));
    if (high.kind != BOUND_NONE)
        number_line_add(&line, high.at, TICK_RIGHT, EMPHASIS_PLAIN, _("Red’s option"));
    if (midpoint)
        number_line_add(&line, *midpoint, TICK_PLAIN, EMPHASIS_STRUCK, _("midpoint"));
    number_line_add(&line, line.least, TICK_PLAIN, EMPHASIS_FAINT, NULL);
    number_line_add(&line, line.most, TICK_PLAIN, EMPHASIS_FAINT, NULL);
}

static void explain_midpoint(Working *work, Bound low, Bound high, Dyadic x, Dyadic midpoint)
{
    Player player = dyadic_less(x, midpoint) ? RIGHT : LEFT;
    const Wording *middle = phrase_number(work, midpoint);
    working_add_step(
        work, STEP_SIMPLICITY, PICTURE_NUMBER_LINE,
        phrase(work,
               _("It is not the midpoint {1}, which is born on day {2}, while {3} is born "
                 "on day {4}. Play $G$ against the midpoint, and {5} wins whoever starts."),
               middle, phrase_number(work, dyadic_birthday(work->pool, midpoint)),
               phrase_number(work, x), phrase_number(work, dyadic_birthday(work->pool, x)),
               phrase_player(work, player)));
    draw_line(work, low, high, x, &midpoint);
    working_claim_as_good(work, opponent_of(player), work->subject, working_number(work, midpoint),
                          false, phrase(work, _("Compare $G$ with {1}"), middle));
}

void explain_simplicity(Working *work, Bound low, Bound high, Dyadic x)
{
    working_add_step(work, STEP_SIMPLICITY, PICTURE_NUMBER_LINE,
                     phrase(work, rule_for(low, high), phrase_number(work, low.at),
                            phrase_number(work, high.at), phrase_number(work, x),
                            phrase_text(work, reason_for(x))));
    draw_line(work, low, high, x, NULL);
    working_claim_as_good(work, LEFT, work->subject, working_number(work, x), true,
                          phrase(work, _("Compare $G$ with {1}"), phrase_number(work, x)));
    working_claim(work, CLAIM_EQUAL, LEFT, work->subject, working_number(work, x));

    Dyadic midpoint = dyadic_shift(work->pool, dyadic_add(work->pool, low.at, high.at), -1);
    if (low.kind != BOUND_NONE && high.kind != BOUND_NONE && !dyadic_equal(midpoint, x))
        explain_midpoint(work, low, high, x, midpoint);
}
