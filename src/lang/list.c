#include "lang/list.h"

#include "base/i18n.h"
#include "lang/stated-limits.h"

static size_t size_for(size_t capacity)
{
    return sizeof(ListBox) + capacity * sizeof(Datum);
}

void refuse_long_list(Budget *budget)
{
    budget_refuse(budget, _("A list may have at most %d items"), LIST_MOST_ITEMS);
}

Datum list_new(const Bench *bench, size_t expected)
{
    if (expected > LIST_MOST_ITEMS) {
        refuse_long_list(bench->budget);
        return (Datum){0};
    }
    Datum list = datum_new_box(bench->budget, DATUM_LIST, size_for(expected), 0);
    if (list.kind == DATUM_LIST)
        list.list->depth = 1;
    return list;
}

static bool grow(Budget *budget, Datum *list)
{
    size_t count = list->list->count;
    if (count == LIST_MOST_ITEMS) {
        refuse_long_list(budget);
        return false;
    }
    size_t size = size_for(MIN(count + count / 2 + 4, LIST_MOST_ITEMS));
    size_t more = size - list->box->size;
    if (!budget_charge(budget, more))
        return false;
    Box *box = g_try_realloc(list->box, size);
    if (box == NULL) {
        budget_refund(budget, more);
        budget_give_up(budget, HALT_MEMORY);
        return false;
    }
    box->size = size;
    list->box = box;
    return true;
}

static void deepen(Budget *budget, ListBox *list, int depth)
{
    list->depth = MAX(list->depth, depth);
    if (depth >= MOST_NESTING)
        budget_refuse(budget, _("Lists must be nested less than %d deep"), MOST_NESTING);
}

bool list_append(const Bench *bench, Datum *list, Datum item)
{
    if (!budget_tick(bench->budget) ||
        (size_for(list->list->count) == list->box->size && !grow(bench->budget, list))) {
        datum_clear(&item);
        return false;
    }
    list->list->items[list->list->count++] = item;
    if (item.kind == DATUM_LIST)
        deepen(bench->budget, list->list, item.list->depth + 1);
    return !budget_halted(bench->budget);
}

Datum list_of_two(const Bench *bench, Datum first, Datum second)
{
    Datum list = list_new(bench, 2);
    list_append(bench, &list, first);
    if (!list_append(bench, &list, second))
        datum_clear(&list);
    return list;
}

Datum list_of_values(const Bench *bench, const Value *values, size_t count)
{
    Datum list = list_new(bench, count);
    for (size_t i = 0; i < count; i++)
        if (!list_append(bench, &list, datum_of_value(values[i])))
            break;
    return list;
}

static size_t triangle(size_t n)
{
    return n * (n + 1) / 2;
}

Datum list_of_pairs(const Bench *bench, Datum list)
{
    if (triangle(list.list->count) > LIST_MOST_ITEMS)
        refuse_long_list(bench->budget);
    Datum pairs = list_new(bench, 1);
    if (list_append(bench, &pairs, datum_ref(list))) {
        pairs.list->is_pairs = true;
        pairs.list->count = triangle(list.list->count);
    }
    return pairs;
}

Datum list_make_pair(const Bench *bench, const ListBox *pairs, size_t index)
{
    /* Counted from the end, the rows of pairs with one first item are 1, 2, 3, … long. */
    const ListBox *source = pairs->items[0].list;
    size_t from_end = pairs->count - 1 - index, row = 0;
    for (size_t step = (size_t)1 << g_bit_storage(source->count); step > 0; step /= 2)
        if (triangle(row + step) <= from_end)
            row += step;
    size_t last = source->count - 1;
    return list_of_two(bench, list_item(bench, source, last - row),
                       list_item(bench, source, last - (from_end - triangle(row))));
}

static size_t stored_count(const ListBox *list)
{
    return list->is_pairs ? 1 : list->count;
}

void list_clear_items(ListBox *list)
{
    for (size_t i = 0; i < stored_count(list); i++)
        datum_clear(&list->items[i]);
}

void list_keep_items(Store *store, ListBox *list, GHashTable *seen)
{
    for (size_t i = 0; i < stored_count(list); i++)
        datum_keep(store, &list->items[i], seen);
}
