#include "survey/repertoire.h"

#include "base/i18n.h"
#include "survey/polyomino.h"

typedef enum {
    STOCK_REGIONS,
    STOCK_ROWS,
    STOCK_FILES,
    STOCK_STALKS,
    STOCK_PATHS,
    STOCK_HEAP,
    STOCK_TWO_HEAPS,
    STOCK_HEAP_ROWS,
    STOCK_CAKES,
} Stock;

struct Repertoire {
    const Ruleset *ruleset;
    Stock stock;
    const char *letters;
};

static const Repertoire repertoires[] = {
    {&ruleset_hackenbush, STOCK_STALKS, "lre"},
    {&ruleset_domineering, STOCK_REGIONS, NULL},
    {&ruleset_cram, STOCK_REGIONS, NULL},
    {&ruleset_clobber, STOCK_ROWS, "xo."},
    {&ruleset_konane, STOCK_ROWS, "xo."},
    {&ruleset_amazons, STOCK_ROWS, "xo."},
    {&ruleset_nogo, STOCK_ROWS, "xo."},
    {&ruleset_pawns, STOCK_FILES, "xo."},
    {&ruleset_toads_and_frogs, STOCK_ROWS, "tf."},
    {&ruleset_elephants_and_rhinos, STOCK_ROWS, "tf."},
    {&ruleset_toppling_dominoes, STOCK_ROWS, "lre"},
    {&ruleset_nim, STOCK_HEAP, NULL},
    {&ruleset_kayles, STOCK_HEAP, NULL},
    {&ruleset_dawsons_kayles, STOCK_HEAP, NULL},
    {&ruleset_end_nim, STOCK_HEAP_ROWS, "+,"}, /* between two counters: join them, or part them */
    {&ruleset_wythoff, STOCK_TWO_HEAPS, NULL},
    {&ruleset_cutcake, STOCK_CAKES, NULL},
    {&ruleset_col, STOCK_PATHS, ".lr"},
    {&ruleset_snort, STOCK_PATHS, ".lr"},
};

const Repertoire *repertoire_of(const Ruleset *ruleset, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(repertoires); i++)
        if (repertoires[i].ruleset == ruleset)
            return &repertoires[i];
    error_at(error, UPSTAR_ERROR_INPUT, 0,
             _("%s is a whole class of games, so its positions cannot be listed by size"),
             _(ruleset->title));
    return NULL;
}

const Ruleset *repertoire_ruleset(const Repertoire *repertoire)
{
    return repertoire->ruleset;
}

static int word_length(const Repertoire *repertoire, int size)
{
    return repertoire->stock == STOCK_HEAP_ROWS ? size - 1 : size;
}

bool repertoire_check(const Repertoire *repertoire, Budget *budget, int64_t largest)
{
    uint64_t count;
    Polyominoes refused;
    if (repertoire->stock == STOCK_REGIONS && largest > POLYOMINO_MOST_SQUARES)
        polyominoes_list(&refused, budget, largest);
    else if (largest > REPERTOIRE_MOST_SIZE)
        budget_refuse(budget, _("Positions are searched up to size %d at most"),
                      REPERTOIRE_MOST_SIZE);
    else if (repertoire->letters != NULL)
        words_count(budget, strlen(repertoire->letters), word_length(repertoire, (int)largest),
                    REPERTOIRE_MOST_POSITIONS, &count);
    return !budget_halted(budget);
}

char *repertoire_describe(const Repertoire *repertoire, int largest)
{
    int n = largest;
    switch (repertoire->stock) {
    case STOCK_REGIONS:
        return g_strdup_printf(
            ngettext("regions of up to %d square", "regions of up to %d squares", n), n);
    case STOCK_ROWS:
        return g_strdup_printf(ngettext("rows of up to %d square", "rows of up to %d squares", n),
                               n);
    case STOCK_FILES:
        return g_strdup_printf(ngettext("files of up to %d square", "files of up to %d squares", n),
                               n);
    case STOCK_STALKS:
        return g_strdup_printf(ngettext("stalks of up to %d edge", "stalks of up to %d edges", n),
                               n);
    case STOCK_PATHS:
        return g_strdup_printf(
            ngettext("paths of up to %d vertex", "paths of up to %d vertices", n), n);
    case STOCK_CAKES:
        return g_strdup_printf(ngettext("cakes of up to %d square", "cakes of up to %d squares", n),
                               n);
    case STOCK_HEAP:
        return g_strdup_printf(
            ngettext("single heaps of up to %d counter", "single heaps of up to %d counters", n),
            n);
    case STOCK_TWO_HEAPS:
    case STOCK_HEAP_ROWS:
        break;
    }
    return g_strdup_printf(
        ngettext("heaps of up to %d counter in all", "heaps of up to %d counters in all", n), n);
}

Tier tier_make(const Repertoire *repertoire, Budget *budget, int size)
{
    Tier tier = {repertoire, size, 0, NULL};
    int length = word_length(repertoire, size);
    if (repertoire->stock == STOCK_REGIONS)
        tier.family = family_of_regions(budget, size);
    else if (repertoire->stock == STOCK_FILES)
        tier.family = family_of_grids(budget, repertoire->letters, length, 1, FAMILY_MOST_MEMBERS);
    else if (repertoire->letters != NULL)
        tier.family = family_of_grids(budget, repertoire->letters, 1, length, FAMILY_MOST_MEMBERS);
    else if (repertoire->stock == STOCK_HEAP)
        tier.count = 1;
    else
        tier.count = repertoire->stock == STOCK_CAKES ? size : size / 2 + 1;
    if (tier.family != NULL)
        tier.count = family_count(tier.family);
    return tier;
}

void tier_clear(Tier *tier)
{
    g_clear_pointer(&tier->family, family_free);
}

static Position *two_sizes(const Ruleset *ruleset, int64_t first, int64_t second)
{
    return ruleset_build(ruleset, (Argument[]){AN_INTEGER(first), AN_INTEGER(second)}, 2, NULL,
                         NULL);
}

static Position *row_of_heaps(const Ruleset *ruleset, const char *joints)
{
    int64_t sizes[REPERTOIRE_MOST_SIZE] = {1};
    int count = 1;
    for (; *joints != '\0'; joints++) {
        count += *joints == ',';
        sizes[count - 1]++;
    }
    return ruleset_build(ruleset, &(Argument){ARGUMENT_LIST, .list = {sizes, count}}, 1, NULL,
                         NULL);
}

static Position *path(const Ruleset *ruleset, const char *marks)
{
    g_autoptr(GString) text = g_string_new(marks);
    for (int vertex = 1; marks[vertex] != '\0'; vertex++)
        g_string_append_printf(text, "%c%d-%d", vertex == 1 ? ';' : ',', vertex - 1, vertex);
    return ruleset_read(ruleset, text->str, NULL);
}

Position *tier_position(const Tier *tier, uint64_t index)
{
    const Ruleset *ruleset = tier->repertoire->ruleset;
    g_autofree char *member = tier->family != NULL ? family_member(tier->family, index) : NULL;
    int64_t size = tier->size, place = (int64_t)index;
    if (member == NULL && tier->repertoire->stock == STOCK_HEAP)
        return ruleset_build(ruleset, &(Argument)AN_INTEGER(size), 1, NULL, NULL);
    if (member == NULL && tier->repertoire->stock == STOCK_TWO_HEAPS)
        return two_sizes(ruleset, place, size - place);
    if (member == NULL)
        return size % (place + 1) == 0 ? two_sizes(ruleset, place + 1, size / (place + 1)) : NULL;
    if (tier->repertoire->stock == STOCK_HEAP_ROWS)
        return row_of_heaps(ruleset, member);
    return tier->repertoire->stock == STOCK_PATHS ? path(ruleset, member)
                                                  : ruleset_read(ruleset, member, NULL);
}
