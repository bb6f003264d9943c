#include "survey/enumeration.h"

#include "base/i18n.h"
#include "survey/polyomino.h"

typedef enum {
    ENUMERATE_REGIONS,
    ENUMERATE_ROWS,
    ENUMERATE_FILES,
    ENUMERATE_STALKS,
    ENUMERATE_PATHS,
    ENUMERATE_HEAP,
    ENUMERATE_TWO_HEAPS,
    ENUMERATE_HEAP_ROWS,
    ENUMERATE_CAKES,
} EnumerationKind;

struct Enumeration {
    const Ruleset *ruleset;
    EnumerationKind kind;
    const char *letters;
};

static const Enumeration enumerations[] = {
    {&ruleset_hackenbush, ENUMERATE_STALKS, "lre"},
    {&ruleset_domineering, ENUMERATE_REGIONS, NULL},
    {&ruleset_cram, ENUMERATE_REGIONS, NULL},
    {&ruleset_clobber, ENUMERATE_ROWS, "xo."},
    {&ruleset_konane, ENUMERATE_ROWS, "xo."},
    {&ruleset_amazons, ENUMERATE_ROWS, "xo."},
    {&ruleset_nogo, ENUMERATE_ROWS, "xo."},
    {&ruleset_pawns, ENUMERATE_FILES, "xo."},
    {&ruleset_toads_and_frogs, ENUMERATE_ROWS, "tf."},
    {&ruleset_elephants_and_rhinos, ENUMERATE_ROWS, "tf."},
    {&ruleset_toppling_dominoes, ENUMERATE_ROWS, "lre"},
    {&ruleset_nim, ENUMERATE_HEAP, NULL},
    {&ruleset_kayles, ENUMERATE_HEAP, NULL},
    {&ruleset_dawsons_kayles, ENUMERATE_HEAP, NULL},
    {&ruleset_end_nim, ENUMERATE_HEAP_ROWS,
     "+,"}, /* between two counters: join them, or part them */
    {&ruleset_wythoff, ENUMERATE_TWO_HEAPS, NULL},
    {&ruleset_cutcake, ENUMERATE_CAKES, NULL},
    {&ruleset_col, ENUMERATE_PATHS, ".lr"},
    {&ruleset_snort, ENUMERATE_PATHS, ".lr"},
};

const Enumeration *enumeration_of(const Ruleset *ruleset, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(enumerations); i++)
        if (enumerations[i].ruleset == ruleset)
            return &enumerations[i];
    error_at(error, UPSTAR_ERROR_INPUT, 0,
             _("%s is a whole class of games, so its positions cannot be listed by size"),
             _(ruleset->title));
    return NULL;
}

const Ruleset *enumeration_ruleset(const Enumeration *enumeration)
{
    return enumeration->ruleset;
}

static int word_length(const Enumeration *enumeration, int size)
{
    return enumeration->kind == ENUMERATE_HEAP_ROWS ? size - 1 : size;
}

bool enumeration_check(const Enumeration *enumeration, Budget *budget, int64_t largest)
{
    uint64_t count;
    Polyominoes refused;
    if (enumeration->kind == ENUMERATE_REGIONS && largest > POLYOMINO_MOST_SQUARES)
        polyominoes_list(&refused, budget, largest);
    else if (largest > ENUMERATION_MOST_SIZE)
        budget_refuse(budget, _("Positions are searched up to size %d at most"),
                      ENUMERATION_MOST_SIZE);
    else if (enumeration->letters != NULL)
        words_count(budget, strlen(enumeration->letters), word_length(enumeration, (int)largest),
                    ENUMERATION_MOST_POSITIONS, &count);
    return !budget_halted(budget);
}

char *enumeration_describe(const Enumeration *enumeration, int largest)
{
    int n = largest;
    switch (enumeration->kind) {
    case ENUMERATE_REGIONS:
        return g_strdup_printf(
            ngettext("regions of up to %d square", "regions of up to %d squares", n), n);
    case ENUMERATE_ROWS:
        return g_strdup_printf(ngettext("rows of up to %d square", "rows of up to %d squares", n),
                               n);
    case ENUMERATE_FILES:
        return g_strdup_printf(ngettext("files of up to %d square", "files of up to %d squares", n),
                               n);
    case ENUMERATE_STALKS:
        return g_strdup_printf(ngettext("stalks of up to %d edge", "stalks of up to %d edges", n),
                               n);
    case ENUMERATE_PATHS:
        return g_strdup_printf(
            ngettext("paths of up to %d vertex", "paths of up to %d vertices", n), n);
    case ENUMERATE_CAKES:
        return g_strdup_printf(ngettext("cakes of up to %d square", "cakes of up to %d squares", n),
                               n);
    case ENUMERATE_HEAP:
        return g_strdup_printf(
            ngettext("single heaps of up to %d counter", "single heaps of up to %d counters", n),
            n);
    case ENUMERATE_TWO_HEAPS:
    case ENUMERATE_HEAP_ROWS:
        break;
    }
    return g_strdup_printf(
        ngettext("heaps of up to %d counter in all", "heaps of up to %d counters in all", n), n);
}

SizeClass size_class_make(const Enumeration *enumeration, Budget *budget, int size)
{
    SizeClass size_class = {enumeration, size, 0, NULL};
    int length = word_length(enumeration, size);
    if (enumeration->kind == ENUMERATE_REGIONS)
        size_class.family = family_of_regions(budget, size);
    else if (enumeration->kind == ENUMERATE_FILES)
        size_class.family =
            family_of_grids(budget, enumeration->letters, length, 1, FAMILY_MOST_MEMBERS);
    else if (enumeration->letters != NULL)
        size_class.family =
            family_of_grids(budget, enumeration->letters, 1, length, FAMILY_MOST_MEMBERS);
    else if (enumeration->kind == ENUMERATE_HEAP)
        size_class.count = 1;
    else
        size_class.count = enumeration->kind == ENUMERATE_CAKES ? size : size / 2 + 1;
    if (size_class.family != NULL)
        size_class.count = family_count(size_class.family);
    return size_class;
}

void size_class_clear(SizeClass *size_class)
{
    g_clear_pointer(&size_class->family, family_free);
}

static Position *two_sizes(const Ruleset *ruleset, int64_t first, int64_t second)
{
    return ruleset_build(ruleset, (Argument[]){AN_INTEGER(first), AN_INTEGER(second)}, 2, NULL,
                         NULL);
}

static Position *row_of_heaps(const Ruleset *ruleset, const char *joints)
{
    int64_t sizes[ENUMERATION_MOST_SIZE] = {1};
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

Position *size_class_position(const SizeClass *size_class, uint64_t index)
{
    const Ruleset *ruleset = size_class->enumeration->ruleset;
    g_autofree char *member =
        size_class->family != NULL ? family_member(size_class->family, index) : NULL;
    int64_t size = size_class->size, place = (int64_t)index;
    if (member == NULL && size_class->enumeration->kind == ENUMERATE_HEAP)
        return ruleset_build(ruleset, &(Argument)AN_INTEGER(size), 1, NULL, NULL);
    if (member == NULL && size_class->enumeration->kind == ENUMERATE_TWO_HEAPS)
        return two_sizes(ruleset, place, size - place);
    if (member == NULL)
        return size % (place + 1) == 0 ? two_sizes(ruleset, place + 1, size / (place + 1)) : NULL;
    if (size_class->enumeration->kind == ENUMERATE_HEAP_ROWS)
        return row_of_heaps(ruleset, member);
    return size_class->enumeration->kind == ENUMERATE_PATHS ? path(ruleset, member)
                                                            : ruleset_read(ruleset, member, NULL);
}
