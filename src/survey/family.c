#include "survey/family.h"

#include "base/i18n.h"
#include "rules/letters.h"
#include "survey/polyomino.h"

/* A size of more binary digits than this is named only as a power. */
#define MOST_BITS_SHOWN 128

struct Family {
    uint64_t count;
    Polyominoes regions; /* or else: */
    gunichar *letters;
    size_t base;
    int rows, columns;
};

static void refuse_words(Budget *budget, size_t base, int length, uint64_t most)
{
    g_autoptr(GString) size = g_string_new(NULL);
    g_string_printf(size, "%zu**%d", base, length);
    if (g_bit_storage(base) * length <= MOST_BITS_SHOWN) {
        char digits[MOST_BITS_SHOWN];
        mpz_t power;
        mpz_init(power);
        mpz_ui_pow_ui(power, base, length);
        g_string_append_printf(size, " = %s", mpz_get_str(digits, 10, power));
        mpz_clear(power);
    }
    budget_refuse(budget, _("This family has %s members, and the limit is %llu"), size->str,
                  (unsigned long long)most);
}

bool words_check_length(Budget *budget, int64_t length)
{
    if (length > FAMILY_MOST_LETTERS)
        budget_refuse(budget, _("A member of a family may have at most %d letters"),
                      FAMILY_MOST_LETTERS);
    return length <= FAMILY_MOST_LETTERS;
}

bool words_count(Budget *budget, size_t base, int length, uint64_t most, uint64_t *count)
{
    *count = 1;
    for (int i = 0; i < length; i++) {
        if (__builtin_mul_overflow(*count, base, count) || *count > most) {
            refuse_words(budget, base, length, most);
            return false;
        }
    }
    return true;
}

void words_spell(uint64_t index, size_t base, int length, uint32_t *digits)
{
    for (int i = length - 1; i >= 0; i--, index /= base)
        digits[i] = index % base;
}

Family *family_of_grids(Budget *budget, const char *letters, int rows, int columns, uint64_t most)
{
    if (!words_check_length(budget, (int64_t)rows * columns))
        return NULL;
    Family family = {.base = g_utf8_strlen(letters, -1), .rows = rows, .columns = columns};
    if (!words_count(budget, family.base, rows * columns, most, &family.count))
        return NULL;
    family.letters = g_utf8_to_ucs4_fast(letters, -1, NULL);
    return g_memdup2(&family, sizeof family);
}

Family *family_of_regions(Budget *budget, int64_t squares)
{
    Family family = {0};
    if (!polyominoes_list(&family.regions, budget, squares))
        return NULL;
    family.count = family.regions.count;
    return g_memdup2(&family, sizeof family);
}

void family_free(Family *family)
{
    if (family == NULL)
        return;
    polyominoes_clear(&family->regions);
    g_free(family->letters);
    g_free(family);
}

uint64_t family_count(const Family *family)
{
    return family->count;
}

char *family_member(const Family *family, uint64_t index)
{
    if (family->letters == NULL)
        return polyomino_text(family->regions.at[index]);
    uint32_t digits[FAMILY_MOST_LETTERS];
    int length = family->rows * family->columns;
    words_spell(index, family->base, length, digits);
    GString *text = g_string_sized_new(length + family->rows);
    for (int cell = 0; cell < length; cell++) {
        if (cell > 0 && cell % family->columns == 0)
            g_string_append_c(text, '|');
        g_string_append_unichar(text, family->letters[digits[cell]]);
    }
    return g_string_free(text, false);
}

#define WALK_MOST_LETTERS (PIECE_BLOCK + 1)

struct BoardWalk {
    Position position;
    uint64_t index;
    size_t base;
    Piece pieces[WALK_MOST_LETTERS]; /* by digit */
    uint32_t digits[FAMILY_MOST_LETTERS];
    Piece cells[FAMILY_MOST_LETTERS];
};

static bool read_piece(gunichar letter, const Ruleset *ruleset, Piece *piece)
{
    char text[8] = {0};
    g_unichar_to_utf8(letter, text);
    Letters letters = letters_start(text, true);
    return letters_read_piece(&letters, ruleset, piece, NULL);
}

BoardWalk *board_walk_new(const Family *family, const Ruleset *ruleset)
{
    if (family->letters == NULL || family->base == 0 || family->base > WALK_MOST_LETTERS ||
        ruleset->grid_game == NULL || ruleset->check != NULL)
        return NULL;
    g_autofree BoardWalk *walk = g_new0(BoardWalk, 1);
    for (size_t digit = 0; digit < family->base; digit++)
        if (!read_piece(family->letters[digit], ruleset, &walk->pieces[digit]))
            return NULL;
    walk->base = family->base;
    walk->position = (Position){ruleset, .grid = {family->rows, family->columns, walk->cells}};
    memset(walk->cells, walk->pieces[0], sizeof walk->cells);
    g_autoptr(Position) first = position_new_grid(ruleset, walk->position.grid, NULL);
    return first != NULL ? g_steal_pointer(&walk) : NULL;
}

void board_walk_free(BoardWalk *walk)
{
    g_free(walk);
}

const Position *board_walk_to(BoardWalk *walk, uint64_t index)
{
    int length = walk->position.grid.rows * walk->position.grid.columns, changed = 0;
    if (index == walk->index + 1) {
        for (changed = length - 1; ++walk->digits[changed] == walk->base; changed--)
            walk->digits[changed] = 0;
    } else {
        words_spell(index, walk->base, length, walk->digits);
    }
    for (int cell = changed; cell < length; cell++)
        walk->cells[cell] = walk->pieces[walk->digits[cell]];
    walk->index = index;
    return &walk->position;
}
