#include "app/export/figure-choices.h"

#include "app/laboratory/laboratory.h"
#include "app/numbers/numbers-view.h"
#include "base/i18n.h"
#include "rules/games/loopy.h"

const char *figure_choice_name(int which)
{
    return which == FIGURE_CHOICE_PART         ? "part"
           : which == FIGURE_CHOICE_COMPARISON ? "comparison"
                                               : motif_kind_name((MotifKind)which);
}

int figure_choice_from_name(const char *name)
{
    int which = 0;
    while (which < FIGURE_CHOICE_COUNT && !g_str_equal(name, figure_choice_name(which)))
        which++;
    return which;
}

/* Takes the motif, and puts it foremost. */
static void put(FigureChoices *choices, int which, Motif *motif)
{
    motif_free(choices->motifs[which]);
    choices->motifs[which] = motif;
    choices->foremost = which;
}

static void add_game(FigureChoices *choices, const Subject *subject)
{
    if (!subject->sum)
        return;
    if (subject->convention != CONVENTION_NORMAL)
        choices->why_no_values = _("Values, thermographs and game trees belong to normal play.");
    else if (subject->reveal < REVEAL_VALUES)
        choices->why_no_values =
            _("Values, the thermograph and the game tree are hidden until Reveal shows values.");
    if (!choices->why_no_values && !sum_is_loopy(subject->sum)) {
        put(choices, MOTIF_TREE, motif_new(MOTIF_TREE, subject->sum));
        put(choices, MOTIF_THERMOGRAPH, motif_new(MOTIF_THERMOGRAPH, subject->sum));
    }
    put(choices, MOTIF_BOARD, motif_new(MOTIF_BOARD, subject->sum));
}

static void add_comparison(FigureChoices *choices, const char *other)
{
    if (!other || !choices->motifs[MOTIF_THERMOGRAPH])
        return;
    choices->motifs[FIGURE_CHOICE_COMPARISON] = motif_copy(choices->motifs[MOTIF_THERMOGRAPH]);
    choices->motifs[FIGURE_CHOICE_COMPARISON]->other = g_strdup(other);
}

static void add_table(FigureChoices *choices, Session *session)
{
    const Sum *table = session_shown(session);
    choices->part = session_active(session);
    put(choices, MOTIF_BOARD, motif_new(MOTIF_BOARD, table));
    if (table->count < 2 || choices->part == NO_PART)
        return;
    g_autoptr(Sum) part = sum_of(table->parts[choices->part]);
    choices->motifs[FIGURE_CHOICE_PART] = motif_new(MOTIF_BOARD, part);
    choices->describes_part = session_selected(session) == choices->part;
    if (choices->describes_part)
        choices->foremost = FIGURE_CHOICE_PART;
}

/* A page names its highlight and rounds the number line's magnification; a figure has them as
 * shown. */
static void add_details(Motif *motif, GtkWidget *view)
{
    if (UPSTAR_IS_NUMBERS_VIEW(view))
        motif_set_camera(motif, numbers_view_camera(UPSTAR_NUMBERS_VIEW(view)));
    if (motif->kind != MOTIF_LATTICE)
        return;
    const LatticeScene *scene =
        lattice_view_scene(LATTICE_VIEW(laboratory_tab(UPSTAR_LABORATORY(view))));
    if (scene->chart && scene->highlighted)
        motif->highlighted =
            g_bytes_new(scene->highlighted, day_size(scene->chart->day) * sizeof(bool));
}

FigureChoices figure_choices_gather(const WindowViews *views)
{
    FigureChoices choices = {.foremost = FIGURE_CHOICE_COUNT};
    GtkWidget *view = window_views_current(views);
    bool is_why = why_view_is_open(views->why);
    g_autoptr(Page) page = window_views_capture_page(views, NULL);
    g_autoptr(Motif) shown = page ? motif_of_page(page) : NULL;

    if (is_why && shown)
        add_game(&choices, &(Subject){.sum = shown->sum, .reveal = REVEAL_VALUES});
    else
        add_game(&choices, window_context_subject(session_context(views->session)));
    if (!is_why)
        add_comparison(&choices, side_panel_compared(views->panel));
    if (!is_why && view == adw_view_stack_get_child_by_name(views->stack, "board"))
        add_table(&choices, views->session);

    if (!is_why && !shown && UPSTAR_IS_NUMBERS_VIEW(view))
        shown = motif_new(MOTIF_NUMBERS, NULL);
    if (shown && shown->kind != MOTIF_BOARD && shown->day <= DAY_LAST) {
        int which = (int)shown->kind;
        if (!is_why)
            add_details(shown, view);
        put(&choices, which, g_steal_pointer(&shown));
    }
    return choices;
}

void figure_choices_clear(FigureChoices *choices)
{
    for (int which = 0; which < FIGURE_CHOICE_COUNT; which++)
        g_clear_pointer(&choices->motifs[which], motif_free);
}
