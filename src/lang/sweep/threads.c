/* Each hand takes the next batch of candidates, and writes its rows once those before are out. */
#include "lang/sweep/threads.h"
#include "lang/reader/syntax.h"

#include "base/deep-thread.h"
#include "base/i18n.h"
#include "lang/sweep/csv.h"
#include "number/meter.h"

#define BATCHES_A_JOB 256
#define LARGEST_BATCH 4096

/* Rows are written without waiting for the end of their batch after this much work, or text. */
#define TICKS_BEFORE_WRITING 1000000
#define BYTES_BEFORE_WRITING MEBIBYTE

typedef struct {
    const SweepPlan *plan;
    uint64_t first, end, batch;

    pthread_mutex_t lock;
    pthread_cond_t turn;
    /* Under the lock. */
    uint64_t taken, written; /* the candidates before these */
    GError *error;
    size_t noted;        /* the length of the note that every sweep has from the start */
    GString *later_note; /* what rows have added to that */
} Crew;

typedef struct {
    Crew *crew;
    pthread_t thread;
    Budget budget;
    Store *store;
    Solver *solver;
    Interpreter *interpreter;
    Sweep *sweep;
    bool is_fresh; /* its store holds nothing from earlier rows */

    uint64_t unwritten; /* the first candidate of `text` */
    uint64_t ticks_at_writing;
    GString *text;
    GPtrArray *failures;
} Hand;

static bool hand_start(Hand *hand, Crew *crew, GError **error)
{
    const SweepPlan *plan = crew->plan;
    hand->crew = crew;
    budget_init(&hand->budget, plan->memory_limit / plan->jobs);
    meter_charge_to(&hand->budget);
    hand->store = store_new(&hand->budget);
    hand->solver = solver_new(hand->store);
    hand->interpreter = interpreter_new(hand->solver);
    hand->text = g_string_new(NULL);
    hand->failures = g_ptr_array_new_with_free_func(g_free);
    hand->is_fresh = true;
    budget_start(&hand->budget, plan->seconds);
    hand->sweep = sweep_new(hand->interpreter, plan->list, plan->columns, plan->notation, error);
    return hand->sweep != NULL;
}

static void hand_clear(Hand *hand)
{
    sweep_free(hand->sweep);
    interpreter_free(hand->interpreter);
    solver_free(hand->solver);
    store_free(hand->store);
    meter_charge_to(NULL);
    g_string_free(hand->text, true);
    g_ptr_array_unref(hand->failures);
}

static void restart_clock(Hand *hand)
{
    double seconds = hand->crew->plan->seconds;
    if (seconds > 0 || budget_halted(&hand->budget))
        budget_start(&hand->budget, seconds);
}

/* Takes the error. */
static void add_failure(Hand *hand, uint64_t candidate, const char *column, GError *error)
{
    unsigned long long number = candidate + 1;
    g_ptr_array_add(hand->failures,
                    column != NULL ? g_strdup_printf(_("Member %llu, column “%s”: %s"), number,
                                                     column, error->message)
                                   : g_strdup_printf(_("Member %llu: %s"), number, error->message));
    g_error_free(error);
}

static void append_row(Hand *hand, uint64_t candidate)
{
    const char *const *columns = hand->crew->plan->columns;
    GError *error = NULL;
    CandidateFate fate = sweep_make_row(hand->sweep, &error);
    if (fate == CANDIDATE_FAILED)
        add_failure(hand, candidate, NULL, g_steal_pointer(&error));
    for (int i = 0; fate == CANDIDATE_ROW && columns[i] != NULL; i++) {
        bool is_reported = budget_halted(&hand->budget);
        const char *cell = sweep_cell(hand->sweep, i, is_reported ? NULL : &error);
        if (error != NULL)
            add_failure(hand, candidate, columns[i], g_steal_pointer(&error));
        if (i == 0 && columns[1] == NULL && (cell == NULL || *cell == '\0'))
            g_string_append(hand->text, "\"\""); /* a reader would skip a blank line */
        csv_append(hand->text, cell ?: "", columns[i + 1] != NULL ? ',' : '\n');
    }
}

/* A row that runs out of memory has a second try, in a store that holds nothing else. */
static bool take_candidate(Hand *hand, uint64_t candidate, GError **error)
{
    for (;;) {
        if (hand->budget.halt == HALT_MEMORY || sweep_is_heavy(hand->sweep)) {
            sweep_compact(hand->sweep);
            hand->is_fresh = true;
        }
        size_t length = hand->text->len;
        int failures = (int)hand->failures->len;
        restart_clock(hand);
        bool found = sweep_seek(hand->sweep, candidate, error);
        if (found) {
            restart_clock(hand);
            append_row(hand, candidate);
        }
        if (hand->budget.halt != HALT_MEMORY || hand->is_fresh) {
            hand->is_fresh = false;
            return found;
        }
        g_clear_error(error);
        g_string_truncate(hand->text, length);
        g_ptr_array_set_size(hand->failures, failures);
    }
}

static void write_text(Hand *hand)
{
    const SweepPlan *plan = hand->crew->plan;
    if (fwrite(hand->text->str, 1, hand->text->len, plan->output) < hand->text->len ||
        fflush(plan->output) != 0)
        error_at(&hand->crew->error, UPSTAR_ERROR_INPUT, 0, _("The sweep could not be finished"));
    g_string_truncate(hand->text, 0);
    for (guint i = 0; i < hand->failures->len && plan->failure != NULL; i++)
        plan->failure(hand->failures->pdata[i], plan->data);
    g_ptr_array_set_size(hand->failures, 0);
}

/* Writes the rows before `end` if it is their turn, and then passes on the error, which may be
 * NULL. Returns whether the sweep goes on. */
static bool hand_over(Hand *hand, uint64_t end, bool waits, GError *error)
{
    Crew *crew = hand->crew;
    pthread_mutex_lock(&crew->lock);
    while (waits && crew->written != hand->unwritten && crew->error == NULL)
        pthread_cond_wait(&crew->turn, &crew->lock);
    if (crew->written == hand->unwritten && crew->error == NULL) {
        write_text(hand);
        crew->written = hand->unwritten = end;
        if (crew->plan->progress != NULL)
            crew->plan->progress(end - crew->first, crew->end - crew->first, crew->plan->data);
    }
    if (crew->error == NULL)
        crew->error = g_steal_pointer(&error);
    bool goes_on = crew->error == NULL;
    pthread_cond_broadcast(&crew->turn);
    pthread_mutex_unlock(&crew->lock);
    g_clear_error(&error);
    hand->ticks_at_writing = budget_ticks(&hand->budget);
    return goes_on;
}

static bool sweep_batch(Hand *hand, uint64_t first, uint64_t end)
{
    hand->unwritten = first;
    for (uint64_t candidate = first; candidate < end; candidate++) {
        bool is_full = hand->text->len > BYTES_BEFORE_WRITING;
        bool is_due = budget_ticks(&hand->budget) - hand->ticks_at_writing > TICKS_BEFORE_WRITING;
        if ((is_full || is_due) && !hand_over(hand, candidate, is_full, NULL))
            return false;
        GError *error = NULL;
        if (!take_candidate(hand, candidate, &error))
            return hand_over(hand, candidate, true, error);
    }
    return hand_over(hand, end, true, NULL);
}

static void sweep_batches(Hand *hand)
{
    Crew *crew = hand->crew;
    uint64_t first, end;
    do {
        pthread_mutex_lock(&crew->lock);
        first = crew->taken;
        end = crew->taken = MIN(first + crew->batch, crew->end);
        pthread_mutex_unlock(&crew->lock);
    } while (first < end && sweep_batch(hand, first, end));

    const char *note = sweep_note(hand->sweep);
    pthread_mutex_lock(&crew->lock);
    if (note != NULL && strlen(note) > crew->noted)
        notes_add(crew->later_note, note + crew->noted + (crew->noted > 0));
    pthread_mutex_unlock(&crew->lock);
}

/* A hand that cannot start leaves the work to the others. */
static void *lend_hand(void *data)
{
    Hand *hand = data;
    if (hand_start(hand, hand->crew, NULL))
        sweep_batches(hand);
    hand_clear(hand);
    return NULL;
}

static void run_crew(Crew *crew, Hand *leader)
{
    int wanted = (int)MIN((uint64_t)crew->plan->jobs - 1, crew->end - crew->first), started = 0;
    g_autofree Hand *others = g_new0(Hand, wanted + 1);
    size_t stack = deep_thread_stack(wanted);
    for (; started < wanted; started++) {
        others[started].crew = crew;
        if (!deep_thread_start(&others[started].thread, stack, lend_hand, &others[started]))
            break;
    }
    sweep_batches(leader);
    for (int i = 0; i < started; i++)
        pthread_join(others[i].thread, NULL);
}

static uint64_t shard_start(uint64_t count, uint32_t shard, uint32_t shards)
{
    return count / shards * shard + count % shards * shard / shards;
}

bool sweep_write(const SweepPlan *plan, GError **error)
{
    g_autoptr(GString) later_note = g_string_new(NULL);
    Crew crew = {.plan = plan,
                 .later_note = later_note,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .turn = PTHREAD_COND_INITIALIZER};
    Hand leader = {0};
    uint64_t count;
    if (hand_start(&leader, &crew, &crew.error) && sweep_count(leader.sweep, &count, &crew.error)) {
        crew.first = crew.taken = crew.written = shard_start(count, plan->shard, plan->shards);
        crew.end = shard_start(count, plan->shard + 1, plan->shards);
        crew.batch = CLAMP((crew.end - crew.first) / BATCHES_A_JOB / plan->jobs, 1, LARGEST_BATCH);
        if (plan->note != NULL && sweep_note(leader.sweep) != NULL)
            plan->note(sweep_note(leader.sweep), plan->data);
        crew.noted = strlen(sweep_note(leader.sweep) ?: "");
        if (plan->shard == 0)
            csv_append_headings(leader.text, plan->columns);
        write_text(&leader);
        run_crew(&crew, &leader);
        if (plan->note != NULL && later_note->len > 0)
            plan->note(later_note->str, plan->data);
    }
    hand_clear(&leader);
    if (crew.error == NULL)
        return true;
    g_propagate_error(error, crew.error);
    return false;
}
