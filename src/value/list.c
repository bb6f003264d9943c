#include "value/list.h"

void value_list_grow(ValueList *list)
{
    list->capacity *= 2;
    if (list->at == list->first)
        list->at = memcpy(g_new(Value, list->capacity), list->first, sizeof list->first);
    else
        list->at = g_renew(Value, list->at, list->capacity);
}

static int compare_ids(const void *first, const void *second)
{
    Value g = *(const Value *)first, h = *(const Value *)second;
    return (g > h) - (g < h);
}

void value_list_sort_ids(ValueList *list)
{
    if (list->count > VALUE_LIST_INLINE) {
        qsort(list->at, list->count, sizeof(Value), compare_ids);
        return;
    }
    for (size_t i = 1; i < list->count; i++) {
        Value g = list->at[i];
        size_t j = i;
        for (; j > 0 && list->at[j - 1] > g; j--)
            list->at[j] = list->at[j - 1];
        list->at[j] = g;
    }
}
