#include "lang/write-datum.h"

#include "base/i18n.h"
#include "lang/list.h"
#include "lang/loopy.h"
#include "lang/stated-limits.h"
#include "notation/write-surreal.h"

typedef struct {
    const Bench *bench;
    Notation notation;
    bool keeps_positions;
    GString *text;
} Writer;

static bool write_word(Writer *writer, const char *word)
{
    g_string_append_printf(writer->text, writer->notation == NOTATION_LATEX ? "\\mathrm{%s}" : "%s",
                           word);
    return true;
}

static bool write_and_free(Writer *writer, char *text)
{
    if (text == NULL)
        return false;
    g_string_append(writer->text, text);
    g_free(text);
    return true;
}

static bool write_numeral(Writer *writer, const Numeral *numeral)
{
    g_auto(Arena) arena = arena_make(writer->bench->budget);
    return write_and_free(
        writer, notation_write_surcomplex(&arena, numeral_get(numeral), writer->notation));
}

static bool write_datum(Writer *writer, Datum datum);

static bool write_list(Writer *writer, const ListBox *list)
{
    bool is_airy = writer->notation == NOTATION_UNICODE || writer->notation == NOTATION_LATEX;
    g_string_append_c(writer->text, '[');
    for (size_t i = 0; i < list->count; i++) {
        g_auto(Datum) item = list_item(writer->bench, list, i);
        if (i > 0)
            g_string_append(writer->text, is_airy ? ", " : ",");
        if (!write_datum(writer, item))
            return false;
    }
    g_string_append_c(writer->text, ']');
    return true;
}

static bool write_position(Writer *writer, Datum datum)
{
    const Bench *bench = writer->bench;
    if (writer->keeps_positions)
        return write_and_free(writer, sum_text(datum.position->sum));
    if (!datum_is_loopy(datum))
        return write_datum(writer, datum_valued(bench, datum));
    return write_and_free(writer, loopy_write(bench->store, datum_loopy_value(bench, datum),
                                              writer->notation, bench->error));
}

static bool write_by_kind(Writer *writer, Datum datum)
{
    const Bench *bench = writer->bench;
    switch (datum.kind) {
    case DATUM_VALUE:
        return write_and_free(writer, notation_write(bench->store, datum.value, writer->notation,
                                                     NOTATION_MOST_BYTES, bench->error));
    case DATUM_POSITION:
        return write_position(writer, datum);
    case DATUM_RATIONAL:
        return write_and_free(writer,
                              notation_write_rational(datum.rational->number, writer->notation));
    case DATUM_SURREAL:
        return write_numeral(writer, datum.surreal->numeral);
    case DATUM_TRUTH:
        return write_word(writer, datum.truth ? "true" : "false");
    case DATUM_OUTCOME:
        return write_word(writer, loopy_outcome_name((LoopyOutcome)datum.outcome));
    case DATUM_PLAYER:
        return write_word(writer, datum.player == LEFT ? "Left" : "Right");
    case DATUM_RULESET:
        return write_word(writer, datum.ruleset->name);
    case DATUM_STRING:
        notation_append_string(writer->text, datum.string->text, writer->notation);
        return true;
    case DATUM_LIST:
        return write_list(writer, datum.list);
    case DATUM_DEFINITION:
        return write_and_free(writer, syntax_write_heading(datum.definition->node));
    case DATUM_NOTHING:
        break;
    }
    return true;
}

static bool write_datum(Writer *writer, Datum datum)
{
    Budget *budget = writer->bench->budget;
    if (!budget_spend(budget, 8) || !write_by_kind(writer, datum))
        return false;
    if (writer->text->len > NOTATION_MOST_BYTES)
        budget_refuse(budget, _("A result may print as at most %zu MiB"),
                      NOTATION_MOST_BYTES / MEBIBYTE);
    return !budget_halted(budget);
}

static bool nests_too_deeply(Budget *budget, const char *text)
{
    /* No bracket costs the reader as many as four levels, so most texts need no trial. */
    int depth = 0;
    for (const char *at = text; *at != '\0' && depth < MOST_NESTING / 4; at++)
        depth += (*at == '{' || *at == '(') - (*at == '}' || *at == ')');
    if (depth < MOST_NESTING / 4)
        return false;
    g_autoptr(Syntax) syntax = syntax_read(budget, text, strlen(text), NULL, NULL, NULL);
    return syntax == NULL;
}

static char *write_value(const Bench *bench, Value g, Notation notation)
{
    char *text = notation_write(bench->store, g, notation, NOTATION_MOST_BYTES, NULL);
    if (text != NULL && !nests_too_deeply(bench->budget, text))
        return text;
    g_free(text);
    return notation_write_shared(bench->store, g, notation, NOTATION_MOST_BYTES, bench->error);
}

static char *write_whole(const Bench *bench, Datum datum, Notation notation, bool keeps_positions)
{
    if (datum.kind == DATUM_VALUE)
        return write_value(bench, datum.value, notation);
    Writer writer = {bench, notation, keeps_positions, g_string_new(NULL)};
    return g_string_free(writer.text, !write_datum(&writer, datum));
}

char *datum_write(const Bench *bench, Datum datum, Notation notation)
{
    return write_whole(bench, datum_is_loopy(datum) ? datum : datum_valued(bench, datum), notation,
                       false);
}

char *datum_write_expression(const Bench *bench, Datum datum, Notation notation)
{
    return write_whole(bench, datum, notation, true);
}
