#include "explain/number-line.h"

void number_line_add(const NumberLine *line, Dyadic x, TickKind kind, Emphasis emphasis,
                     const char *caption)
{
    Script *script = line->script;
    GArray *ticks = script->picture->ticks;
    double at =
        dyadic_place(x, line->least, dyadic_subtract(script->pool, line->most, line->least));
    const Wording *label = phrase_number(script, x);
    unsigned index = 0;
    for (unsigned i = 0; i < ticks->len; i++) {
        const LineTick *tick = &g_array_index(ticks, LineTick, i);
        if (g_str_equal(tick->label, label->in[NOTATION_UNICODE]))
            return;
        index += tick->at <= at;
    }
    LineTick tick = {at, phrase_label(label), g_strdup(caption), kind, false, emphasis};
    g_array_insert_val(ticks, index, tick);
}
