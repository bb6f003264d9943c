/* The jobs behind the Board view, through the real worker. */
#include "document/page.h"
#include "engine/jobs/expressions.h"
#include "engine/jobs/reply.h"
#include "engine/jobs/values.h"
#include "engine/jobs/verdicts.h"
#include "support/documents.h"

typedef struct {
    Engine *engine;
    Channel *channel;
    GPtrArray *reports;
    GError *error;
} Client;

static void on_report(void *report, void *data)
{
    g_ptr_array_add(((Client *)data)->reports, report);
}

static void on_end(const GError *error, void *data)
{
    ((Client *)data)->error = error ? g_error_copy(error) : NULL;
}

static void set_up(Client *client, G_GNUC_UNUSED const void *data)
{
    static const Listener listener = {on_report, on_end};
    client->engine = engine_new(256 * MEBIBYTE);
    client->channel = channel_open(client->engine, URGENCY_BOARD, &listener, client);
}

static void tear_down(Client *client, G_GNUC_UNUSED const void *data)
{
    channel_close(client->channel);
    engine_free(client->engine);
    g_clear_error(&client->error);
}

/* The reports of the job just submitted, until it ends or there are `enough`. */
static GPtrArray *gather_some(Client *client, void *free_report, guint enough)
{
    g_clear_error(&client->error);
    client->reports = g_ptr_array_new_with_free_func(free_report);
    while (channel_is_busy(client->channel) && client->reports->len < enough)
        g_main_context_iteration(NULL, true);
    channel_cancel(client->channel);
    return g_steal_pointer(&client->reports);
}

static GPtrArray *gather(Client *client, void *free_report)
{
    return gather_some(client, free_report, G_MAXUINT);
}

static Sum *read_sum(Client *client, const char *expression)
{
    read_sum_request(client->channel, expression, 0);
    g_autoptr(GPtrArray) reports = gather(client, sum_reading_free);
    g_assert_no_error(client->error);
    return sum_ref(((SumReading *)reports->pdata[0])->sum);
}

static void test_bad_expression(Client *client, G_GNUC_UNUSED const void *data)
{
    read_sum_request(client->channel, "1 + Nimm(3)", 0);
    g_autoptr(GPtrArray) reports = gather(client, sum_reading_free);
    g_assert_cmpuint(reports->len, ==, 0);
    g_assert_cmpint(error_column(client->error), ==, 5);
}

static const char *value_in(const GPtrArray *reports, int part, int region)
{
    for (guint i = 0; i < reports->len; i++) {
        const ValueReport *report = reports->pdata[i];
        if (report->index == part && report->region == region)
            return report->value;
    }
    return "not reported";
}

static void test_parts_and_regions(Client *client, G_GNUC_UNUSED const void *data)
{
    g_autoptr(Sum) sum = read_sum(client, "Hackenbush(\"lr\") + Domineering(\"..#.|..#.\")");
    part_values_request(client->channel, sum, 0);
    g_autoptr(GPtrArray) reports = gather(client, value_report_free);
    g_assert_cmpuint(reports->len, ==, 4);
    g_assert_cmpstr(value_in(reports, 0, WHOLE_PART), ==, "1/2");
    g_assert_cmpstr(value_in(reports, 1, WHOLE_PART), ==, "{2 | 0}");
    g_assert_cmpstr(value_in(reports, 1, 0), ==, "±1");
    g_assert_cmpstr(value_in(reports, 1, 1), ==, "1");
}

static void test_a_hard_part_holds_up_no_other(Client *client, G_GNUC_UNUSED const void *data)
{
    g_autoptr(Sum) sum = read_sum(client, "Domineering(12, 12) + Domineering(2, 2)");
    part_values_request(client->channel, sum, 0);
    g_autoptr(GPtrArray) first = gather_some(client, value_report_free, 1);
    g_assert_cmpstr(value_in(first, 1, WHOLE_PART), ==, "±1");

    engine_set_memory_limit(client->engine, 2 * MEBIBYTE);
    part_values_request(client->channel, sum, 0);
    g_autoptr(GPtrArray) all = gather(client, value_report_free);
    g_assert_null(value_in(all, 0, WHOLE_PART));
    g_assert_cmpstr(value_in(all, 1, WHOLE_PART), ==, "±1");
}

/* Against Bouton's rule. Returns how many reports were of a winning move. */
static int check_nim_verdicts(Client *client, const char *expression, guint *count)
{
    g_autoptr(Sum) sum = read_sum(client, expression);
    move_verdicts_request(client->channel, CONVENTION_NORMAL, sum, LEFT, 0);
    g_autoptr(GPtrArray) reports = gather(client, move_verdict_free);
    int winning = 0;
    for (guint i = 0; i < reports->len; i++) {
        const MoveVerdict *verdict = reports->pdata[i];
        g_autoptr(Sum) after = sum_play(sum, LEFT, verdict->move);
        Counts heaps = after->parts[0]->heaps.sizes;
        int64_t nim_sum = 0;
        for (int heap = 0; heap < heaps.count; heap++)
            nim_sum ^= heaps.at[heap];
        g_assert_cmpint(verdict->wins, ==, nim_sum == 0);
        if (verdict->value)
            g_assert_cmpint(g_str_equal(verdict->value, "0"), ==, nim_sum == 0);
        winning += verdict->wins;
    }
    *count = reports->len;
    return winning;
}

static void test_verdicts(Client *client, G_GNUC_UNUSED const void *data)
{
    guint count;
    g_assert_cmpint(check_nim_verdicts(client, "Nim(3, 5, 7)", &count), ==, 2 * 3);
    g_assert_cmpuint(count, ==, 2 * 15);
    g_assert_cmpint(check_nim_verdicts(client, "Nim(10**9, 12345)", &count), ==, 2);
    g_assert_cmpuint(count, ==, 2 * (MOST_VERDICTS_A_PART + 1));

    g_autoptr(Sum) sum = read_sum(client, "Nim(5) + {8|-8} + {4|-4} + {2|-2} + {1|-1}");
    move_verdicts_request(client->channel, CONVENTION_NORMAL, sum, LEFT, 0);
    g_autoptr(GPtrArray) reports = gather(client, move_verdict_free);
    bool found = false;
    for (guint i = 0; i < reports->len; i++)
        found |=
            g_strcmp0(((MoveVerdict *)reports->pdata[i])->value, "∗4 + ±8 + ±4 + ±2 + ±1") == 0;
    g_assert_true(found);
}

static Choice reply_in(Client *client, const char *expression, double seconds)
{
    g_autoptr(Sum) sum = read_sum(client, expression);
    reply_request(client->channel, CONVENTION_NORMAL, sum, LEFT, OPPONENT_PERFECT, 0, seconds);
    g_autoptr(GPtrArray) reports = gather(client, g_free);
    g_assert_no_error(client->error);
    g_assert_cmpuint(reports->len, ==, 1);
    Choice choice = *(Choice *)reports->pdata[0];
    g_assert_true(sum_allows(sum, LEFT, choice.move));
    return choice;
}

static void test_replies(Client *client, G_GNUC_UNUSED const void *data)
{
    Choice won = reply_in(client, "Nim(2, 6)", 0);
    g_assert_cmpint(won.verdict, ==, VERDICT_WINS);
    g_assert_cmpint(won.move.move.amount, ==, 4);
    g_assert_cmpint(reply_in(client, "Nim(6, 6)", 0).verdict, ==, VERDICT_LOSES);
    g_assert_cmpint(reply_in(client, "Domineering(14, 15)", 0.05).verdict, ==, VERDICT_UNPROVED);
}

static char *bid_of(Client *client, const History *history, Player player, Opponent opponent,
                    GRand *random)
{
    bid_request(client->channel, history_now(history),
                history_purse(history, history_cursor(history), player), opponent,
                g_rand_int(random), 0);
    g_autoptr(GPtrArray) reports = gather(client, bid_free);
    return g_strdup(((Bid *)reports->pdata[0])->amount);
}

/* The other side bids and moves sometimes rightly and sometimes not, and now and then asks to be
 * paid all that it may. */
static void play_auction(Client *client, History *history, Player perfect, GRand *random)
{
    Opponent opponents[2] = {OPPONENT_LEARNER, OPPONENT_LEARNER};
    opponents[perfect] = OPPONENT_PERFECT;
    for (;;) {
        g_autofree char *mine = bid_of(client, history, perfect, OPPONENT_PERFECT, random);
        g_autofree char *theirs =
            g_rand_int_range(random, 0, 4) > 0
                ? bid_of(client, history, opponent_of(perfect), OPPONENT_LEARNER, random)
                : g_strconcat("-",
                              history_purse(history, history_cursor(history), opponent_of(perfect)),
                              NULL);
        g_assert_true(perfect == LEFT ? history_bid(history, mine, theirs)
                                      : history_bid(history, theirs, mine));
        if (history_ending(history) != ENDING_NONE)
            return;
        Player mover = history_to_move(history);
        reply_request(client->channel, CONVENTION_BIDDING, history_now(history), mover,
                      opponents[mover], g_rand_int(random), 0);
        g_autoptr(GPtrArray) reports = gather(client, g_free);
        g_assert_true(history_play(history, ((Choice *)reports->pdata[0])->move));
    }
}

/* The game is its own negative, so its threshold is a half, and one coin more is enough. */
static void test_bidding(Client *client, G_GNUC_UNUSED const void *data)
{
    g_autoptr(Sum) sum = read_sum(client, "Domineering(4, 4) + Nim(2)");
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (int game = 0; game < 40; game++) {
        Player richer = game % 2 == 0 ? LEFT : RIGHT;
        Agreement agreement = {CONVENTION_BIDDING, richer == LEFT ? 51 : 49};
        g_autoptr(History) history = history_new_under(agreement, sum, LEFT);
        play_auction(client, history, richer, random);
        g_assert_cmpint(history_winner(history), ==, richer);
    }
}

static void test_review(Client *client, G_GNUC_UNUSED const void *data)
{
    const char *game[] = {"Nim(3, 4)", "Nim(3, 3)", "Nim(3, 2)", "Nim(1, 2)", "Nim(1, 1)"};
    const MoveQuality expected[] = {QUALITY_KEEPS_WIN, QUALITY_ALREADY_LOST, QUALITY_THROWS_AWAY,
                                    QUALITY_KEEPS_WIN};
    g_autoptr(GPtrArray) positions = g_ptr_array_new_with_free_func((GDestroyNotify)sum_unref);
    for (size_t i = 0; i < G_N_ELEMENTS(game); i++)
        g_ptr_array_add(positions, read_sum(client, game[i]));
    review_request(client->channel, CONVENTION_NORMAL, (const Sum *const *)positions->pdata,
                   (Player[]){LEFT, RIGHT, LEFT, RIGHT}, 5, 0);
    g_autoptr(GPtrArray) remarks = gather(client, g_free);
    g_assert_cmpuint(remarks->len, ==, 4);
    for (guint i = 0; i < remarks->len; i++) {
        const MoveReview *remark = remarks->pdata[i];
        g_assert_cmpint(remark->judgement, ==, expected[remark->step]);
        if (remark->judgement == QUALITY_THROWS_AWAY)
            g_assert_true(sum_move_equal(remark->better, (SumMove){0, {.from = 0, .amount = 1}}));
    }
}

static void test_a_page_past_the_limits_is_refused(Client *client, G_GNUC_UNUSED const void *data)
{
    const char *text = "[Upstar]\nVersion=1\n[Page 1]\nPart1=value(Domineering(12, 12))\n";
    g_autoptr(Document) document = parse_document(text);
    engine_set_memory_limit(client->engine, 2 * MEBIBYTE);
    page_request(client->channel, document, 0);
    g_autoptr(GPtrArray) pages = gather(client, page_free);
    g_assert_cmpuint(pages->len, ==, 0);
    g_assert_true(g_str_has_prefix(client->error->message, "Line 4, “Part1”: "));
}

static void add(const char *path, void (*test)(Client *, const void *))
{
    g_test_add(path, Client, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/play-jobs/bad-expression", test_bad_expression);
    add("/play-jobs/parts-and-regions", test_parts_and_regions);
    add("/play-jobs/a-hard-part-holds-up-no-other", test_a_hard_part_holds_up_no_other);
    add("/play-jobs/verdicts", test_verdicts);
    add("/play-jobs/replies", test_replies);
    add("/play-jobs/review", test_review);
    add("/play-jobs/bidding", test_bidding);
    add("/play-jobs/a-page-past-the-limits", test_a_page_past_the_limits_is_refused);
    return g_test_run();
}
