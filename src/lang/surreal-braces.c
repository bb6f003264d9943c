#include "lang/surreal-braces.h"

#include "base/i18n.h"
#include "base/shorten.h"
#include "lang/indexed-option.h"
#include "lang/list.h"
#include "lang/option-runs.h"
#include "lang/options.h"
#include "lang/surreal-datum.h"
#include "surreal/sequence.h"

enum {
    MOST_WRITTEN_TERMS = 100, /* before dots; earlier ones are only options */
    QUOTED_TERMS = 3,
    QUOTED_CHARACTERS = 60,
    MOST_NOTE_BYTES = 1000,
};

/* One player's options, as the cut that a number must lie beyond. */
typedef struct {
    const Bench *bench;
    Arena *arena;
    int inward; /* 1 for Left */
    const Cut *cut;
    GPtrArray *terms; /* the numbers met since the last sequence */
} Flank;

static void flank_clear(Flank *flank)
{
    g_ptr_array_unref(flank->terms);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flank, flank_clear)

static Flank flank_new(const Bench *bench, Arena *arena, Player player)
{
    return (Flank){bench, arena, player == LEFT ? 1 : -1, NULL, g_ptr_array_new()};
}

static bool advance(Flank *flank, const Cut *cut)
{
    if (cut != NULL)
        flank->cut = cut_furthest(flank->arena, flank->cut, cut, flank->inward);
    return !budget_halted(flank->bench->budget);
}

/* The numbers that a Left option is at least are those below its right stop, and perhaps that. */
static bool take_game(Flank *flank, Value g)
{
    const Bench *bench = flank->bench;
    Datum stop =
        datum_of_number(bench, value_stop(bench->store, g, flank->inward > 0 ? RIGHT : LEFT));
    bool admits_stop = value_relation(bench->store, g, stop.value) !=
                       (flank->inward > 0 ? RELATION_GREATER : RELATION_LESS);
    const Surreal *x;
    g_ptr_array_set_size(flank->terms, 0);
    return datum_to_surreal(bench, flank->arena, stop, &x) &&
           advance(flank,
                   cut_beside(flank->arena, x, admits_stop ? -flank->inward : flank->inward));
}

static bool take_option(const Bench *bench, Datum option, void *data)
{
    Flank *flank = data;
    option = datum_valued(bench, option);
    if (option.kind == DATUM_VALUE && !datum_is_number(bench, option, NULL))
        return take_game(flank, option.value);
    const Surreal *x;
    if (!datum_to_surreal(bench, flank->arena, option, &x))
        return false;
    x = surreal_copy(flank->arena, x);
    g_ptr_array_add(flank->terms, (void *)x);
    return advance(flank, cut_beside(flank->arena, x, flank->inward));
}

static bool settle(const Flank *left, const Flank *right, Datum *result)
{
    const Surreal *x = cut_simplest(left->arena, left->cut, right->cut);
    if (x == NULL)
        return bench_fail(left->bench,
                          _("This game is not supported: it is not short, and no number lies "
                            "between its Left and Right options"));
    *result = datum_of_surreal(left->bench, x);
    return !budget_halted(left->bench->budget);
}

bool datum_simplest(const Bench *bench, Datum left, Datum right, Datum *result)
{
    g_auto(Arena) arena = arena_make(bench->budget);
    g_auto(Flank) low = flank_new(bench, &arena, LEFT), high = flank_new(bench, &arena, RIGHT);
    return options_spread(bench, left, take_option, &low) &&
           options_spread(bench, right, take_option, &high) && settle(&low, &high, result);
}

/* Saying what was read */

static char *show(Arena *arena, const Surreal *x)
{
    return surcomplex_show(arena, surcomplex_from_surreal(x));
}

static char *quote_terms(Arena *arena, const GPtrArray *terms, size_t first)
{
    GString *text = g_string_new(NULL);
    for (size_t i = first; i < MIN(terms->len, first + QUOTED_TERMS); i++) {
        g_autofree char *term = show(arena, terms->pdata[i]);
        g_string_append_printf(text, "%s, ", term);
    }
    return g_string_free(g_string_append(text, "…"), false);
}

static char *describe_law(Arena *arena, Law law)
{
    if (law.kind == LAW_CONSTANT)
        return g_strdup(_("constant"));
    g_autofree char *step = show(arena, surreal_from_real(arena, law.step));
    g_autofree char *centre = show(arena, surreal_from_real(arena, law.centre));
    if (law.kind == LAW_ARITHMETIC)
        return g_strdup_printf(_("arithmetic, with the difference %s"), step);
    if (law.kind == LAW_HARMONIC)
        return g_strdup_printf(_("harmonic, with the limit %s"), centre);
    if (real_is_zero(law.centre))
        return g_strdup_printf(_("geometric, with the ratio %s"), step);
    return real_compare(arena, law.step, real_one) < 0
               ? g_strdup_printf(_("converging on %s, by steps in the ratio %s"), centre, step)
               : g_strdup_printf(_("growing by steps in the ratio %s"), step);
}

static char *describe_pattern(const Flank *flank, const Pattern *pattern)
{
    Arena *arena = flank->arena;
    bool is_real = true;
    for (size_t i = pattern->skipped; i < flank->terms->len; i++)
        is_real &= surreal_as_real(flank->terms->pdata[i]) != NULL;
    g_autofree char *terms = quote_terms(arena, flank->terms, pattern->skipped);
    if (is_real || pattern->is_partial) {
        g_autofree char *law = describe_law(arena, pattern->law);
        /* Translators: the second is a phrase such as "geometric, with the ratio 2". */
        return g_strdup_printf(
            is_real ? _("The sequence %s is read as %s.")
                    : _("In the sequence %s the first coefficient to vary is read as %s."),
            terms, law);
    }
    g_autoptr(GPtrArray) later = g_ptr_array_new();
    for (int n = flank->terms->len - pattern->skipped; later->len < QUOTED_TERMS; n++)
        g_ptr_array_add(later, (void *)formula_at(arena, pattern->formula, n));
    g_autofree char *next = quote_terms(arena, later, 0);
    return g_strdup_printf(_("The sequence %s is read as going on with %s"), terms, next);
}

/* Takes the sentence. */
static void add_note(Evaluation *evaluation, char *sentence)
{
    if (evaluation->syntax->notes->len <= MOST_NOTE_BYTES)
        notes_add(evaluation->syntax->notes, sentence);
    g_free(sentence);
}

/* Sequences */

static bool is_integer(const Surreal *x)
{
    const Real *real = surreal_as_real(x);
    return real != NULL && real_is_integer(real);
}

/* Counting (ω, ω + 1), multiples (ε, 2ε) and halves (1, 1/2) need no third term: the likely ways
 * to go on all end at the same gap. But 4, 2 may as well be counting down. */
static void supply_third_term(Arena *arena, GPtrArray *terms)
{
    const Surreal *first = terms->pdata[0], *second = terms->pdata[1];
    const Surreal *step = surreal_subtract(arena, second, first);
    const Surreal *outward = surreal_from_int(arena, surreal_sign(arena, second));
    if (surreal_compare(arena, step, outward) == 0 || surreal_compare(arena, step, first) == 0)
        g_ptr_array_add(terms, (void *)surreal_add(arena, second, step));
    else if (surreal_is_zero(surreal_add(arena, second, step)) && !is_integer(second))
        g_ptr_array_add(terms, (void *)surreal_divide(arena, second, surreal_from_int(arena, 2)));
}

static bool recognise(Flank *flank, Pattern *pattern)
{
    GPtrArray *terms = flank->terms;
    if (terms->len == 2)
        supply_third_term(flank->arena, terms);
    if (terms->len > MOST_WRITTEN_TERMS)
        g_ptr_array_remove_range(terms, 0, terms->len - MOST_WRITTEN_TERMS);
    if (terms->len < SEQUENCE_FEWEST_TERMS)
        return bench_fail(flank->bench, _("An infinite side is supported only as a sequence of "
                                          "numbers, with at least three of them written out"));
    if (sequence_recognise(flank->arena, (const Surreal *const *)terms->pdata, terms->len, pattern))
        return true;
    g_autofree char *quoted = quote_terms(flank->arena, terms, 0);
    return bench_fail(flank->bench,
                      _("The sequence %s is not supported: each coefficient and exponent must be "
                        "fixed, or plainly arithmetic, geometric or harmonic, or converge "
                        "geometrically. More terms, or a formula in N, may settle which"),
                      quoted);
}

/* Whether the dots only lead up to `next`, as in 1, 2, 4, …, 64. */
static bool stops_at(const Flank *flank, Tendency tendency, const Surreal *next)
{
    const Surreal *last = flank->terms->pdata[flank->terms->len - 1];
    return next != NULL && tendency.end != NULL &&
           surreal_compare(flank->arena, next, last) == tendency.direction &&
           cut_place(flank->arena, tendency.end, next) != tendency.direction;
}

/* Lets the terms met so far go on for ever. `next`, the number after the dots, may be NULL. */
static bool continue_terms(Evaluation *evaluation, Flank *flank, const Surreal *next)
{
    Arena *arena = flank->arena;
    Pattern pattern = {0};
    if (!recognise(flank, &pattern))
        return false;
    Tendency tendency = formula_tendency(arena, pattern.formula);
    bool stops = stops_at(flank, tendency, next);
    if (stops) {
        g_autofree char *last = show(arena, next);
        add_note(evaluation, g_strdup_printf(_("The dots are read as stopping at %s."), last));
    } else {
        add_note(evaluation, describe_pattern(flank, &pattern));
        if (tendency.direction == flank->inward)
            advance(flank, tendency.end);
    }
    int last = formula_last_extreme(arena, pattern.formula, tendency, flank->inward);
    for (int n = flank->terms->len - pattern.skipped; n <= last && !pattern.is_partial; n++) {
        const Surreal *term = formula_at(arena, pattern.formula, n);
        if ((stops && surreal_compare(arena, term, next) == tendency.direction) ||
            !advance(flank, cut_beside(arena, term, flank->inward)))
            break;
    }
    g_ptr_array_set_size(flank->terms, 0);
    return !budget_halted(flank->bench->budget);
}

/* Formulas in an index */

static bool take_value_at(Evaluation *evaluation, Flank *flank, const SyntaxNode *option, int n)
{
    Local index = {option_index(evaluation, option), datum_of_int(flank->bench, n),
                   evaluation->locals};
    evaluation->locals = &index;
    g_auto(Datum) datum = {0};
    bool taken = evaluate(evaluation, option, &datum) && take_option(flank->bench, datum, flank);
    evaluation->locals = index.outer;
    return taken;
}

/* The values at sign·1, sign·2, …. */
static bool take_values(Evaluation *evaluation, Flank *flank, const SyntaxNode *option, int sign)
{
    IndexedOption read;
    if (!option_to_formula(evaluation, flank->arena, option, sign, &read))
        return false;
    Tendency tendency = formula_tendency(flank->arena, read.formula);
    int last = formula_last_extreme(flank->arena, read.formula, tendency, flank->inward);
    for (int n = 1; n <= MAX(last, read.defined_from); n++)
        if (!take_value_at(evaluation, flank, option, sign * n))
            return false;
    return advance(flank, tendency.direction == flank->inward ? tendency.end : NULL);
}

static bool take_indexed(Evaluation *evaluation, Flank *flank, const SyntaxNode *option)
{
    const char *index = option_index(evaluation, option);
    if (!take_values(evaluation, flank, option, 1) ||
        (index_has_negatives(index) && !take_values(evaluation, flank, option, -1)))
        return false;
    /* The index leaves out 0 where that will not do, as in 1/N. */
    bool has_zero = take_value_at(evaluation, flank, option, 0);
    if (budget_halted(flank->bench->budget))
        return false;
    g_clear_error(flank->bench->error);
    g_ptr_array_set_size(flank->terms, 0);
    g_autofree char *whole = syntax_write(option), *text = text_shortened(whole, QUOTED_CHARACTERS);
    add_note(evaluation, g_strdup_printf(_("In %s, %s is read as each of %s"), text, index,
                                         index_has_negatives(index) ? "…, −1, 0, 1, …"
                                         : has_zero                 ? "0, 1, 2, …"
                                                                    : "1, 2, 3, …"));
    return true;
}

/* Sides */

static bool is_endless(const Evaluation *evaluation, const SyntaxNode *option)
{
    return option->kind == NODE_ELLIPSIS || option_index(evaluation, option) != NULL;
}

bool braces_are_infinite(const Evaluation *evaluation, const SyntaxNode *braces)
{
    for (const SyntaxNode *side = braces->first; side != NULL; side = side->next)
        for (const SyntaxNode *option = side->first; option != NULL; option = option->next)
            if (is_endless(evaluation, option))
                return true;
    return false;
}

/* Gives an item for each option, which is DATUM_NOTHING for dots and for a formula in an index. */
static bool evaluate_side(Evaluation *evaluation, const SyntaxNode *side, Datum *written,
                          bool *is_indexed)
{
    *written = list_new(&evaluation->bench, side->count);
    for (const SyntaxNode *option = side->first; option != NULL; option = option->next) {
        Datum item = {0};
        *is_indexed |= option_index(evaluation, option) != NULL;
        if ((!is_endless(evaluation, option) && !evaluate(evaluation, option, &item)) ||
            !list_append(&evaluation->bench, written, item))
            return false;
    }
    return !budget_halted(evaluation->bench.budget);
}

/* The option after dots is read first, since it may be where they stop. */
static bool take_dots(Evaluation *evaluation, Flank *flank, Datum after)
{
    g_auto(Flank) ahead = flank_new(flank->bench, flank->arena, LEFT);
    return (after.kind == DATUM_NOTHING ||
            options_spread(flank->bench, after, take_option, &ahead)) &&
           continue_terms(evaluation, flank, ahead.terms->len > 0 ? ahead.terms->pdata[0] : NULL);
}

static void reverse(GPtrArray *terms)
{
    for (guint i = 0; i < terms->len / 2; i++) {
        void *first = terms->pdata[i];
        terms->pdata[i] = terms->pdata[terms->len - 1 - i];
        terms->pdata[terms->len - 1 - i] = first;
    }
}

/* Dots that open a side, as in …, 1/4, 1/2, 1, continue it backwards. */
static bool take_side(Evaluation *evaluation, Flank *flank, const SyntaxNode *side, Datum written)
{
    const SyntaxNode *option = side->first;
    const Datum *item = written.list->items;
    bool opens_with_dots = option != NULL && option->kind == NODE_ELLIPSIS;
    if (opens_with_dots) {
        option = option->next;
        item++;
    }
    for (; option != NULL; option = option->next, item++) {
        bool taken = option->kind == NODE_ELLIPSIS
                         ? take_dots(evaluation, flank, option->next != NULL ? item[1] : *item)
                     : item->kind == DATUM_NOTHING
                         ? take_indexed(evaluation, flank, option)
                         : options_spread(flank->bench, *item, take_option, flank);
        if (!taken)
            return evaluation_blame(evaluation, option->column);
    }
    if (!opens_with_dots)
        return true;
    reverse(flank->terms);
    return continue_terms(evaluation, flank, NULL) ||
           evaluation_blame(evaluation, side->first->column);
}

bool evaluate_infinite_braces(Evaluation *evaluation, const SyntaxNode *braces, Datum *result)
{
    const Bench *bench = &evaluation->bench;
    g_auto(Datum) left = {0}, right = {0};
    bool is_indexed = false;
    if (!evaluate_side(evaluation, braces->first, &left, &is_indexed) ||
        !evaluate_side(evaluation, braces->last, &right, &is_indexed))
        return false;
    if (!is_indexed) {
        g_auto(Datum) all_left = options_with_runs(bench, left);
        g_auto(Datum) all_right = options_with_runs(bench, right);
        if (all_left.kind == DATUM_LIST && all_right.kind == DATUM_LIST) {
            add_note(evaluation, g_strdup(_("The dots are read as a run in equal steps.")));
            return datum_of_options(bench, all_left, all_right, evaluation->keeps_forms, result);
        }
    }
    if (evaluation->keeps_forms)
        return bench_fail(bench, _("A form with infinitely many options is not supported"));
    g_auto(Arena) arena = arena_make(bench->budget);
    g_auto(Flank) low = flank_new(bench, &arena, LEFT), high = flank_new(bench, &arena, RIGHT);
    return take_side(evaluation, &low, braces->first, left) &&
           take_side(evaluation, &high, braces->last, right) && settle(&low, &high, result);
}
