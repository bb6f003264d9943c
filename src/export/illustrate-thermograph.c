#include "export/illustrators.h"

#include "draw/charts/thermograph.h"
#include "lang/interpreter.h"

/* In units of the figure. */
#define WIDTH 320.0
#define HEIGHT 240.0
#define KEY_INDENT 44.0
#define KEY_SAMPLE 25.0
#define KEY_PITCH 22.0

#define VALUE_CHARACTERS 32

/* Paper has no panel beside it to say which graph is whose. */
static void add_key(Figure *figure, Store *store, const Value games[CHART_MOST_GRAPHS])
{
    for (int i = 0; i < CHART_MOST_GRAPHS; i++) {
        g_autofree char *value = notation_write_folded(store, games[i], VALUE_CHARACTERS, NULL);
        if (store_halted(store))
            return;
        double y = HEIGHT + (i + 0.7) * KEY_PITCH;
        figure_line(
            figure, (Point){KEY_INDENT, y}, (Point){KEY_INDENT + KEY_SAMPLE, y},
            (Style){.stroke = i == 0 ? INK_TEXT : INK_ACCENT, .width = 2, .dash = i == 0 ? 0 : 5});
        figure_text(figure, (Point){KEY_INDENT + KEY_SAMPLE + 8, y}, value,
                    (TextStyle){.size = 13, .horizontal = ANCHOR_START});
    }
}

Figure *illustrate_thermograph(const Commission *commission, GError **error)
{
    const Motif *motif = commission->motif;
    Value games[CHART_MOST_GRAPHS] = {solver_sum_value(commission->solver, motif->sum)};
    if (motif->other && !store_halted(commission->store)) {
        g_autoptr(Sum) other =
            interpreter_read_sum(commission->interpreter, motif->other, NULL, error);
        if (!other)
            return NULL;
        games[1] = solver_sum_value(commission->solver, other);
    }
    if (store_halted(commission->store))
        return NULL;
    g_autoptr(Chart) chart = chart_new(commission->store, games, motif->other ? 2 : 1);
    if (store_halted(commission->store))
        return NULL;
    Figure *figure = thermograph_figure(chart, 0, WIDTH, HEIGHT);
    if (motif->other)
        add_key(figure, commission->store, games);
    return figure;
}
