/* The problems of one game and kind form a run, which grows in size. Each run draws positions into
 * a pool, and each place takes the one that falls least short of what it wants. */
#include "worksheet/worksheet.h"

#include "base/i18n.h"
#include "worksheet/glossary.h"
#include "worksheet/recipe.h"

#include <string.h>

/* Counts of draws. A seed means what it does by these, so they are fixed. */
#define SURVEY_DRAWS 120 /* at each size, to learn which answers there are */
#define ROUND_DRAWS 24
#define ROUNDS 16       /* in search of a problem that is all that a place wants */
#define LAST_DRAWS 2000 /* before it is said that there are no more */
#define LEAST_VARIED 4  /* a run this long must not be more than three quarters one answer */
#define PLAIN_SHARES 3  /* no easy value is favoured once it has one of so many shares of a run */
#define DRAW_TICKS 1000

typedef struct {
    Problem *problem;
    uint64_t likeness;
    int answer;      /* an index into the run's */
    int strangeness; /* of its value, if the run is of easy values */
} Entrant;

typedef struct {
    const Recipe *recipe;
    ProblemKind kind;
    int first, length; /* its places on the sheet */
    bool asks_easy_values;
    Span sizes;
    Dice dice;
    GArray *pool;       /* of Entrant */
    GHashTable *drawn;  /* every likeness that has been tried */
    GPtrArray *answers; /* the distinct ones, which belong to the pool */
    GArray *tally;      /* of int: how often this version has each */
} Run;

typedef struct {
    Solver *solver;
    Worksheet *sheet;
    GHashTable *versions_with; /* from a likeness to a bit for each version that has it */
    int version;
} Dealer;

static GHashTable *likeness_table(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

static unsigned versions_with(const Dealer *dealer, uint64_t likeness)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(dealer->versions_with, &likeness));
}

static bool has_halted(const Dealer *dealer)
{
    return store_halted(solver_store(dealer->solver));
}

static void entrant_clear(void *entrant)
{
    problem_unref(((Entrant *)entrant)->problem);
}

static Run *run_new(const SheetOrder *order, const Ruleset *game, ProblemKind kind)
{
    const Recipe *recipe = recipe_of(game);
    bool needs_value = kind != PROBLEM_WINNER && kind != PROBLEM_MOVE;
    const int *bands = needs_value && recipe->value_bands[0] ? recipe->value_bands : recipe->bands;
    const int *band = bands + order->difficulty + !problem_kind_is_pair(kind);
    uint64_t seed = dice_stir(dice_stir(order->seed, kind), order->difficulty);
    Run *run = g_new(Run, 1);
    *run = (Run){
        .recipe = recipe,
        .kind = kind,
        .asks_easy_values = kind == PROBLEM_VALUE && order->difficulty == DIFFICULTY_EASY,
        .sizes = {band[0], band[1] - !problem_kind_is_pair(kind)},
        .dice = {dice_stir_text(seed, game->id)},
        .pool = g_array_new(false, false, sizeof(Entrant)),
        .drawn = likeness_table(),
        .answers = g_ptr_array_new(),
        .tally = g_array_new(false, true, sizeof(int)),
    };
    g_array_set_clear_func(run->pool, entrant_clear);
    return run;
}

static void run_free(void *data)
{
    Run *run = data;
    g_array_unref(run->pool);
    g_hash_table_unref(run->drawn);
    g_ptr_array_unref(run->answers);
    g_array_unref(run->tally);
    g_free(run);
}

/* Games and kinds both get even shares, and the sheet goes game by game. */
static GPtrArray *plan_runs(const SheetOrder *order)
{
    ProblemKind kinds[PROBLEM_KINDS] = {0};
    int kind_count = 0, dealt = 0;
    for (ProblemKind kind = 0; kind < PROBLEM_KINDS; kind++)
        if (order->kinds >> kind & 1)
            kinds[kind_count++] = kind;
    g_assert(kind_count > 0);
    GPtrArray *runs = g_ptr_array_new_with_free_func(run_free);
    for (int game = 0; game < order->game_count; game++) {
        int share = (order->count + order->game_count - 1 - game) / order->game_count;
        int lengths[PROBLEM_KINDS] = {0};
        for (int i = 0; i < share; i++)
            lengths[kinds[(dealt + i) % kind_count]]++;
        for (ProblemKind kind = 0; kind < PROBLEM_KINDS; kind++) {
            if (lengths[kind] == 0)
                continue;
            Run *run = run_new(order, order->games[game], kind);
            run->first = dealt;
            run->length = lengths[kind];
            dealt += run->length;
            g_ptr_array_add(runs, run);
        }
    }
    return runs;
}

/* Drawing */

static Sum *invent_boards(Run *run, int size, Difficulty difficulty, uint64_t *likeness)
{
    const Recipe *recipe = run->recipe;
    g_autoptr(Position) first = recipe->invent(recipe, size, difficulty, &run->dice);
    if (!first)
        return NULL;
    *likeness = position_likeness(first);
    if (!problem_kind_is_pair(run->kind))
        return sum_of(first);
    int other_size = dice_between(&run->dice, run->sizes.least, run->sizes.most);
    g_autoptr(Position) second = recipe->invent(recipe, other_size, difficulty, &run->dice);
    uint64_t other = second ? position_likeness(second) : *likeness;
    if (other == *likeness)
        return NULL;
    *likeness += other;
    return sum_new((Position *[]){first, second}, 2);
}

static void draw(Dealer *dealer, Run *run, int size)
{
    Difficulty difficulty = dealer->sheet->order.difficulty;
    if (!budget_spend(store_budget(solver_store(dealer->solver)), DRAW_TICKS))
        return;
    Entrant entrant = {0};
    g_autoptr(Sum) boards = invent_boards(run, size, difficulty, &entrant.likeness);
    if (!boards || !g_hash_table_add(run->drawn, g_memdup2(&entrant.likeness, sizeof(uint64_t))))
        return;
    Player favoured = dice_one_in(&run->dice, 2) ? LEFT : RIGHT;
    entrant.problem = problem_pose(dealer->solver, run->kind, difficulty, boards, size, favoured);
    if (!entrant.problem)
        return;
    guint answer;
    if (!g_ptr_array_find_with_equal_func(run->answers, entrant.problem->answer, g_str_equal,
                                          &answer)) {
        answer = run->answers->len;
        g_ptr_array_add(run->answers, entrant.problem->answer);
        g_array_set_size(run->tally, run->answers->len);
    }
    entrant.answer = (int)answer;
    if (run->asks_easy_values)
        entrant.strangeness = glossary_strangeness(entrant.problem->values[0]);
    g_array_append_val(run->pool, entrant);
}

static void draw_at_every_size(Dealer *dealer, Run *run, int count)
{
    for (int i = 0; i < count; i++)
        for (int size = run->sizes.least; size <= run->sizes.most; size++)
            draw(dealer, run, size);
}

/* Choosing */

/* How an entrant falls short of what a place wants, the gravest first. */
enum {
    FLAW_STRANGE_VALUE,
    FLAW_OVERUSED_ANSWER,
    FLAW_REPEATED,
    FLAW_SIZE,
    FLAWS_THAT_MATTER,
    FLAW_COMMON_ON_SHEET = FLAWS_THAT_MATTER,
    FLAW_UNLUCKY_ANSWER,
    FLAW_BREADTH, /* its count of first moves is unlike that in version A */
    FLAW_COUNT,
};

typedef struct {
    int number, size;
    uint64_t luck;
} Vacancy;

static int breadth_of(const Problem *problem)
{
    return problem->first[LEFT].count + problem->first[RIGHT].count;
}

static int uses_on_sheet(const Dealer *dealer, const Run *run, const char *answer)
{
    int uses = 0;
    for (int number = 0; number < run->first; number++) {
        const Problem *problem = worksheet_problem(dealer->sheet, dealer->version, number);
        uses += problem->kind == run->kind && g_str_equal(problem->answer, answer);
    }
    return uses;
}

static bool is_eligible(const Dealer *dealer, const Entrant *entrant, int number)
{
    unsigned versions = versions_with(dealer, entrant->likeness);
    for (int version = 0; version < dealer->version && versions; version++)
        if (worksheet_problem(dealer->sheet, version, number) == entrant->problem)
            return false;
    return !(versions >> dealer->version & 1);
}

/* Each answer has an even share, taken in any order, so that one answer does not tell the next.
 * Once the shares are used up, the rarest come first. */
static int overuse_of(const Run *run, int answer)
{
    const int *tally = &g_array_index(run->tally, int, 0);
    int share = run->length / (int)run->answers->len, rarest = tally[0];
    for (guint i = 0; i < run->answers->len; i++)
        rarest = MIN(rarest, tally[i]);
    return tally[answer] < share ? 0 : tally[answer] - rarest;
}

/* Plain values come first, but not at the price of the spread, or of a problem that another version
 * has. Those all rank alike, and the lesser flaws decide among them. */
static int strangeness_of(const Dealer *dealer, const Run *run, const Entrant *entrant)
{
    if (!run->asks_easy_values)
        return 0;
    bool has_its_share =
        PLAIN_SHARES * g_array_index(run->tally, int, entrant->answer) >= run->length;
    return has_its_share || versions_with(dealer, entrant->likeness) ? FAMILY_COUNT
                                                                     : entrant->strangeness;
}

static bool is_better(const int *flaws, const int *than)
{
    int i = 0;
    while (i < FLAW_COUNT - 1 && flaws[i] == than[i])
        i++;
    return flaws[i] < than[i];
}

/* NULL if none is eligible. */
static const Entrant *best_entrant(const Dealer *dealer, const Run *run, Vacancy vacancy,
                                   bool *is_flawless)
{
    const Entrant *best = NULL;
    int least[FLAW_COUNT] = {G_MAXINT};
    g_autofree int *overuse = g_new0(int, run->answers->len + 1);
    g_autofree int *on_sheet = g_new0(int, run->answers->len + 1);
    for (int answer = 0; answer < (int)run->answers->len; answer++) {
        overuse[answer] = overuse_of(run, answer);
        if (run->length < (int)run->answers->len)
            on_sheet[answer] = uses_on_sheet(dealer, run, run->answers->pdata[answer]);
    }
    const Problem *model =
        dealer->version > 0 ? worksheet_problem(dealer->sheet, 0, vacancy.number) : NULL;
    for (guint i = 0; i < run->pool->len; i++) {
        const Entrant *entrant = &g_array_index(run->pool, Entrant, i);
        int flaws[FLAW_COUNT] = {
            [FLAW_STRANGE_VALUE] = strangeness_of(dealer, run, entrant),
            [FLAW_OVERUSED_ANSWER] = overuse[entrant->answer],
            [FLAW_REPEATED] = __builtin_popcount(versions_with(dealer, entrant->likeness)),
            [FLAW_SIZE] = abs(entrant->problem->size - vacancy.size),
            [FLAW_COMMON_ON_SHEET] = on_sheet[entrant->answer],
            [FLAW_UNLUCKY_ANSWER] = (int)(dice_stir(vacancy.luck, (uint64_t)entrant->answer) >> 40),
            [FLAW_BREADTH] = model ? abs(breadth_of(entrant->problem) - breadth_of(model)) : 0,
        };
        if (is_better(flaws, least) && is_eligible(dealer, entrant, vacancy.number)) {
            best = entrant;
            memcpy(least, flaws, sizeof flaws);
        }
    }
    *is_flawless = true;
    for (int i = 0; i < FLAWS_THAT_MATTER; i++)
        *is_flawless &= least[i] == 0;
    return best;
}

static bool keeps_spread(const Run *run, const Entrant *entrant)
{
    return entrant &&
           (run->kind == PROBLEM_MOVE || run->length < LEAST_VARIED ||
            4 * (g_array_index(run->tally, int, entrant->answer) + 1) <= 3 * run->length);
}

static const Entrant *seek_entrant(Dealer *dealer, Run *run, Vacancy vacancy)
{
    bool is_flawless = false;
    const Entrant *best = NULL;
    for (int round = 0; round < ROUNDS && !is_flawless && !has_halted(dealer); round++) {
        guint known = g_hash_table_size(run->drawn);
        for (int i = 0; i < ROUND_DRAWS; i++)
            draw(dealer, run, vacancy.size);
        if (round > 0)
            draw_at_every_size(dealer, run, 1);
        best = best_entrant(dealer, run, vacancy, &is_flawless);
        /* A round that finds nothing new shows that the game is all but used up. */
        if (round > 0 && g_hash_table_size(run->drawn) == known)
            break;
    }
    if (keeps_spread(run, best))
        return best;
    draw_at_every_size(dealer, run, LAST_DRAWS / (run->sizes.most - run->sizes.least + 1));
    best = best_entrant(dealer, run, vacancy, &is_flawless);
    return keeps_spread(run, best) ? best : NULL;
}

static int size_wanted(const Dealer *dealer, const Run *run, int place)
{
    if (dealer->version > 0)
        return worksheet_problem(dealer->sheet, 0, run->first + place)->size;
    int sizes = run->sizes.most - run->sizes.least + 1;
    return run->sizes.least + (2 * place + 1) * sizes / (2 * run->length);
}

static bool deal_run(Dealer *dealer, Run *run)
{
    Worksheet *sheet = dealer->sheet;
    if (dealer->version == 0)
        draw_at_every_size(dealer, run, SURVEY_DRAWS);
    g_array_set_size(run->tally, 0);
    g_array_set_size(run->tally, run->answers->len);
    for (int place = 0; place < run->length; place++) {
        Vacancy vacancy = {run->first + place, size_wanted(dealer, run, place),
                           dice_roll(&run->dice)};
        const Entrant *entrant = seek_entrant(dealer, run, vacancy);
        if (!entrant || has_halted(dealer))
            return false;
        unsigned versions = versions_with(dealer, entrant->likeness);
        sheet->repeat_count += versions != 0;
        g_hash_table_insert(dealer->versions_with, g_memdup2(&entrant->likeness, sizeof(uint64_t)),
                            GUINT_TO_POINTER(versions | 1U << dealer->version));
        g_array_index(run->tally, int, entrant->answer)++;
        sheet->problems[dealer->version * sheet->order.count + vacancy.number] =
            problem_ref(entrant->problem);
    }
    return true;
}

static void explain_shortage(const Dealer *dealer, const Run *run, GError **error)
{
    const char *game = _(run->recipe->game->title), *kind = problem_kind_title(run->kind);
    if (!budget_check(store_budget(solver_store(dealer->solver)), error))
        return;
    if (dealer->version == 0)
        error_at(error, UPSTAR_ERROR_SIZE, 0,
                 _("At this difficulty, %s has too few different positions with varied answers "
                   "for %d of the kind “%s”. Ask for fewer problems, or for more games or kinds."),
                 game, run->length, kind);
    else
        error_at(error, UPSTAR_ERROR_SIZE, 0,
                 _("At this difficulty, %s runs out of problems of the kind “%s” in version %c. "
                   "Ask for fewer versions or problems."),
                 game, kind, version_letter(dealer->version));
}

Worksheet *worksheet_new(Solver *solver, const SheetOrder *order, GError **error)
{
    if (!order_check(order, error))
        return NULL;
    g_autoptr(Worksheet) sheet = g_atomic_rc_box_new0(Worksheet);
    sheet->order = *order;
    sheet->problems = g_new0(Problem *, (size_t)order->count * order->versions);
    g_autoptr(GPtrArray) runs = plan_runs(order);
    g_autoptr(GHashTable) used = likeness_table();
    Dealer dealer = {solver, sheet, used, 0};
    for (; dealer.version < order->versions; dealer.version++) {
        for (guint i = 0; i < runs->len; i++) {
            if (deal_run(&dealer, runs->pdata[i]))
                continue;
            explain_shortage(&dealer, runs->pdata[i], error);
            return NULL;
        }
    }
    return g_steal_pointer(&sheet);
}

static void worksheet_clear(void *data)
{
    Worksheet *sheet = data;
    for (int i = 0; i < sheet->order.count * sheet->order.versions; i++)
        g_clear_pointer(&sheet->problems[i], problem_unref);
    g_free(sheet->problems);
}

Worksheet *worksheet_ref(const Worksheet *sheet)
{
    return g_atomic_rc_box_acquire((Worksheet *)sheet);
}

void worksheet_unref(Worksheet *sheet)
{
    g_atomic_rc_box_release_full(sheet, worksheet_clear);
}

char *worksheet_note(const Worksheet *sheet)
{
    if (sheet->repeat_count == 0)
        return NULL;
    return g_strdup_printf(
        ngettext("For want of others, %d problem is also in an earlier version, under another "
                 "number.",
                 "For want of others, %d problems are also in an earlier version, under other "
                 "numbers.",
                 (unsigned long)sheet->repeat_count),
        sheet->repeat_count);
}
