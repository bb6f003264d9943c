#include "lang/surreal-braces.h"

#include "base/i18n.h"
#include "lang/options.h"
#include "lang/surreal-datum.h"
#include "surreal/sequence.h"

#define INDEX_NAME "N"

enum {
    SAMPLED_TERMS = 12,
    MOST_WRITTEN_TERMS = 100, /* before dots; earlier ones are only options */
    QUOTED_TERMS = 3,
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

static char *describe_law(Arena *arena, const Pattern *pattern)
{
    g_autofree char *step = show(arena, surreal_from_real(arena, pattern->step ?: real_zero));
    g_autofree char *limit = show(arena, surreal_from_real(arena, pattern->limit ?: real_zero));
    switch (pattern->law) {
    case LAW_ARITHMETIC:
        return g_strdup_printf(_("arithmetic, with the difference %s"), step);
    case LAW_GEOMETRIC:
        return g_strdup_printf(_("geometric, with the ratio %s"), step);
    case LAW_HARMONIC:
        return g_strdup_printf(_("harmonic, with the limit %s"), limit);
    case LAW_GEOMETRIC_STEPS:
        return pattern->limit != NULL
                   ? g_strdup_printf(_("converging on %s, by steps in the ratio %s"), limit, step)
                   : g_strdup_printf(_("growing by steps in the ratio %s"), step);
    case LAW_CONSTANT:
        break;
    }
    return g_strdup(_("constant"));
}

static void note_pattern(Evaluation *evaluation, const Flank *flank, const Pattern *pattern)
{
    GString *notes = evaluation->syntax->notes;
    if (notes->len > MOST_NOTE_BYTES)
        return;
    bool is_real = true;
    for (size_t i = pattern->skipped; i < flank->terms->len; i++)
        is_real &= surreal_as_real(flank->terms->pdata[i]) != NULL;
    g_autofree char *terms = quote_terms(flank->arena, flank->terms, pattern->skipped);
    g_autofree char *law = describe_law(flank->arena, pattern);
    /* Translators: the second is a phrase such as "geometric, with the ratio 2". */
    g_autofree char *note =
        g_strdup_printf(is_real ? _("The sequence %s is read as %s.")
                        : pattern->height > 0
                            ? _("In the sequence %s the exponent is read as %s.")
                            : _("In the sequence %s the first coefficient to vary is read as %s."),
                        terms, law);
    notes_add(notes, note);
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
                      _("The sequence %s is not supported: a coefficient or an exponent must be "
                        "plainly arithmetic, geometric or harmonic, or converge geometrically. "
                        "More terms may settle which"),
                      quoted);
}

/* Whether the dots only lead up to `next`, as in 1, 2, 3, …, 10. */
static bool stops_at(const Flank *flank, const Pattern *pattern, const Surreal *next)
{
    const Surreal *last = flank->terms->pdata[flank->terms->len - 1];
    return next != NULL && pattern->end != NULL &&
           surreal_compare(flank->arena, next, last) == pattern->direction &&
           cut_place(flank->arena, pattern->end, next) != pattern->direction;
}

/* Lets the terms met so far go on for ever. `next`, the number after the dots, may be NULL. */
static bool continue_terms(Evaluation *evaluation, Flank *flank, const Surreal *next)
{
    Pattern pattern = {0};
    if (!recognise(flank, &pattern))
        return false;
    if (stops_at(flank, &pattern, next)) {
        g_autofree char *last = show(flank->arena, next);
        g_autofree char *note = g_strdup_printf(_("The dots are read as stopping at %s."), last);
        notes_add(evaluation->syntax->notes, note);
    } else {
        note_pattern(evaluation, flank, &pattern);
        if (pattern.direction == flank->inward)
            advance(flank, pattern.end);
    }
    g_ptr_array_set_size(flank->terms, 0);
    return !budget_halted(flank->bench->budget);
}

/* An N in inner braces is theirs, and in a test it is still the outcome. */
static bool mentions_index(const SyntaxNode *node)
{
    if (node->kind == NODE_NAME)
        return g_str_equal(node->text, INDEX_NAME);
    if (node->kind == NODE_BRACES || node->kind == NODE_COMPARISON ||
        node->kind == NODE_COMPREHENSION)
        return false;
    for (const SyntaxNode *child = node->first; child != NULL; child = child->next)
        if (mentions_index(child))
            return true;
    return false;
}

/* A variable hides the index, and so does the index of outer braces. */
static bool is_indexed(const Evaluation *evaluation, const SyntaxNode *option)
{
    return mentions_index(option) && evaluation_find(evaluation, INDEX_NAME) == NULL;
}

bool braces_are_infinite(const Evaluation *evaluation, const SyntaxNode *braces)
{
    for (const SyntaxNode *side = braces->first; side != NULL; side = side->next)
        for (const SyntaxNode *option = side->first; option != NULL; option = option->next)
            if (option->kind == NODE_ELLIPSIS || is_indexed(evaluation, option))
                return true;
    return false;
}

static bool take_written(Evaluation *evaluation, Flank *flank, const SyntaxNode *option)
{
    g_auto(Datum) datum = {0};
    return evaluate(evaluation, option, &datum) &&
           (options_spread(flank->bench, datum, take_option, flank) ||
            evaluation_blame(evaluation, option->column));
}

static bool names_index(const SyntaxNode *node)
{
    for (const SyntaxNode *child = node->first; child != NULL; child = child->next)
        if (names_index(child))
            return true;
    return node->kind == NODE_NAME && g_str_equal(node->text, INDEX_NAME);
}

static bool is_smooth_function(const char *name)
{
    return g_strv_contains((const char *const[]){"sqrt", "exp", "log", "omega_power", NULL}, name);
}

/* Whether N enters only through arithmetic. A test, a remainder or a function such as min could
 * keep to a pattern for every term that is sampled, and leave it later. */
static bool is_formula(const SyntaxNode *node)
{
    switch (node->kind) {
    case NODE_NAME:
        return true;
    case NODE_CALL:
    case NODE_FRACTION:
    case NODE_NEGATE:
    case NODE_POWER:
    case NODE_PRODUCT:
    case NODE_SUM:
        for (const SyntaxNode *child = node->first; child != NULL; child = child->next)
            if (!is_formula(child) || (child->joint == TOKEN_PERCENT && names_index(node)))
                return false;
        return node->kind != NODE_CALL || is_smooth_function(node->text) || !names_index(node);
    default:
        return !names_index(node);
    }
}

/* N starts from 1 where 0 will not do, as in 1/N. */
static bool take_indexed(Evaluation *evaluation, Flank *flank, const SyntaxNode *option)
{
    const Bench *bench = flank->bench;
    if (!is_formula(option)) {
        bench_fail(bench, _("N is supported only in sums, products, powers, roots, exp and log"));
        return evaluation_blame(evaluation, option->column);
    }
    g_ptr_array_set_size(flank->terms, 0);
    for (int n = 0; n < SAMPLED_TERMS; n++) {
        Local index = {INDEX_NAME, datum_of_int(bench, n), evaluation->locals};
        evaluation->locals = &index;
        bool taken = take_written(evaluation, flank, option);
        evaluation->locals = index.outer;
        if (!taken && (n > 0 || budget_halted(bench->budget)))
            return false;
        g_clear_error(bench->error);
    }
    return continue_terms(evaluation, flank, NULL) || evaluation_blame(evaluation, option->column);
}

/* The option after dots is read first, since it may be where they stop. */
static bool take_dots(Evaluation *evaluation, Flank *flank, const SyntaxNode *dots)
{
    const SyntaxNode *after = dots->next;
    g_auto(Flank) ahead = flank_new(flank->bench, flank->arena, LEFT);
    if (after != NULL && after->kind != NODE_ELLIPSIS && !is_indexed(evaluation, after) &&
        !take_written(evaluation, &ahead, after))
        return false;
    return continue_terms(evaluation, flank, ahead.terms->len > 0 ? ahead.terms->pdata[0] : NULL) ||
           evaluation_blame(evaluation, dots->column);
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
static bool take_side(Evaluation *evaluation, Flank *flank, const SyntaxNode *side)
{
    bool opens_with_dots = side->first != NULL && side->first->kind == NODE_ELLIPSIS;
    for (const SyntaxNode *option = opens_with_dots ? side->first->next : side->first;
         option != NULL; option = option->next) {
        bool taken = option->kind == NODE_ELLIPSIS    ? take_dots(evaluation, flank, option)
                     : is_indexed(evaluation, option) ? take_indexed(evaluation, flank, option)
                                                      : take_written(evaluation, flank, option);
        if (!taken)
            return false;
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
    if (evaluation->keeps_forms)
        return bench_fail(bench, _("A form with infinitely many options is not supported"));
    g_auto(Arena) arena = arena_make(bench->budget);
    g_auto(Flank) low = flank_new(bench, &arena, LEFT), high = flank_new(bench, &arena, RIGHT);
    return take_side(evaluation, &low, braces->first) &&
           take_side(evaluation, &high, braces->last) && settle(&low, &high, result);
}
