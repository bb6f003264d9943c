/* Every step of every topic has a picture that can be shown. */
#include "draw/why/picture.h"
#include "explain/explain.h"
#include "support/calculator.h"
#include "support/figures.h"

#include <math.h>

static const char *const subjects[] = {
    "Domineering(2, 3)",
    "{^|v}",
    "{1/4|1}",
    "{|}",
    "{10**40|-10**40}",
    "{2|-1/2} + {{1|-1}|-2}",
    "Clobber(\"xox\") + Clobber(\"xxo\")",
    "Nim(3, 5)",
    "Nim(10**18, 7)",
    "Hackenbush(\"llrl\")",
    "Hackenbush(\"(eee;e(ee;eee))\")",
};

static void check_cards(const Figure *figure, const Picture *picture)
{
    for (unsigned i = 0; i < picture->cards->len; i++) {
        const Card *card = &g_array_index(picture->cards, Card, i);
        const Target *target = figure_find_target(figure, i);
        g_assert_nonnull(target);
        g_assert_true(figure_hit(figure, target->aim) == target);
        g_assert_true(box_contains(figure_bounds(figure), target->aim));
        g_assert_true(strlen(card->value) > 12 || has_text(figure, card->value));
        for (unsigned k = 0; k < i; k++)
            g_assert_false(box_meets(target->box, figure_find_target(figure, k)->box));
    }
}

static void check_picture(const Picture *picture)
{
    g_autoptr(Figure) figure = picture_figure(picture, 2.5);
    Box bounds = figure_bounds(figure);
    g_assert_true(isfinite(bounds.width + bounds.height + bounds.x + bounds.y));
    g_assert_cmpfloat(MIN(bounds.width, bounds.height), >, 50);
    check_cards(figure, picture);
    for (unsigned i = 0; i < picture->ticks->len; i++) {
        const LineTick *tick = &g_array_index(picture->ticks, LineTick, i);
        g_assert_true(tick->emphasis != EMPHASIS_CHOSEN || has_text(figure, tick->label));
    }
}

/* Returns a bit for each kind of picture that was drawn. */
static unsigned check_subject(Calculator *calculator, const char *expression)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Sum) sum = read_as_typed(calculator->interpreter, expression);
    unsigned topics = explain_topics(calculator->solver, sum), kinds = 0;
    for (WhyTopic topic = 0; topic < WHY_COUNT; topic++) {
        if (!(topics & WHY_BIT(topic)))
            continue;
        g_autoptr(WhyRequest) request = why_request_new(topic, sum);
        g_autoptr(Derivation) derivation = explain(calculator->solver, request, &error);
        g_assert_no_error(error);
        for (unsigned i = 0; i < derivation->steps->len; i++) {
            check_picture(derivation_step(derivation, i)->picture);
            kinds |= 1U << derivation_step(derivation, i)->picture->kind;
        }
    }
    return kinds;
}

static void test_every_kind(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    unsigned kinds = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++)
        kinds |= check_subject(calculator, subjects[i]);
    g_assert_cmphex(kinds, ==, (2U << PICTURE_TABLE) - 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/step-pictures/every-kind", test_every_kind);
    return calculator_run_tests();
}
