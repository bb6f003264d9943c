/* The board under a lesson: work on it that is in no page, and pages that are lent to it. */
#include "app/filing/filing-private.h"

#include "base/i18n.h"
#include "document/document-file.h"
#include "lesson/exercise.h"

static const Sum *start_of(const History *history)
{
    return history_position(history, 0);
}

static bool asks_for_drawing(Filing *self)
{
    g_autofree char *ask = document_value(self->open.document, self->open.index, KEY_ASK);
    return ask && g_ascii_strcasecmp(ask, ask_name(ASK_DRAW)) == 0;
}

/* Drafts */

static bool is_settled(Filing *self)
{
    const History *game = session_history(self->session);
    return self->settled && start_of(game) == start_of(self->settled) &&
           agreement_equal(history_agreement(game), history_agreement(self->settled));
}

bool filing_has_draft(Filing *self)
{
    const Table *table = session_table(self->session);
    bool is_made =
        table_can_undo(table) && (self->is_in_editor || !session_is_untouched(self->session));
    bool is_brought_back = self->draft && table_start(table) == start_of(self->draft);
    bool is_answer = asks_for_drawing(self) && !self->is_in_editor && !self->had_draft;
    return filing_is_lesson(self) && !is_settled(self) && (is_made || is_brought_back) &&
           !is_answer;
}

void filing_settle(Filing *self)
{
    const Sum *start = table_start(session_table(self->session));
    if (start != start_of(self->page->history) || !filing_is_lesson(self))
        return;
    g_clear_pointer(&self->settled, history_free);
    self->settled = history_copy(self->page->history);
    self->had_draft = false;
}

void filing_forget_draft(Filing *self)
{
    g_clear_pointer(&self->draft, history_free);
    g_clear_pointer(&self->settled, history_free);
    self->had_draft = self->awaits_draft = false;
}

/* An edit can be undone. Only a table that was loaded afresh has nothing behind or before it. */
void filing_watch_draft(Filing *self)
{
    const Table *table = session_table(self->session);
    bool had_draft = self->had_draft;
    self->had_draft = filing_has_draft(self);
    if (self->had_draft) {
        g_clear_pointer(&self->draft, history_free);
        self->draft = history_copy(session_history(self->session));
        self->draft_page = self->open.index;
    } else if (had_draft && !table_can_undo(table) && !table_can_redo(table)) {
        g_signal_emit_by_name(self, "swept");
    }
}

void filing_bring_back_draft(Filing *self)
{
    if (!self->draft)
        return;
    if (self->draft_page == self->open.index || self->draft_page >= filing_page_count(self)) {
        session_load(self->session, self->draft, session_reveal(self->session));
        return;
    }
    filing_seek(self, self->draft_page, 0);
    self->awaits_draft = true;
}

static Page *draft_as_page(Filing *self)
{
    return page_new(session_history(self->session), session_reveal(self->session));
}

bool filing_keep_draft(Filing *self)
{
    return filing_add_page(self, draft_as_page(self));
}

Document *filing_snapshot_with_draft(Filing *self, int *index, GError **error)
{
    g_autoptr(Page) page = draft_as_page(self);
    bool is_alone = filing_is_read_only(self);
    *index = is_alone ? 0 : self->open.index + 1;
    g_autoptr(Document) room =
        is_alone ? document_new() : document_insert_page(self->open.document, *index, error);
    return room ? page_write(room, *index, page, error) : NULL;
}

/* Loans */

void filing_end_loan(Filing *self)
{
    channel_cancel(self->loans);
    bookmark_clear(&self->lent);
    g_clear_pointer(&self->lent_table, sum_unref);
}

void filing_borrow(Filing *self, GFile *file, int page)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) document = document_load(file, &error);
    if (!document) {
        filing_complain(self, file, error);
        return;
    }
    filing_stop_seeking(self);
    filing_end_loan(self);
    page = CLAMP(page, 0, document_page_count(document) - 1);
    bookmark_set(&self->lent, (Bookmark){.document = document, .index = page, .file = file});
    page_request(self->loans, document, page);
}

static void on_loan(void *report, void *data)
{
    Filing *self = data;
    g_autoptr(Page) page = report;
    self->lent_table = sum_ref(start_of(page->history));
    if (view_has_table(page->sight.view))
        session_load(self->session, page->history, page->reveal);
    g_signal_emit_by_name(self, "borrowed", page);
}

static void on_loan_end(const GError *error, void *data)
{
    Filing *self = data;
    if (error)
        filing_complain(self, self->lent.file, error);
}

const Listener filing_loan_listener = {on_loan, on_loan_end};

bool filing_is_lent(Filing *self, const Page *page)
{
    return start_of(page->history) == self->lent_table && page->sight.view == VIEW_BOARD;
}
