#include "app/pages/stage.h"

#include "app/calculator/calculator-view.h"
#include "app/common/deferred.h"
#include "app/laboratory/lab-page.h"
#include "app/laboratory/laboratory.h"
#include "app/numbers/numbers-view.h"
#include "base/i18n.h"

GtkWidget *stage_view(const Stage *stage)
{
    return deferred_content(adw_view_stack_get_visible_child(stage->views));
}

static GtkWidget *bring_forward(const Stage *stage, const char *name)
{
    adw_view_stack_set_visible_child_name(stage->views, name);
    return stage_view(stage);
}

void stage_show(const Stage *stage, const Page *page)
{
    const Sight *sight = &page->sight;
    why_view_close(stage->why);
    side_panel_set_compared(stage->panel, sight->compared);
    switch (sight->view) {
    case VIEW_LATTICE:
        lattice_view_show_page(
            laboratory_show_diagram(UPSTAR_LABORATORY(bring_forward(stage, "lattice"))), page);
        break;
    case VIEW_NUMBERS:
        numbers_view_show_sight(UPSTAR_NUMBERS_VIEW(bring_forward(stage, "numbers")), sight);
        break;
    case VIEW_WHY:
    case VIEW_TREE:
        bring_forward(stage, "board");
        why_view_show_sight(stage->why, history_now(page->history), sight);
        break;
    default:
        bring_forward(stage, "board");
        if (sight->is_playing)
            session_set_playing(stage->session, true);
        if (sight->compared_part > 0 &&
            sight->compared_part <= session_shown(stage->session)->count)
            session_select(stage->session, sight->compared_part - 1);
    }
}

void stage_show_front(const Stage *stage, Group front)
{
    why_view_close(stage->why);
    if (front == GROUP_CALCULATOR)
        bring_forward(stage, "calculator");
    else
        laboratory_show_tab(UPSTAR_LABORATORY(bring_forward(stage, "lattice")), front);
}

bool stage_front(const Stage *stage, Group *front)
{
    GtkWidget *view = stage_view(stage);
    if (UPSTAR_IS_LABORATORY(view))
        view = laboratory_page(UPSTAR_LABORATORY(view));
    if (why_view_is_open(stage->why) || !(UPSTAR_IS_CALCULATOR_VIEW(view) || LAB_IS_PAGE(view)))
        return false;
    *front = LAB_IS_PAGE(view) ? LAB_PAGE_GET_CLASS(view)->group : GROUP_CALCULATOR;
    return true;
}

/* Capturing */

static Page *refuse(const char *advice, GError **error)
{
    error_at(error, UPSTAR_ERROR_INPUT, 0, "%s", advice);
    return NULL;
}

/* The sum may be NULL, for a view that has no table. */
static Page *page_of(const Sum *sum)
{
    g_autoptr(Sum) table = sum ? sum_ref(sum) : sum_new(NULL, 0);
    g_autoptr(History) history = history_new(table, LEFT);
    return page_new(history, REVEAL_VALUES);
}

/* While the table is edited, the moves of an earlier game are not on screen. */
static Page *capture_board(Session *session)
{
    const History *game = session_history(session);
    bool is_playing = session_is_playing(session);
    g_autoptr(History) unplayed =
        history_new_under(history_agreement(game), history_position(game, 0), history_first(game));
    Page *page = page_new(is_playing ? game : unplayed, session_reveal(session));
    page->sight.is_playing = is_playing;
    return page;
}

static Page *capture_working(WhyView *why, GError **error)
{
    g_auto(Sight) sight = {0};
    const Sum *sum = why_view_capture(why, &sight);
    if (!sum)
        return refuse(_("There is no step on show to make a page of."), error);
    Page *page = page_of(sum);
    page->sight = sight;
    sight = (Sight){0};
    return page;
}

static Page *capture_numbers(NumbersView *numbers, GError **error)
{
    g_autoptr(Page) page = page_of(NULL);
    if (!numbers_view_capture(numbers, &page->sight))
        return refuse(_("There is no number on show to make a page of."), error);
    return g_steal_pointer(&page);
}

static Page *capture_lattice(LatticeView *lattice)
{
    Page *page = page_of(NULL);
    lattice_view_capture(lattice, page);
    return page;
}

static Page *capture_subject(const Subject *subject, GtkWidget *view, GError **error)
{
    CalculatorLine *line = UPSTAR_IS_CALCULATOR_VIEW(view)
                               ? calculator_view_selected(UPSTAR_CALCULATOR_VIEW(view))
                               : NULL;
    bool is_number = subject->numeral && surcomplex_is_surreal(numeral_get(subject->numeral));
    const char *number = is_number && line ? calculator_line_result(line) : NULL;
    if (!subject->sum && !number)
        return refuse(_("Select a game or a surreal number first, to make a page of it."), error);
    Page *page = page_of(subject->sum);
    page->sight.formula = line ? g_strdup(calculator_line_input(line)) : NULL;
    if (!subject->sum) {
        page->sight.view = VIEW_NUMBERS;
        page->sight.number = g_strdup(number);
    }
    return page;
}

static Page *capture_view(const Stage *stage, GError **error)
{
    if (why_view_is_open(stage->why))
        return capture_working(stage->why, error);
    GtkWidget *view = stage_view(stage);
    if (view == adw_view_stack_get_child_by_name(stage->views, "board"))
        return capture_board(stage->session);
    if (UPSTAR_IS_NUMBERS_VIEW(view))
        return capture_numbers(UPSTAR_NUMBERS_VIEW(view), error);
    if (UPSTAR_IS_LABORATORY(view))
        view = laboratory_page(UPSTAR_LABORATORY(view));
    if (LATTICE_IS_VIEW(view))
        return capture_lattice(LATTICE_VIEW(view));
    return capture_subject(context_subject(session_context(stage->session)), view, error);
}

Page *stage_capture(const Stage *stage, GError **error)
{
    Page *page = capture_view(stage, error);
    if (!page || (page->sight.view != VIEW_BOARD && page->sight.view != VIEW_LATTICE))
        return page;
    page->sight.compared = side_panel_compared_alone(stage->panel);
    if (page->sight.compared && context_subject(session_context(stage->session))->is_on_board)
        page->sight.compared_part = session_selected(stage->session) + 1;
    return page;
}
