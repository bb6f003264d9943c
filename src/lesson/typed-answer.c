#include "lesson/typed-answer.h"

#include "base/i18n.h"
#include "lang/reader/syntax.h"
#include "lesson/fairness.h"
#include "notation/write.h"

#define MOST_BYTES 4000

/* Text counts as well, since form() evaluates it. */
static bool names_position(const SyntaxNode *node)
{
    Function function;
    if (node->kind == NODE_STRING || (node->kind == NODE_NAME && g_str_equal(node->text, "G")))
        return true;
    if ((node->kind == NODE_NAME || node->kind == NODE_CALL) && !node->function &&
        function_find(node->text, &function) && !function.evaluate)
        return true;
    for (const SyntaxNode *child = node->first; child; child = child->next)
        if (names_position(child))
            return true;
    return false;
}

static char *without_spaces(const Syntax *syntax)
{
    g_autofree char *reading = syntax_write(syntax->root);
    g_auto(GStrv) words = g_strsplit(reading, " ", -1);
    return g_strjoinv("", words);
}

/* How the text reads, without spaces, so that spellings do not matter. NULL if it does not. */
static char *bare_reading(Store *store, const char *text)
{
    g_autoptr(Syntax) syntax =
        text ? syntax_read(store_budget(store), text, strlen(text), NULL, NULL, NULL) : NULL;
    return syntax ? without_spaces(syntax) : NULL;
}

/* A term may be added or taken away. */
static bool has_term(Solver *solver, const SyntaxNode *node, Value wanted)
{
    if (node->kind == NODE_SEQUENCE || node->kind == NODE_SUM) {
        for (const SyntaxNode *child = node->first; child; child = child->next)
            if (has_term(solver, child, wanted))
                return true;
        return false;
    }
    g_autofree char *text = syntax_write(node);
    Value value;
    return value_of_expression(solver, text, &value, NULL) &&
           (value == wanted || value == value_negate(solver_store(solver), wanted));
}

/* A part may be spelt otherwise than it prints: as a term of its value or, alone, by the options
 * that its tree shows. */
static bool quotes_table(Solver *solver, const Sum *table, const Syntax *answer,
                         const char *reading)
{
    Store *store = solver_store(solver);
    for (int i = 0; i < table->count; i++) {
        const Position *part = table->parts[i];
        if (part_is_drawn(part))
            return false;
        g_autofree char *text =
            notation_write_form(store, part->form, NOTATION_UNICODE, MOST_BYTES, NULL);
        g_autofree char *quotation = bare_reading(store, text);
        bool is_respelt = table->count > 1
                              ? has_term(solver, answer->root, solver_value(solver, part))
                              : form_is_canonical(part->form) && strchr(reading, '{');
        if (!is_respelt && !(quotation && strstr(reading, quotation)))
            return false;
    }
    return table->count > 0;
}

/* The table may be in its simplest form already, and then repeating it is the answer. */
static bool repeats_table(Solver *solver, const Sum *table, const Syntax *answer, Value value)
{
    Store *store = solver_store(solver);
    g_autofree char *reading = without_spaces(answer);
    if (!quotes_table(solver, table, answer, reading) || solver_sum_value(solver, table) != value)
        return false;
    g_autofree char *text = notation_write(store, value, NOTATION_UNICODE, MOST_BYTES, NULL);
    g_autofree char *simplest = bare_reading(store, text);
    return simplest && g_utf8_strlen(reading, -1) > g_utf8_strlen(simplest, -1);
}

bool typed_answer_read(Solver *solver, const Sum *table, const char *expression, Value *value,
                       GError **error)
{
    g_autoptr(Syntax) syntax = syntax_read(store_budget(solver_store(solver)), expression,
                                           strlen(expression), NULL, NULL, error);
    if (!syntax)
        return false;
    if (names_position(syntax->root))
        return error_at(error, UPSTAR_ERROR_INPUT, 0,
                        _("That names a position. Type what it is worth instead."));
    if (!value_of_expression(solver, expression, value, error))
        return false;
    if (repeats_table(solver, table, syntax, *value))
        return error_at(error, UPSTAR_ERROR_INPUT, 0,
                        _("That repeats the question. There is a simpler way to write it."));
    return true;
}
