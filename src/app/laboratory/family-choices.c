#include "app/laboratory/family-choices.h"

#include "base/i18n.h"

#define ROWS_OF(game, letters) "[" game "(s) for n in 1..SIZE for s in words(\"" letters "\", n)]"
#define RECTANGLES_OF(game) "[" game "(ROWS, n) for n in 1..SIZE]"
#define HEAPS_OF(game) "[" game "(n) for n in 0..SIZE]"

const FamilyChoice family_choices[] = {
    {N_("Domineering regions"), "[Domineering(s) for n in 1..SIZE for s in regions(n)]",
     N_("Squares up to"), 6, 20, 0},
    {N_("Domineering rectangles"), RECTANGLES_OF("Domineering"), N_("Width up to"), 12, 99, 2},
    {N_("Domineering, all boards"), "[Domineering(s) for s in grids(\".#\", ROWS, SIZE)]",
     N_("Width"), 4, 20, 3},
    {N_("Cram rectangles"), RECTANGLES_OF("Cram"), N_("Width up to"), 8, 99, 3},
    {N_("Clobber rows"), ROWS_OF("Clobber", "xo."), N_("Length up to"), 8, 20, 0},
    {N_("Clobber, full boards"), "[Clobber(s) for s in grids(\"xo\", ROWS, SIZE)]", N_("Width"), 4,
     20, 2},
    {N_("Kōnane rows"), ROWS_OF("Konane", "xo."), N_("Length up to"), 8, 20, 0},
    {N_("Amazons rows"), ROWS_OF("Amazons", "xo."), N_("Length up to"), 6, 20, 0},
    {N_("Toads and Frogs"), ROWS_OF("ToadsAndFrogs", "tf."), N_("Length up to"), 7, 20, 0},
    {N_("Elephants and Rhinos"), ROWS_OF("ElephantsAndRhinos", "tf."), N_("Length up to"), 7, 20,
     0},
    {N_("Toppling Dominoes"), ROWS_OF("TopplingDominoes", "lre"), N_("Length up to"), 6, 20, 0},
    {N_("Hackenbush stalks"), ROWS_OF("Hackenbush", "lre"), N_("Edges up to"), 6, 20, 0},
    {N_("Kayles heaps"), HEAPS_OF("Kayles"), N_("Heaps up to"), 60, 99999, 0},
    {N_("Dawson’s Kayles heaps"), HEAPS_OF("DawsonsKayles"), N_("Heaps up to"), 60, 99999, 0},
    {N_("Cutcake"), RECTANGLES_OF("Cutcake"), N_("Width up to"), 20, 999, 2},
    {N_("The values of a day"), "day(SIZE)", N_("Day"), 2, 4, 0},
    {0},
};

const ColumnChoice column_choices[] = {
    {"position", N_("Position")},
    {"value", N_("Value")},
    {"outcome", N_("Outcome")},
    {"temperature", N_("Temperature")},
    {"mean", N_("Mean")},
    {"left_stop", N_("Left stop")},
    {"right_stop", N_("Right stop")},
    {"birthday", N_("Birthday")},
    {"atomic_weight", N_("Atomic weight")},
    {"rcf", N_("Reduced form")},
    {"size", N_("Size")},
    {"packing", N_("Packing count")},
    {0},
};

static void fill_in(GString *list, const char *word, int number)
{
    g_autofree char *digits = g_strdup_printf("%d", number);
    g_string_replace(list, word, digits, 0);
}

char *family_choice_list(const FamilyChoice *choice, int size, int rows)
{
    GString *list = g_string_new(choice->list);
    fill_in(list, "SIZE", size);
    fill_in(list, "ROWS", rows);
    return g_string_free(list, FALSE);
}

static int number_named(const GMatchInfo *match, const char *name)
{
    g_autofree char *digits = g_match_info_fetch_named(match, name);
    return digits != NULL ? (int)g_ascii_strtoll(digits, NULL, 10) : 0;
}

const FamilyChoice *family_choice_of(const char *list, int *size, int *rows)
{
    const FamilyChoice *choice = family_choices;
    for (; choice->title != NULL; choice++) {
        g_autofree char *escaped = g_regex_escape_string(choice->list, -1);
        g_autoptr(GString) pattern = g_string_new(escaped);
        g_string_replace(pattern, "SIZE", "(?<size>[0-9]{1,6})", 0);
        g_string_replace(pattern, "ROWS", "(?<rows>[0-9]{1,6})", 0);
        g_string_append_c(pattern, '$');
        g_autoptr(GRegex) regex = g_regex_new(pattern->str, G_REGEX_ANCHORED, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(regex, list, 0, &match)) {
            *size = number_named(match, "size");
            *rows = number_named(match, "rows");
            break;
        }
    }
    return choice;
}
