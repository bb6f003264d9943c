/* The search for a value: each region is valued once, from the values of its options. */
#include "solve/solver-private.h"
#include "value/list.h"

enum { KEY_WORDS_ON_STACK = 8 };

void solver_forget(Solver *solver)
{
    winner_clear(&solver->winner);
    if (solver->trees != NULL)
        solver->free_trees(g_steal_pointer(&solver->trees));
    for (size_t i = 0; i < G_N_ELEMENTS(solver->domineering_tables); i++)
        proof_table_clear(&solver->domineering_tables[i]);
    g_ptr_array_set_size(solver->tables, 0);
    solver->last_table = NULL;
    sink_clear(&solver->sink);
}

static void forget(void *solver)
{
    solver_forget(solver);
}

RegionTable *solver_find_table(Solver *solver, const Search *search)
{
    for (guint i = 0; i < solver->tables->len; i++) {
        RegionTable *table = g_ptr_array_index(solver->tables, i);
        if (table->search == search)
            return solver->last_table = table;
    }
    solver->last_table = region_table_new(search, solver->budget);
    solver->last_table->index = solver->tables->len;
    g_ptr_array_add(solver->tables, solver->last_table);
    return solver->last_table;
}

Value solver_sum_terms(Solver *solver, size_t *offset, size_t end)
{
    Value sum = VALUE_ZERO;
    while (*offset < end) {
        Key key;
        size_t next = *offset;
        Term term = sink_read(&solver->sink, &next, &key);
        if (term.kind == TERM_OPTION)
            break;
        *offset = next;
        Value value =
            term.kind == TERM_VALUE ? term.value : solver_region_value(solver, term.search, key);
        if (term.negated)
            value = value_negate(solver->store, value);
        sum = sum == VALUE_ZERO ? value : value_add(solver->store, sum, value);
    }
    return sum;
}

static Value evaluate(Sink *sink, size_t start)
{
    size_t offset = start;
    Value sum = solver_sum_terms((Solver *)sink, &offset, sink->length);
    sink->length = start;
    return sum;
}

/* Nearly every look-up misses the processor's cache, so they are all begun together. */
static void prefetch_regions(Solver *solver, size_t offset, size_t end)
{
    while (offset < end) {
        Key key;
        Term term = sink_read(&solver->sink, &offset, &key);
        if (term.kind == TERM_REGION)
            region_table_prefetch(solver_table(solver, term.search), key);
    }
}

static void value_options_of(Solver *solver, const Search *search, Key key, Player player,
                             ValueList *values)
{
    Sink *sink = &solver->sink;
    size_t start = sink->length;
    search->options(key, player, sink);
    size_t end = sink->length;
    if (budget_spend(solver->budget, 1 + (int32_t)MIN((end - start) / 4, 1 << 20)))
        prefetch_regions(solver, start, end);
    for (size_t offset = start; offset < end && !budget_halted(solver->budget);) {
        offset += TERM_WORDS;
        value_list_add(values, solver_sum_terms(solver, &offset, end));
    }
    sink->length = start;
}

/* The least nimber that is not among them. */
static Value mex(Store *store, const ValueList *nimbers)
{
    uint64_t few[4] = {0};
    size_t words = nimbers->count / 64 + 1;
    g_autofree uint64_t *many = words > G_N_ELEMENTS(few) ? g_new0(uint64_t, words) : NULL;
    uint64_t *seen = many != NULL ? many : few;
    for (size_t i = 0; i < nimbers->count; i++) {
        Dyadic nimber;
        int64_t n;
        if (value_as_nimber(store, nimbers->at[i], &nimber) && dyadic_to_int(nimber, &n) &&
            (uint64_t)n < nimbers->count)
            seen[n / 64] |= (uint64_t)1 << n % 64;
    }
    size_t word = 0;
    while (seen[word] == UINT64_MAX)
        word++;
    return value_from_nimber(store, 64 * word + __builtin_ctzll(~seen[word]));
}

static Value search_region(Solver *solver, const Search *search, Key key)
{
    Value value;
    if (search->closed_form != NULL && search->closed_form(key, &solver->sink, &value))
        return value;
    solver->nodes++;
    if (search->sifted_above != 0 && search->longest_play(key) > search->sifted_above)
        return solver_sift(solver, search, key);
    VALUE_SIDES(sides);
    value_options_of(solver, search, key, LEFT, &sides[LEFT]);
    if (search->impartial)
        return mex(solver->store, &sides[LEFT]);
    value_options_of(solver, search, key, RIGHT, &sides[RIGHT]);
    return value_from_sides(solver->store, sides);
}

/* The key is copied first, since the sink that holds it may move. */
G_GNUC_NO_INLINE static Value value_new_region(Solver *solver, RegionTable *table, Key key)
{
    uint64_t few[KEY_WORDS_ON_STACK];
    size_t size = key.length * sizeof(uint64_t);
    if (!budget_tick(solver->budget))
        return VALUE_ZERO;
    uint64_t *words = key.length <= KEY_WORDS_ON_STACK ? few : budget_alloc(solver->budget, size);
    if (words == NULL)
        return VALUE_ZERO;
    for (uint32_t i = 0; i < key.length; i++)
        words[i] = key.words[i];
    key.words = words;

    Value value = search_region(solver, table->search, key);
    region_table_add(table, key, value);
    if (words != few)
        budget_free(solver->budget, words, size);
    return value;
}

Value solver_region_value(Solver *solver, const Search *search, Key key)
{
    RegionTable *table = solver_table(solver, search);
    Value value;
    return region_table_find(table, key, &value) ? value : value_new_region(solver, table, key);
}

Solver *solver_new(Store *store)
{
    static const Keeper keeper = {.forget = forget};
    Solver *solver = g_new(Solver, 1);
    *solver = (Solver){
        .sink = sink_make(store),
        .store = store,
        .budget = store_budget(store),
        .tables = g_ptr_array_new_with_free_func((GDestroyNotify)region_table_free),
    };
    solver->sink.evaluate = evaluate;
    solver->winner = winner_make(solver);
    for (size_t i = 0; i < G_N_ELEMENTS(solver->domineering_tables); i++)
        solver->domineering_tables[i] = proof_table_make(solver->budget);
    store_add_keeper(store, &keeper, solver);
    return solver;
}

void solver_free(Solver *solver)
{
    if (solver == NULL)
        return;
    store_remove_keeper(solver->store, solver);
    solver_forget(solver);
    g_ptr_array_unref(solver->tables);
    g_free(solver);
}

Store *solver_store(const Solver *solver)
{
    return solver->store;
}

uint64_t solver_nodes(const Solver *solver)
{
    return solver->nodes;
}

size_t solver_split(Solver *solver, Position *const *parts, int count)
{
    size_t start = solver->sink.length;
    for (int i = 0; i < count && budget_tick(solver->budget); i++)
        position_split(parts[i], &solver->sink);
    return start;
}

Value solver_search_value(Solver *solver, Position *const *parts, int count)
{
    return evaluate(&solver->sink, solver_split(solver, parts, count));
}
