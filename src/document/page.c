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
    sight_clear(&page->sight);
    g_clear_pointer(&page->selected[0], sum_unref);
    g_clear_pointer(&page->selected[1], sum_unref);
    g_free(page);
}

char *page_caption(const Page *page)
{
    const char *formula = page->sight.formula ? page->sight.formula : "";
    return g_strconcat(formula, *formula && *page->note ? "\n" : "", page->note, NULL);
}
