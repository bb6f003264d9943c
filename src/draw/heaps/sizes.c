#include "draw/heaps/sizes.h"

#include "rules/ruleset.h"

int sizes_per_heap(const Position *position)
{
    return position->ruleset->heap_pairs ? 2 : 1;
}

int64_t taken_from(const Position *position, const Ply *ply, int heap)
{
    bool both = ply && position->ruleset->heap_count == BOTH_HEAPS && ply->move.from == BOTH_HEAPS;
    return ply && (both || ply->move.from == heap) ? ply->move.amount : 0;
}

Decimal decimal_of(int64_t size)
{
    Decimal numeral;
    g_snprintf(numeral.text, sizeof numeral.text, "%" G_GINT64_FORMAT, size);
    return numeral;
}

static char *list_in_groups(Counts counts, int group)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < counts.count; i++) {
        if (i > 0)
            g_string_append(text, i % group ? "×" : ", ");
        g_string_append(text, decimal_of(counts.at[i]).text);
    }
    return g_string_free(text, false);
}

char *counts_text(Counts counts)
{
    return list_in_groups(counts, 1);
}

char *sizes_text(const Position *position)
{
    return list_in_groups(position->heaps.sizes, sizes_per_heap(position));
}

char *octal_code_text(Counts digits)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < digits.count; i++)
        g_string_append_printf(text, "%d%s", (int)digits.at[i], i ? "" : ".");
    return g_string_free(text, false);
}
