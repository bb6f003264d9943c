#include "export/illustration.h"

#include "base/i18n.h"
#include "export/illustrators.h"

#include <math.h>

/* In millimetres. */
#define MARGIN 1.0
#define TITLE_SIZE 3.6
#define LEAST_TITLE_WIDTH 70.0

/* Control characters become spaces, since XML and TeX have no place for them. */
static char *tidy_title(const char *bytes)
{
    g_autofree char *valid = g_utf8_make_valid(bytes ? bytes : "", -1);
    GString *title = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        bool is_blank = g_unichar_iscntrl(c) || g_unichar_isspace(c) || (c & 0xfffe) == 0xfffe;
        if (!is_blank)
            g_string_append_unichar(title, c);
        else if (title->len > 0 && title->str[title->len - 1] != ' ')
            g_string_append_c(title, ' ');
    }
    return g_strchomp(g_string_free(title, false));
}

static GPtrArray *break_lines(Figure *figure, const char *text, TextStyle style, double width)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++) {
        g_autofree char *longer =
            lines->len > 0 ? g_strjoin(" ", lines->pdata[lines->len - 1], *word, NULL) : NULL;
        bool fits = longer && figure_measure(figure, longer, style).width <= width;
        if (fits)
            g_ptr_array_remove_index(lines, lines->len - 1);
        g_ptr_array_add(lines, g_strdup(fits ? longer : *word));
    }
    return lines;
}

static void add_title(Illustration *illustration)
{
    Figure *figure = illustration->figure;
    Box extent = figure_extent(figure);
    /* A large figure will be seen reduced, so its title grows with it. */
    TextStyle style = {.size = fmax(TITLE_SIZE / illustration->unit, extent.width / 36)};
    g_autoptr(GPtrArray) lines =
        break_lines(figure, illustration->title, style,
                    fmax(extent.width, LEAST_TITLE_WIDTH / illustration->unit));
    figure_elements(figure, &illustration->title_element);
    for (unsigned i = 0; i < lines->len; i++) {
        Point at = {box_centre(extent).x, extent.y - 1.35 * style.size * (lines->len - i)};
        figure_text(figure, at, lines->pdata[i], style);
    }
}

Illustration *illustration_new(Solver *solver, Interpreter *interpreter, const Motif *motif,
                               GError **error)
{
    static const struct {
        Figure *(*illustrate)(const Commission *commission, GError **error);
        double unit;
    } kinds[] = {
        [MOTIF_BOARD] = {illustrate_board, 0.18},
        [MOTIF_THERMOGRAPH] = {illustrate_thermograph, 0.25},
        [MOTIF_TREE] = {illustrate_tree, 0.19},
        [MOTIF_LATTICE] = {illustrate_lattice, 0.22},
        [MOTIF_NUMBERS] = {illustrate_numbers, 0.24},
        [MOTIF_SCALES] = {illustrate_scales, 0.2},
        [MOTIF_ARITHMETIC] = {illustrate_arithmetic, 0.18},
        [MOTIF_STEP] = {illustrate_step, 0.2},
    };
    g_autoptr(Illustration) illustration = g_new0(Illustration, 1);
    illustration->unit = kinds[motif->kind].unit;
    illustration->title = tidy_title(motif->title);
    if (g_utf8_strlen(illustration->title, -1) > MOTIF_MOST_TITLE) {
        error_at(error, UPSTAR_ERROR_SIZE, 0, _("A title has at most %d characters."),
                 MOTIF_MOST_TITLE);
        return NULL;
    }

    Commission commission = {solver, solver_store(solver), interpreter, motif, illustration};
    g_autoptr(GError) failure = NULL;
    Figure *figure = illustration->figure = kinds[motif->kind].illustrate(&commission, &failure);
    if (!budget_check(store_budget(commission.store), error))
        return NULL;
    if (!figure) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    add_title(illustration);
    figure_set_bounds(figure, box_grow(figure_extent(figure), MARGIN / illustration->unit));
    return g_steal_pointer(&illustration);
}

void illustration_free(Illustration *illustration)
{
    figure_free(illustration->figure);
    g_free(illustration->title);
    g_clear_pointer(&illustration->chart, day_chart_unref);
    g_clear_pointer(&illustration->classes, day_classes_free);
    g_bytes_unref(illustration->highlighted);
    g_free(illustration);
}
