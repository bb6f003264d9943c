/* Heaps as stacks or rows of counters, and cakes. What a marked move takes is crossed out. */
#include "base/i18n.h"
#include "rules/ruleset.h"
#include "worksheet/diagram.h"

#define COUNTER_RADIUS 12.5
#define PITCH 30.0
#define STACK_PITCH 58.0
#define ROW_PITCH 40.0
#define PIN_ROW_PITCH 58.0
#define CAKE_UNIT 40.0
#define CAKE_GAP 26.0
#define WYTHOFF_BOTH 2

bool heaps_stand_in_stacks(const Ruleset *game)
{
    return game == &ruleset_nim || game == &ruleset_poker_nim || game == &ruleset_end_nim;
}

static bool has_pins(const Ruleset *game)
{
    return game == &ruleset_kayles || game == &ruleset_dawsons_kayles;
}

/* Counter −1 is where the heap's size is written. */
static Point counter_point(const Ruleset *game, int heap, int counter)
{
    double along = counter < 0 ? -1.3 * PITCH : counter * PITCH;
    if (heaps_stand_in_stacks(game))
        return (Point){heap * STACK_PITCH, -0.92 * along};
    return (Point){along, heap * (has_pins(game) ? PIN_ROW_PITCH : ROW_PITCH)};
}

static void draw_counter(Figure *figure, const Ruleset *game, Point at)
{
    if (!has_pins(game)) {
        figure_circle(figure, at, COUNTER_RADIUS, diagram_body(PIECE_NONE));
        return;
    }
    figure_save(figure);
    figure_translate(figure, at.x, at.y);
    figure_outline(figure,
                   "M-6 23 C-13 10 -11 1 -4 -8 C-9 -18 -6 -23 0 -23 C6 -23 9 -18 4 -8 "
                   "C11 1 13 10 6 23 Z",
                   diagram_body(PIECE_NONE));
    figure_restore(figure);
}

static void draw_heap(Figure *figure, const Position *position, int heap, const Ply *marked)
{
    const Ruleset *game = position->ruleset;
    int size = (int)position->heaps.sizes.at[heap];
    for (int counter = 0; counter < size; counter++)
        draw_counter(figure, game, counter_point(game, heap, counter));
    g_autofree char *numeral = g_strdup_printf("%d", size);
    figure_text(figure, counter_point(game, heap, -1), numeral, (TextStyle){.size = DIAGRAM_TYPE});

    if (!marked || !(marked->move.from == heap ||
                     (game == &ruleset_wythoff && marked->move.from == WYTHOFF_BOTH)))
        return;
    int amount = (int)marked->move.amount;
    int first = marked->move.to > 0 ? (int)marked->move.to : size - amount;
    for (int counter = first; counter < first + amount; counter++)
        diagram_cross(figure, counter_point(game, heap, counter), 9);
    for (int added = size; added < size - amount; added++) {
        Point at = counter_point(game, heap, added);
        figure_circle(figure, at, COUNTER_RADIUS, diagram_body(PIECE_LEFT));
        figure_text(figure, at, "+", (TextStyle){.ink = INK_WHITE, .size = 24, .bold = true});
    }
}

static char *listed(Counts counts, const char *separator)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < counts.count; i++)
        g_string_append_printf(text, "%s%d", i > 0 ? separator : "", (int)counts.at[i]);
    return g_string_free(text, false);
}

/* The part of the rules that varies from problem to problem, or NULL. */
static char *terms_text(const Position *position)
{
    const Counts *terms = position->heaps.terms;
    g_autofree char *first = listed(terms[LEFT], ", ");
    g_autofree char *second = listed(terms[RIGHT], ", ");
    switch (position->ruleset->terms) {
    case TERMS_OCTAL: {
        g_autofree char *digits = listed((Counts){terms[0].at + 1, terms[0].count - 1}, "");
        return g_strdup_printf(_("Code: 0.%s"), digits);
    }
    case TERMS_ONE_SET:
        return g_strdup_printf(_("Take: %s"), first);
    case TERMS_TWO_SETS:
        return g_strdup_printf(_("Black takes: %s\nWhite takes: %s"), first, second);
    case TERMS_RESERVES:
        return g_strdup_printf(_("Black’s reserve: %s\nWhite’s reserve: %s"), first, second);
    case TERMS_NONE:
        break;
    }
    return NULL;
}

static void draw_cakes(Figure *figure, Counts sides, const Ply *marked)
{
    double x = 0;
    for (int piece = 0; 2 * piece < sides.count; piece++) {
        const int64_t *side = sides.at + 2 * (size_t)piece;
        double height = (double)side[0] * CAKE_UNIT;
        Box cake = {x, -height / 2, (double)side[1] * CAKE_UNIT, height};
        Style line = {.stroke = INK_BLACK, .width = DIAGRAM_LINE, .dash = 4, .gap = 6};
        for (int row = 1; row < side[0]; row++)
            figure_line(figure, (Point){x, cake.y + row * CAKE_UNIT},
                        (Point){x + cake.width, cake.y + row * CAKE_UNIT}, line);
        for (int column = 1; column < side[1]; column++)
            figure_line(figure, (Point){x + column * CAKE_UNIT, cake.y},
                        (Point){x + column * CAKE_UNIT, cake.y + height}, line);
        figure_box(figure, cake, 4, diagram_pen(1.7 * DIAGRAM_LINE));
        if (marked && marked->move.from == piece) {
            double along = (double)marked->move.amount * CAKE_UNIT;
            Box past = box_grow(cake, 9);
            if (marked->player == LEFT)
                figure_line(figure, (Point){x + along, past.y},
                            (Point){x + along, past.y + past.height}, diagram_pen(9));
            else
                figure_line(figure, (Point){past.x, cake.y + along},
                            (Point){past.x + past.width, cake.y + along}, diagram_pen(9));
        }
        x += cake.width + CAKE_GAP;
    }
}

void diagram_of_heaps(Figure *figure, const Position *position, const Ply *marked)
{
    if (position->ruleset->heap_pairs) {
        draw_cakes(figure, position->heaps.sizes, marked);
        return;
    }
    for (int heap = 0; heap < position->heaps.sizes.count; heap++)
        draw_heap(figure, position, heap, marked);
    g_autofree char *terms = terms_text(position);
    Box drawn = figure_extent(figure);
    if (terms)
        figure_text(figure, (Point){drawn.x, drawn.y + drawn.height + 8}, terms,
                    (TextStyle){.size = DIAGRAM_TYPE,
                                .horizontal = ANCHOR_START,
                                .vertical = ANCHOR_START});
}
