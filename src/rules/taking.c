#include "rules/taking.h"

#include "rules/heap-sequence.h"

/* One amount that may be taken, with the octal digit that says what may be left. */
typedef struct {
    int64_t amount, digit;
} Take;

static HeapRule rule_of(const Position *position)
{
    HeapRule rule = {0};
    heap_rule_of(position, &rule);
    return rule;
}

static Take take_at(const HeapRule *rule, Counts terms, int index)
{
    return rule->kind == TERMS_OCTAL ? (Take){index, terms.at[index]}
                                     : (Take){terms.at[index], LEAVES_NONE | LEAVES_ONE};
}

static bool fits(Take take, int64_t size, int64_t before)
{
    int64_t rest = size - take.amount;
    if (before != 0)
        return take.digit & LEAVES_TWO && before > 0 && before < rest;
    return rest >= 0 && take.digit & (rest == 0 ? LEAVES_NONE : LEAVES_ONE);
}

/* Of the splits, only those that leave at most `most_before` in the first piece. */
static bool each_move_in(const Position *position, Player player, int heap, int64_t most_before,
                         MoveVisitor visit, void *data)
{
    HeapRule rule = rule_of(position);
    Counts terms = heap_rule_terms(&rule, player);
    int64_t size = position->heaps.sizes.at[heap];
    for (int i = 0; i < terms.count; i++) {
        Take take = take_at(&rule, terms, i);
        if (fits(take, size, 0) && !visit((Move){heap, 0, take.amount}, data))
            return false;
        for (int64_t before = 1; before <= most_before && fits(take, size, before); before++)
            if (!visit((Move){heap, before, take.amount}, data))
                return false;
    }
    return true;
}

bool taking_each_move(const Position *position, Player player, MoveVisitor visit, void *data)
{
    for (int heap = 0; heap < position->heaps.sizes.count; heap++)
        if (!each_move_in(position, player, heap, HEAP_MOST_COUNTERS, visit, data))
            return false;
    return true;
}

bool taking_allows(const Position *position, Player player, Move move)
{
    if (move.from < 0 || move.from >= position->heaps.sizes.count)
        return false;
    HeapRule rule = rule_of(position);
    Counts terms = heap_rule_terms(&rule, player);
    for (int i = 0; i < terms.count; i++) {
        Take take = take_at(&rule, terms, i);
        if (take.amount == move.amount)
            return fits(take, position->heaps.sizes.at[move.from], move.to);
    }
    return false;
}

typedef struct {
    Store *store;
    const HeapRule *rule;
    int64_t size;
    WordMap reached;
    MoveVisitor visit;
    void *data;
} Sieve;

static bool visit_if_new(Move move, void *data)
{
    Sieve *sieve = data;
    Store *store = sieve->store;
    Value value = value_add(store, heap_value(store, sieve->rule, move.to),
                            heap_value(store, sieve->rule, sieve->size - move.amount - move.to));
    if (!budget_tick(store_budget(store)))
        return false;
    return !word_map_add(&sieve->reached, value) || sieve->visit(move, sieve->data);
}

/* One move to each value that a heap can reach. Past one period, splits only repeat. */
bool taking_each_telling_move(const Position *position, Player player, Store *store,
                              G_GNUC_UNUSED Value wanted, MoveVisitor visit, void *data)
{
    HeapRule rule = rule_of(position);
    for (int heap = 0; heap < position->heaps.sizes.count; heap++) {
        int64_t size = position->heaps.sizes.at[heap], most_before = size / 2;
        Period period;
        if (heap_period(store, &rule, MIN(size, HEAP_PERIOD_SEARCH), &period))
            most_before = MIN(most_before, period.start + period.length);
        Sieve sieve = {store, &rule, size, word_map_make(store_budget(store)), visit, data};
        bool finished = each_move_in(position, player, heap, most_before, visit_if_new, &sieve);
        word_map_clear(&sieve.reached);
        if (!finished)
            return false;
    }
    return true;
}

/* A key is the size, the kind of rule, the length of its first terms, and all its terms. */
enum { KEY_SIZE, KEY_KIND, KEY_FIRST_COUNT, KEY_TERMS };

static bool closed_form(Key region, Sink *sink, Value *value)
{
    int64_t *terms = (int64_t *)region.words + KEY_TERMS;
    int first = (int)region.words[KEY_FIRST_COUNT], all = (int)region.length - KEY_TERMS;
    HeapRule rule = {region.words[KEY_KIND], {{terms, first}, {terms + first, all - first}}};
    *value = heap_value(sink->store, &rule, (int64_t)region.words[KEY_SIZE]);
    return true;
}

static const Search search = {.closed_form = closed_form};

void taking_split(const Position *position, Sink *sink)
{
    HeapRule rule = rule_of(position);
    uint64_t words[KEY_TERMS + 2 * TERMS_MOST];
    Key key = {words, KEY_TERMS};
    words[KEY_KIND] = rule.kind;
    words[KEY_FIRST_COUNT] = rule.terms[0].count;
    for (Player player = LEFT; player <= RIGHT; player++)
        for (int i = 0; i < rule.terms[player].count; i++)
            words[key.length++] = rule.terms[player].at[i];
    for (int heap = 0; heap < position->heaps.sizes.count; heap++) {
        words[KEY_SIZE] = position->heaps.sizes.at[heap];
        sink_region(sink, &search, key, false);
    }
}
