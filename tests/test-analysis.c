/* What the side panel and `upstar-cli analyze` say. */
#include "engine/jobs/analysis.h"
#include "lang/interpreter.h"
#include "support/fixture.h"

typedef struct {
    const char *game;
    Topic topic;
    Fact fact;
    const char *symbols; /* NULL if there is no answer, and words say why */
} Case;

static const Case cases[] = {
    {"Domineering(2, 2)", TOPIC_WINNER, FACT_OUTCOME, "N"},
    {"Domineering(2, 2)", TOPIC_VALUE, FACT_VALUE, "+-1"},
    {"Domineering(2, 2)", TOPIC_MEASURES, FACT_KIND, "switch"},
    {"3/4", TOPIC_MEASURES, FACT_TEMPERATURE, "-1/4"},
    {"{9||8|0}", TOPIC_MEASURES, FACT_RIGHT_STOP, "8"},
    {"{9||8|0}", TOPIC_CORNERS, FACT_LEFT_CORNERS, "[[-1,10],[1,8]]"},
    {"{9||8|0}", TOPIC_CORNERS, FACT_RIGHT_CORNERS, "[[-1,8],[1,8]]"},
    {"{9||8|0}", TOPIC_CONFUSION, FACT_CONFUSION_INTERVAL, "(8,9]"},
    {"*", TOPIC_CONFUSION, FACT_CONFUSION_INTERVAL, "[0,0]"},
    {"^", TOPIC_CONFUSION, FACT_CONFUSION_INTERVAL, NULL},
    {"{2^|-1*}", TOPIC_REDUCED_FORM, FACT_REDUCED_FORM, "{2|-1}"},
    {"^^*", TOPIC_ATOMIC_WEIGHT, FACT_ATOMIC_WEIGHT, "2"},
    {"tiny(2)", TOPIC_ATOMIC_WEIGHT, FACT_ATOMIC_WEIGHT, NULL},
    {"1/2", TOPIC_INCENTIVES, FACT_RIGHT_INCENTIVES, "[-1/2]"},
    {"*1000000", TOPIC_INCENTIVES, FACT_RIGHT_INCENTIVES, NULL},
    {"{3|-1}", TOPIC_COOLING, FACT_COOLED_BY, "1"},
    {"{3|-1}", TOPIC_COOLING, FACT_COOLED, "{2|0}"},
    {"^", TOPIC_COMPARISON, FACT_RELATION, "G ‖ H"},
    {"^^", TOPIC_COMPARISON, FACT_RELATION, "G > H"},
};

static void test_known_answers(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_autoptr(Solver) solver = solver_new(fixture->store);
    g_autoptr(Interpreter) interpreter = interpreter_new(solver);
    for (const Case *known = cases; known < cases + G_N_ELEMENTS(cases); known++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Sum) sum = interpreter_read_sum(interpreter, known->game, NULL, &error);
        g_assert_no_error(error);
        AnalysisRequest question = {
            .sum = sum, .most_bytes = 1000, .notation = NOTATION_ASCII, .level = 8, .other = "*"};
        g_autoptr(Findings) findings =
            analyse(solver, interpreter, &question, known->topic, &error);
        g_assert_no_error(error);
        g_assert_cmpstr(findings->symbols[known->fact], ==, known->symbols);
        g_assert_true(known->symbols || findings->words[known->fact]);
    }
}

static void test_a_huge_value_is_folded_or_shared(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_autoptr(Solver) solver = solver_new(fixture->store);
    g_autoptr(Interpreter) interpreter = interpreter_new(solver);
    g_autoptr(Sum) sum = interpreter_read_sum(interpreter, "heat(*9, 1)", NULL, NULL);

    g_autoptr(Findings) label =
        analyse(solver, NULL, &(AnalysisRequest){.sum = sum}, TOPIC_VALUE, NULL);
    g_assert_true(label->folded);

    AnalysisRequest question = {.sum = sum, .most_bytes = 1000};
    g_autoptr(Findings) whole = analyse(solver, NULL, &question, TOPIC_VALUE, NULL);
    g_assert_nonnull(strstr(whole->symbols[FACT_VALUE], ":="));
    g_autoptr(Sum) again =
        interpreter_read_sum(interpreter, whole->symbols[FACT_VALUE], NULL, NULL);
    g_assert_cmpuint(solver_sum_value(solver, again), ==, solver_sum_value(solver, sum));
}

static void test_a_halted_budget_gives_no_findings(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_autoptr(Solver) solver = solver_new(fixture->store);
    g_autoptr(Interpreter) interpreter = interpreter_new(solver);
    g_autoptr(Sum) sum = interpreter_read_sum(interpreter, "Domineering(3, 3)", NULL, NULL);
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        g_autoptr(GError) error = NULL;
        budget_give_up(&fixture->budget, HALT_TIME);
        g_assert_null(analyse(solver, interpreter, &(AnalysisRequest){.sum = sum, .other = "1"},
                              topic, &error));
        g_assert_error(error, UPSTAR_ERROR, UPSTAR_ERROR_TIME);
        budget_start(&fixture->budget, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/analysis/known-answers", test_known_answers);
    g_test_add_func("/analysis/huge-value", test_a_huge_value_is_folded_or_shared);
    g_test_add_func("/analysis/halted", test_a_halted_budget_gives_no_findings);
    return g_test_run();
}
