#include "document/page.h"

Page *page_new(const History *history, Reveal reveal)
{
    Page *page = g_new(Page, 1);
    *page = (Page){.title = g_strdup(""),
                   .note = g_strdup(""),
                   .history = history_copy(history),
                   .reveal = reveal};
    return page;
}

void page_free(Page *page)
{
    g_free(page->title);
    g_free(page->note);
    g_clear_pointer(&page->history, history_free);
    view_state_clear(&page->view);
    g_free(page);
}

ViewState *page_figure_state(const Page *page)
{
    ViewState state = page->view;
    state.sum = (Sum *)history_now(page->history);
    state.with_values = state.kind == VIEW_TREE;
    state.unfolded = state.unfolded ?: (char *)"";
    state.number = state.number ?: (char *)"0";
    state.middle = NULL; /* the figure brings the number into view */
    return view_state_copy(&state);
}

char *page_caption(const Page *page)
{
    const char *formula = page->view.formula ? page->view.formula : "";
    return g_strconcat(formula, *formula && *page->note ? "\n" : "", page->note, NULL);
}
