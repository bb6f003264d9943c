#include "app/filing/filing.h"

#include "app/common/signals.h"
#include "base/i18n.h"
#include "document/document-file.h"
#include "document/page-keys.h"
#include "lesson/exercise.h"

#define MOST_STEPS 200
#define MOST_BYTES_KEPT ((size_t)8 << 20)

/* A page of a document, and where that came from. */
typedef struct {
    Document *document;
    int index;
    GFile *file;
    char *on_disk; /* the fingerprint of the file, or NULL */
    bool differs_from_file;
} Bookmark;

struct _Filing {
    GObject parent;
    Session *session;
    Channel *channel;
    Bookmark open;
    Page *page;
    unsigned visit;

    Bookmark wanted; /* its document is NULL unless a page is being evaluated */
    Sum *replacing;  /* the table that it is to replace */
    int direction;   /* in which to pass over a page with an error, or 0 */
    bool has_complained, is_another_document;

    GPtrArray *undone, *done; /* of Bookmark: the documents after and before this one */
    char *last_key;           /* what the last step changed, if the next may join it */
    int last_page;
    bool is_in_editor;

    History *settled; /* the last table that is known to be in a page */
    History *draft;   /* the last that was not, */
    int draft_page;   /* and where it was made */
    bool had_draft, awaits_draft;

    Channel *loans;
    Bookmark lent;
    Sum *lent_table;

    Workspace *workspace, *saved_workspace;
    Workspace *wanted_workspace; /* that of the last document to be sought */
};

G_DEFINE_FINAL_TYPE(Filing, filing, G_TYPE_OBJECT)

static void bookmark_clear(Bookmark *bookmark)
{
    g_clear_pointer(&bookmark->document, document_unref);
    g_clear_object(&bookmark->file);
    g_free(bookmark->on_disk);
    *bookmark = (Bookmark){0};
}

static void bookmark_set(Bookmark *bookmark, Bookmark value)
{
    Bookmark old = *bookmark;
    *bookmark = value;
    bookmark->document = document_ref(value.document);
    bookmark->file = value.file ? g_object_ref(value.file) : NULL;
    bookmark->on_disk = g_strdup(value.on_disk);
    bookmark_clear(&old);
}

static char *fingerprint_of(const Document *document)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, document_text(document), -1);
}

static void announce(Filing *self)
{
    g_signal_emit_by_name(self, "changed");
}

static bool is_built_in(GFile *file)
{
    return file && g_file_has_uri_scheme(file, "resource");
}

bool filing_has_own_file(Filing *self)
{
    return self->open.file && !is_built_in(self->open.file);
}

static char *name_of(GFile *file)
{
    g_autofree char *name = file ? g_file_get_basename(file) : NULL;
    return name ? g_filename_display_name(name) : NULL;
}

static void complain(Filing *self, GFile *file, const GError *error)
{
    g_autofree char *name = name_of(file);
    g_autofree char *heading = name ? g_strdup_printf(_("Could Not Open “%s”"), name)
                                    : g_strdup(_("Could Not Open the Table"));
    g_signal_emit_by_name(self, "failed", heading, error->message);
}

static void stop_seeking(Filing *self)
{
    channel_cancel(self->channel);
    bookmark_clear(&self->wanted);
    self->awaits_draft = false;
}

static void free_step(void *step)
{
    bookmark_clear(step);
    g_free(step);
}

static void forget_steps(Filing *self)
{
    g_clear_pointer(&self->done, g_ptr_array_unref);
    g_clear_pointer(&self->undone, g_ptr_array_unref);
    g_clear_pointer(&self->last_key, g_free);
}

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

static void settle(Filing *self)
{
    const Sum *start = table_start(session_table(self->session));
    if (start != start_of(self->page->history) || !filing_is_lesson(self))
        return;
    g_clear_pointer(&self->settled, history_free);
    self->settled = history_copy(self->page->history);
    self->had_draft = false;
}

static void forget_draft(Filing *self)
{
    g_clear_pointer(&self->draft, history_free);
    g_clear_pointer(&self->settled, history_free);
    self->had_draft = self->awaits_draft = false;
}

/* An edit can be undone. Only a table that was loaded afresh has nothing behind or before it. */
static void watch_draft(Filing *self)
{
    const Table *table = session_table(self->session);
    bool had_draft = self->had_draft;
    self->had_draft = filing_has_draft(self);
    if (self->had_draft) {
        g_clear_pointer(&self->draft, history_free);
        self->draft = history_copy(session_history(self->session));
        self->draft_page = self->open.index;
    } else if (had_draft && !table_can_undo(table) && !table_can_redo(table)) {
        g_signal_emit_by_name(self, "draft-removed");
    }
}

/* Opening, and turning pages */

static void announce_visit(Filing *self)
{
    settle(self);
    g_signal_emit_by_name(self, "shown");
    announce(self);
}

static void begin_visit(Filing *self, Page *page)
{
    g_clear_pointer(&self->page, page_free);
    self->page = page;
    self->visit++;
    g_signal_emit_by_name(self, "leaving");
    announce_visit(self);
}

static void detach(Filing *self)
{
    stop_seeking(self);
    forget_steps(self);
    forget_draft(self);
    bookmark_clear(&self->open);
    self->open.document = document_new();
    begin_visit(self, page_new(session_history(self->session), session_reveal(self->session)));
}

static void replace_workspace(Workspace **slot, Workspace *workspace)
{
    g_clear_pointer(slot, workspace_free);
    *slot = workspace;
}

void filing_begin_afresh(Filing *self)
{
    replace_workspace(&self->workspace, workspace_new());
    replace_workspace(&self->saved_workspace, workspace_new());
    detach(self);
    g_signal_emit_by_name(self, "workspace-opened");
}

/* A notebook that is in no file stays at hand while the course and the library are browsed. */
static bool workspace_outlasts(Filing *self, GFile *next)
{
    return is_built_in(next) && !filing_has_own_file(self);
}

/* A built-in document has a workspace only when it has been recovered, and that is unsaved. */
static bool take_wanted_workspace(Filing *self)
{
    bool is_of_built_in = is_built_in(self->wanted.file);
    self->wanted.differs_from_file &= !is_of_built_in;
    if (workspace_outlasts(self, self->wanted.file) && workspace_is_empty(self->wanted_workspace))
        return false;
    replace_workspace(&self->workspace, g_steal_pointer(&self->wanted_workspace));
    replace_workspace(&self->saved_workspace,
                      is_of_built_in ? workspace_new() : workspace_copy(self->workspace));
    return true;
}

/* The working gives the values away, and is closed while they are hidden. */
static Reveal reveal_of(const Page *page)
{
    return page->view.kind == VIEW_BOARD ? page->reveal : MAX(page->reveal, REVEAL_VALUES);
}

static void put_page_on_board(Filing *self)
{
    self->visit++;
    g_signal_emit_by_name(self, "leaving");
    if (view_has_table(self->page->view.kind))
        session_load(self->session, self->page->history, reveal_of(self->page));
    g_signal_emit_by_name(self, "arrived");
    announce_visit(self);
}

static void on_page(void *report, void *data)
{
    Filing *self = data;
    bool is_opened = self->is_another_document;
    bool has_new_workspace = is_opened && take_wanted_workspace(self);
    page_free(self->page);
    self->page = report;
    bookmark_set(&self->open, self->wanted);
    bookmark_clear(&self->wanted);
    if (is_opened) {
        forget_steps(self);
        forget_draft(self);
    }
    put_page_on_board(self);
    if (self->awaits_draft)
        filing_bring_back_draft(self);
    self->awaits_draft = false;
    if (has_new_workspace)
        g_signal_emit_by_name(self, "workspace-opened");
    if (is_opened)
        g_signal_emit_by_name(self, "opened");
    if (is_opened && filing_has_own_file(self))
        g_signal_emit_by_name(self, "filed", self->open.file);
}

/* The other pages of a lesson still open, so it is not the file that is at fault. */
static void complain_of_page(Filing *self, const GError *error)
{
    const Bookmark *wanted = &self->wanted;
    if (document_page_count(wanted->document) == 1) {
        complain(self, wanted->file, error);
        return;
    }
    g_autofree char *heading = g_strdup_printf(_("Could Not Show Page %d"), wanted->index + 1);
    g_signal_emit_by_name(self, "failed", heading, error->message);
}

static void on_end(const GError *error, void *data)
{
    Filing *self = data;
    Bookmark *wanted = &self->wanted;
    if (!error)
        return;
    if (!self->has_complained)
        complain_of_page(self, error);
    self->has_complained = true;
    wanted->index += self->direction;
    if (self->direction != 0 && wanted->index >= 0 &&
        wanted->index < document_page_count(wanted->document)) {
        page_request(self->channel, wanted->document, wanted->index);
        return;
    }
    bookmark_clear(wanted);
    announce(self);
}

static void seek(Filing *self, Bookmark wanted, int direction, bool is_another_document)
{
    self->is_another_document = is_another_document;
    bookmark_set(&self->wanted, wanted);
    g_clear_pointer(&self->replacing, sum_unref);
    self->replacing = sum_ref(table_start(session_table(self->session)));
    self->direction = direction;
    self->has_complained = self->awaits_draft = false;
    channel_cancel(self->loans);
    page_request(self->channel, wanted.document, wanted.index);
    announce(self);
}

static void seek_page(Filing *self, int index, int direction)
{
    Bookmark wanted = self->open;
    wanted.index = index;
    seek(self, wanted, direction, false);
}

GFile *filing_file(Filing *self)
{
    return self->open.file;
}

char *filing_name(Filing *self)
{
    return name_of(self->open.file);
}

const Document *filing_document(Filing *self)
{
    return self->open.document;
}

const Page *filing_page(Filing *self)
{
    return self->page;
}

int filing_page_index(Filing *self)
{
    return self->open.index;
}

int filing_page_count(Filing *self)
{
    return document_page_count(self->open.document);
}

unsigned filing_visit(Filing *self)
{
    return self->visit;
}

bool filing_is_read_only(Filing *self)
{
    return is_built_in(self->open.file);
}

bool filing_is_lesson(Filing *self)
{
    return filing_is_read_only(self) || document_is_lesson(self->open.document);
}

static bool game_has_changed(Filing *self)
{
    return !history_is_copy(self->page->history, session_history(self->session));
}

static bool page_has_changed(Filing *self)
{
    return game_has_changed(self) || reveal_of(self->page) != session_reveal(self->session);
}

/* Whether the board has left the page: by a move, an edit or another step of Reveal. */
static bool board_has_left_page(Filing *self)
{
    return view_has_table(self->page->view.kind) &&
           (page_has_changed(self) ||
            history_cursor(session_history(self->session)) != history_cursor(self->page->history));
}

static bool pages_are_unsaved(Filing *self)
{
    if (self->open.differs_from_file || filing_is_lesson(self))
        return self->open.differs_from_file;
    if (!self->open.file)
        return game_has_changed(self) && !session_is_untouched(self->session);
    return page_has_changed(self);
}

bool filing_is_unsaved(Filing *self)
{
    return filing_would_lose_work(self, NULL);
}

bool filing_would_lose_work(Filing *self, GFile *next)
{
    return pages_are_unsaved(self) || (!workspace_outlasts(self, next) &&
                                       !workspace_equal(self->workspace, self->saved_workspace));
}

const Workspace *filing_workspace(Filing *self)
{
    return self->workspace;
}

void filing_set_workspace(Filing *self, const Workspace *workspace)
{
    if (workspace_equal(workspace, self->workspace))
        return;
    if (filing_is_busy(self) && self->is_another_document &&
        !workspace_outlasts(self, self->wanted.file)) {
        stop_seeking(self);
        session_tell(self->session, _("Opening was stopped, as there is new work to keep."));
    }
    replace_workspace(&self->workspace, workspace_copy(workspace));
    announce(self);
}

bool filing_is_busy(Filing *self)
{
    return self->wanted.document != NULL;
}

void filing_open(Filing *self, GFile *file, int page)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) document = document_load(file, &error);
    if (document)
        filing_resume(self, document, page, file, NULL, false);
    else
        complain(self, file, error);
}

void filing_resume(Filing *self, const Document *document, int page, GFile *file,
                   const char *on_disk, bool unsaved)
{
    g_autoptr(GError) error = NULL;
    Workspace *workspace = workspace_read(document, &error);
    if (!workspace) {
        complain(self, file, error);
        return;
    }
    replace_workspace(&self->wanted_workspace, workspace);
    g_autofree char *fingerprint = file && !unsaved ? fingerprint_of(document) : g_strdup(on_disk);
    page = CLAMP(page, 0, document_page_count(document) - 1);
    seek(self, (Bookmark){(Document *)document, page, file, fingerprint, unsaved}, 1, true);
}

bool filing_is_quick_to_write(Filing *self)
{
    return sum_text_is_quick(table_start(session_table(self->session)));
}

/* A clicker may be quicker than the pages, and each press must count. */
void filing_turn_page(Filing *self, int direction)
{
    bool is_turning = filing_is_busy(self) && !self->is_another_document;
    int index = (is_turning ? self->wanted.index : self->open.index) + direction;
    if (index >= 0 && index < filing_page_count(self))
        seek_page(self, index, direction);
}

void filing_go_to(Filing *self, int page)
{
    if (filing_is_lesson(self) && page >= 0 && page < filing_page_count(self))
        seek_page(self, page, 0);
}

void filing_return_to_page(Filing *self)
{
    stop_seeking(self);
    put_page_on_board(self);
}

/* Saving */

static void read_words(Filing *self, Page *page)
{
    g_free(page->title);
    g_free(page->note);
    page->title = document_words(self->open.document, self->open.index, KEY_TITLE);
    page->note = document_words(self->open.document, self->open.index, KEY_NOTE);
}

static void screen_clear(OnScreen *screen)
{
    g_clear_pointer(&screen->page, page_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OnScreen, screen_clear)

static OnScreen ask_screen(Filing *self)
{
    OnScreen screen = {0};
    g_signal_emit_by_name(self, "asks-screen", &screen);
    return screen;
}

/* A saved game's page as the board now has it. It borrows all that it holds. */
static Page game_as_page(Filing *self, const OnScreen *screen)
{
    Page page = *self->page;
    page.history = (History *)session_history(self->session);
    page.reveal = session_reveal(self->session);
    page.view.is_playing =
        session_is_playing(self->session) && history_move_count(page.history) == 0;
    if (start_of(page.history) != start_of(self->page->history))
        page.view.formula = NULL;
    if (screen->page && screen->page->view.kind == VIEW_BOARD) {
        page.view.compared = screen->page->view.compared;
        page.view.compared_part = screen->page->view.compared_part;
    }
    return page;
}

static Document *write_pages(Filing *self, const OnScreen *screen, GError **error)
{
    if (filing_is_lesson(self))
        return document_ref(self->open.document);
    Page page = game_as_page(self, screen);
    const ViewState *was = &self->page->view, *now = &page.view;
    bool looks_same = g_strcmp0(was->compared, now->compared) == 0 &&
                      was->compared_part == now->compared_part &&
                      (was->is_playing == now->is_playing || history_move_count(page.history) > 0);
    /* A page that is as it was keeps its author's own way of writing it. */
    if (self->open.file && !board_has_left_page(self) && looks_same)
        return document_ref(self->open.document);
    return page_write(self->open.document, self->open.index, &page, error);
}

static void write_front(GKeyFile *keys, const char *group, const void *front)
{
    g_auto(GStrv) old = g_key_file_get_keys(keys, group, NULL, NULL);
    for (char **key = old; *key; key++)
        page_key_set(keys, group, *key, NULL);
    page_key_set(keys, group, KEY_FRONT, front);
}

/* In a lesson it is the pages that choose among the views that a page can show. */
static Document *write_screen(const Document *document, const OnScreen *screen, GError **error)
{
    bool has_page = screen->page && screen->page->view.kind != VIEW_BOARD &&
                    sum_text_is_quick(start_of(screen->page->history)) &&
                    !document_is_lesson(document);
    if (!has_page && !screen->front && !document_has_group(document, GROUP_ON_SCREEN))
        return document_ref(document);
    const char *front = screen->front ? group_name(screen->front) : NULL;
    g_autoptr(Document) fronted =
        document_edit(document, GROUP_ON_SCREEN, write_front, front, error);
    /* A view that is too large to write down must not keep the work from being saved. */
    Document *paged =
        fronted && has_page ? page_write(fronted, GROUP_ON_SCREEN, screen->page, NULL) : NULL;
    return paged ? paged : g_steal_pointer(&fronted);
}

/* Adds the workspace and what is on screen. Takes the pages, which may be NULL. */
static Document *complete(Filing *self, Document *pages, const OnScreen *screen, GError **error)
{
    g_autoptr(Document) given = pages;
    g_autoptr(Document) worked = given ? workspace_write(given, self->workspace, error) : NULL;
    return worked ? write_screen(worked, screen, error) : NULL;
}

Document *filing_snapshot(Filing *self, GError **error)
{
    g_auto(OnScreen) screen = ask_screen(self);
    return complete(self, write_pages(self, &screen, error), &screen, error);
}

Group filing_front(Filing *self)
{
    g_autofree char *front = document_value(self->open.document, GROUP_ON_SCREEN, KEY_FRONT);
    for (int group = GROUP_CALCULATOR; front && group >= GROUP_LAST; group--)
        if (g_ascii_strcasecmp(front, group_name(group)) == 0)
            return group;
    return NO_FRONT;
}

/* The board of a saved game becomes its page. */
static void follow_board(Filing *self, const OnScreen *screen)
{
    Page now = game_as_page(self, screen);
    Page *page = page_new(now.history, now.reveal);
    page->view = (ViewState){.is_playing = now.view.is_playing,
                             .formula = g_strdup(now.view.formula),
                             .compared = g_strdup(now.view.compared),
                             .compared_part = now.view.compared_part};
    read_words(self, page);
    page_free(self->page);
    self->page = page;
}

const char *filing_fingerprint(Filing *self)
{
    return self->open.on_disk;
}

bool filing_file_has_changed(Filing *self)
{
    if (!self->open.on_disk || g_file_query_file_type(self->open.file, G_FILE_QUERY_INFO_NONE,
                                                      NULL) != G_FILE_TYPE_REGULAR)
        return false;
    g_autoptr(Document) document = document_load(self->open.file, NULL);
    g_autofree char *fingerprint = document ? fingerprint_of(document) : NULL;
    return g_strcmp0(fingerprint, self->open.on_disk) != 0;
}

/* A copy of a built-in lesson is another lesson, with a record of progress of its own. */
static Document *pages_to_save(Filing *self, const OnScreen *screen, GError **error)
{
    if (!filing_is_read_only(self))
        return write_pages(self, screen, error);
    return document_set_keys(self->open.document, DOCUMENT_HEAD, &(KeyChange){KEY_ID, NULL, false},
                             1, error);
}

bool filing_save(Filing *self, GFile *file, GError **error)
{
    g_auto(OnScreen) screen = ask_screen(self);
    g_autoptr(Document) document =
        complete(self, pages_to_save(self, &screen, error), &screen, error);
    if (!document || !document_save(document, file, error))
        return false;
    if (!filing_is_lesson(self))
        follow_board(self, &screen);
    replace_workspace(&self->saved_workspace, workspace_copy(self->workspace));
    g_autofree char *fingerprint = fingerprint_of(document);
    bookmark_set(&self->open, (Bookmark){document, self->open.index, file, fingerprint, false});
    if (filing_is_busy(self) && !self->is_another_document)
        seek_page(self, self->wanted.index, self->direction);
    g_signal_emit_by_name(self, "filed", self->open.file);
    g_signal_emit_by_name(self, "saved");
    announce(self);
    return true;
}

/* Pages borrowed from another document */

static void end_loan(Filing *self)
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
        complain(self, file, error);
        return;
    }
    stop_seeking(self);
    end_loan(self);
    page = CLAMP(page, 0, document_page_count(document) - 1);
    bookmark_set(&self->lent, (Bookmark){.document = document, .index = page, .file = file});
    page_request(self->loans, document, page);
}

static void on_loan(void *report, void *data)
{
    Filing *self = data;
    g_autoptr(Page) page = report;
    self->lent_table = sum_ref(start_of(page->history));
    if (view_has_table(page->view.kind))
        session_load(self->session, page->history, page->reveal);
    g_signal_emit_by_name(self, "borrowed", page);
}

static void on_loan_end(const GError *error, void *data)
{
    Filing *self = data;
    if (error)
        complain(self, self->lent.file, error);
}

static const Listener loan_listener = {on_loan, on_loan_end};

static bool is_lent(Filing *self, const Page *page)
{
    return start_of(page->history) == self->lent_table && page->view.kind == VIEW_BOARD;
}

/* Changing the pages */

static void push_step(GPtrArray **steps, Bookmark value)
{
    if (!*steps)
        *steps = g_ptr_array_new_with_free_func(free_step);
    Bookmark *step = g_new0(Bookmark, 1);
    bookmark_set(step, value);
    g_ptr_array_add(*steps, step);
    size_t most = CLAMP(MOST_BYTES_KEPT / strlen(document_text(value.document)), 1, MOST_STEPS);
    if ((*steps)->len > most)
        g_ptr_array_remove_range(*steps, 0, (*steps)->len - most);
}

static void take_document(Filing *self, const Document *document, int index)
{
    g_autofree char *fingerprint = fingerprint_of(document);
    Bookmark next = self->open;
    next.document = (Document *)document;
    next.index = index;
    next.differs_from_file = g_strcmp0(fingerprint, next.on_disk) != 0;
    bookmark_set(&self->open, next);
}

/* Takes `document`. If it is NULL, tells of the error and returns false. */
static bool revise(Filing *self, Document *document, int index, bool joins_last, GError **error)
{
    if (!document) {
        g_assert(*error);
        g_signal_emit_by_name(self, "failed", _("Could Not Change the Lesson"), (*error)->message);
        return false;
    }
    if (!g_str_equal(document_text(document), document_text(self->open.document))) {
        if (!joins_last)
            push_step(&self->done, self->open);
        g_clear_pointer(&self->undone, g_ptr_array_unref);
        g_clear_pointer(&self->last_key, g_free);
        take_document(self, document, index);
    }
    self->open.index = index;
    stop_seeking(self);
    document_unref(document);
    return true;
}

/* The page in hand is no longer the document's. A blank one stands in until that has been read,
 * and stays if it has an error. */
static void read_again(Filing *self)
{
    g_autoptr(Sum) empty = sum_new(NULL, 0);
    g_autoptr(History) history = history_new(empty, LEFT);
    page_free(self->page);
    self->page = page_new(history, session_reveal(self->session));
    read_words(self, self->page);
    seek_page(self, self->open.index, 0);
}

/* Keys */

/* A saved game that becomes a lesson stops following the board, so it takes it one last time. */
void filing_set_keys(Filing *self, int page, const KeyChange *changes, size_t count)
{
    if (filing_is_read_only(self) || count == 0)
        return;
    g_autoptr(GError) error = NULL;
    g_auto(OnScreen) screen = ask_screen(self);
    g_autoptr(Document) before = write_pages(self, &screen, &error);
    Document *after = before ? document_set_keys(before, page, changes, count, &error) : NULL;
    if (after && g_str_equal(document_text(before), document_text(after))) {
        document_unref(after);
        return;
    }
    bool was_game = !filing_is_lesson(self);
    bool joins_last = self->last_page == page && g_strcmp0(self->last_key, changes->key) == 0;
    bool is_stand_in = filing_is_busy(self) && self->wanted.index == self->open.index &&
                       !self->is_another_document;
    if (!revise(self, after, self->open.index, joins_last, &error))
        return;
    if (is_stand_in)
        seek_page(self, self->open.index, 0);
    g_free(self->last_key);
    self->last_key = g_strdup(changes->key);
    self->last_page = page;
    if (was_game)
        follow_board(self, &screen);
    read_words(self, self->page);
    announce(self);
}

void filing_set_page_reveal(Filing *self, Reveal reveal)
{
    if (filing_is_read_only(self))
        return;
    filing_set_keys(self, self->open.index, &(KeyChange){KEY_REVEAL, reveal_name(reveal), false},
                    1);
    self->page->reveal = reveal;
    session_set_reveal(self->session, reveal);
}

/* Pages */

/* A title, even a blank one, is what keeps a lesson of one page from following the board. Takes
 * the document, which may be NULL. */
static Document *as_lesson(Document *document, GError **error)
{
    g_autoptr(Document) given = document;
    if (!given)
        return NULL;
    g_autofree char *title = document_value(given, DOCUMENT_HEAD, KEY_TITLE);
    return title ? g_steal_pointer(&given)
                 : document_set_keys(given, DOCUMENT_HEAD, &(KeyChange){KEY_TITLE, "", false}, 1,
                                     error);
}

/* The words that the place has already are kept. */
static Document *write_at(const Document *document, int index, Page *page, GError **error)
{
    g_free(page->title);
    g_free(page->note);
    page->title = document_words(document, index, KEY_TITLE);
    page->note = document_words(document, index, KEY_NOTE);
    return as_lesson(page_write(document, index, page, error), error);
}

/* Takes the document, which may be NULL. The page's own words and question come with a loan. */
static Document *take_in_loan(Filing *self, Document *document, int index, GError **error)
{
    g_autoptr(Document) given = document;
    return given ? document_copy_keys(given, index, self->lent.document, self->lent.index, error)
                 : NULL;
}

bool filing_add_page(Filing *self, Page *page)
{
    g_autoptr(Page) given = page;
    g_autoptr(GError) error = NULL;
    if (filing_is_read_only(self))
        detach(self);
    bool is_first = !self->open.file && !filing_is_lesson(self);
    int index = is_first ? 0 : self->open.index + 1;
    g_autoptr(Document) room = is_first ? document_ref(self->open.document)
                                        : document_insert_page(self->open.document, index, &error);
    if (is_lent(self, page))
        room = take_in_loan(self, room, index, &error);
    if (!revise(self, room ? write_at(room, index, page, &error) : NULL, index, false, &error))
        return false;
    end_loan(self);
    begin_visit(self, g_steal_pointer(&given));
    return true;
}

/* Whether the board has the page's game to play, with no move but the computer's first. */
static bool is_question_as_posed(Filing *self, const Page *page)
{
    g_autoptr(Exercise) exercise = exercise_read(self->open.document, self->open.index, NULL);
    const History *asked = self->page->history, *game = page->history;
    if (!exercise || exercise->ask != ASK_PLAY || page->view.kind != VIEW_BOARD ||
        start_of(game) != history_now(asked) || history_first(game) != history_to_move(asked) ||
        !agreement_equal(history_agreement(game), history_agreement(asked)))
        return false;
    Player learner = exercise_learner(exercise, history_to_move(asked));
    for (int step = 0; step < history_cursor(game); step++)
        if (history_mover(game, step) == learner)
            return false;
    return true;
}

/* Whether the page is of the table or the number that the present one's formula gave. */
static bool has_same_subject(Filing *self, const Page *page)
{
    const Page *old = self->page;
    if (view_has_table(page->view.kind))
        return start_of(page->history) == start_of(old->history);
    return page->view.number && g_strcmp0(page->view.number, old->view.number) == 0;
}

bool filing_update_page(Filing *self, Page *page)
{
    g_autoptr(Page) given = page;
    g_autoptr(GError) error = NULL;
    int index = self->open.index;
    if (filing_is_read_only(self))
        return false;
    if (is_question_as_posed(self, page)) {
        history_free(page->history);
        page->history = history_copy(self->page->history);
    }
    if (!page->view.formula && has_same_subject(self, page))
        page->view.formula = g_strdup(self->page->view.formula);
    /* A question holds Reveal down while it is posed. */
    g_autofree char *stated = document_value(self->open.document, index, KEY_REVEAL);
    if (stated && page_asks(self->open.document, index) && page->view.kind == VIEW_BOARD)
        page->reveal = MAX(page->reveal, self->page->reveal);
    /* Only the board can ask a question. */
    g_autoptr(Document) room =
        document_set_keys(self->open.document, index, &(KeyChange){KEY_ASK, NULL, false},
                          page->view.kind != VIEW_BOARD, &error);
    if (!revise(self, room ? write_at(room, index, page, &error) : NULL, index, false, &error))
        return false;
    begin_visit(self, g_steal_pointer(&given));
    return true;
}

static bool can_change(Filing *self, int page)
{
    return !filing_is_read_only(self) && page >= 0 && page < filing_page_count(self);
}

void filing_duplicate_page(Filing *self, int page)
{
    g_autoptr(GError) error = NULL;
    if (!can_change(self, page))
        return;
    g_auto(OnScreen) screen = ask_screen(self);
    g_autoptr(Document) before = write_pages(self, &screen, &error);
    if (revise(self, before ? document_duplicate_page(before, page, &error) : NULL, page + 1, false,
               &error))
        read_again(self);
}

void filing_move_page(Filing *self, int from, int to)
{
    g_autoptr(GError) error = NULL;
    if (!can_change(self, from) || !can_change(self, to) || from == to)
        return;
    int index = self->open.index;
    if (index == from)
        index = to;
    else
        index += (index >= to && index < from) - (index <= to && index > from);
    bool was_busy = filing_is_busy(self) && !self->is_another_document;
    if (!revise(self, document_move_page(self->open.document, from, to, &error), index, false,
                &error))
        return;
    if (was_busy)
        read_again(self);
    else
        announce(self);
}

void filing_remove_page(Filing *self, int page)
{
    g_autoptr(GError) error = NULL;
    int count = filing_page_count(self), index = self->open.index;
    if (!can_change(self, page) || count == 1)
        return;
    bool must_read = page == index || filing_is_busy(self);
    index = MIN(index - (page < index), count - 2);
    Document *rest = as_lesson(document_remove_page(self->open.document, page, &error), &error);
    if (!revise(self, rest, index, false, &error))
        return;
    if (must_read)
        read_again(self);
    else
        announce(self);
}

bool filing_is_being_written(Filing *self)
{
    return filing_is_lesson(self) && !filing_is_read_only(self) &&
           (self->is_in_editor || filing_can_undo(self) || self->open.differs_from_file);
}

void filing_set_in_editor(Filing *self, bool is_in_editor)
{
    self->is_in_editor = is_in_editor;
}

/* Undoing */

bool filing_can_undo(Filing *self)
{
    return self->done && self->done->len > 0;
}

bool filing_can_redo(Filing *self)
{
    return self->undone && self->undone->len > 0;
}

static void take_step(Filing *self, GPtrArray *from, GPtrArray **to)
{
    Bookmark *step = g_ptr_array_steal_index(from, from->len - 1);
    push_step(to, self->open);
    take_document(self, step->document, step->index);
    free_step(step);
    g_clear_pointer(&self->last_key, g_free);
    if (self->open.file || filing_is_lesson(self)) {
        read_again(self);
        return;
    }
    /* Back to a table that was never saved, which stays on the board as unsaved work. */
    stop_seeking(self);
    Page *page = page_new(session_history(self->session), session_reveal(self->session));
    read_words(self, page);
    begin_visit(self, page);
}

void filing_undo(Filing *self)
{
    if (filing_can_undo(self))
        take_step(self, self->done, &self->undone);
}

void filing_redo(Filing *self)
{
    if (filing_can_redo(self))
        take_step(self, self->undone, &self->done);
}

/* Drafts as pages */

void filing_bring_back_draft(Filing *self)
{
    if (!self->draft)
        return;
    if (self->draft_page == self->open.index || self->draft_page >= filing_page_count(self)) {
        session_load(self->session, self->draft, session_reveal(self->session));
        return;
    }
    seek_page(self, self->draft_page, 0);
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
    g_auto(OnScreen) screen = ask_screen(self);
    return complete(self, room ? page_write(room, *index, page, error) : NULL, &screen, error);
}

/* The object */

/* A page that is slow to come must not sweep away what was drawn in the meantime. */
static void on_session_changed(Filing *self)
{
    if (filing_is_busy(self) && table_start(session_table(self->session)) != self->replacing) {
        stop_seeking(self);
        session_tell(self->session, _("Opening was stopped, as the table has changed."));
    }
    watch_draft(self);
    announce(self);
}

Filing *filing_new(Session *session)
{
    static const Listener listener = {on_page, on_end};
    Filing *self = g_object_new(filing_get_type(), NULL);
    self->session = session_ref(session);
    self->channel = channel_open(session_host(session)->engine, URGENCY_BOARD, &listener, self);
    self->loans = channel_open(session_host(session)->engine, URGENCY_BOARD, &loan_listener, self);
    FOLLOW_SIGNAL(session_changed(session), on_session_changed, self);
    filing_begin_afresh(self);
    return self;
}

static void filing_finalize(GObject *object)
{
    Filing *self = UPSTAR_FILING(object);
    end_loan(self);
    forget_draft(self);
    channel_close(self->loans);
    channel_close(self->channel);
    bookmark_clear(&self->open);
    bookmark_clear(&self->wanted);
    g_clear_pointer(&self->replacing, sum_unref);
    forget_steps(self);
    page_free(self->page);
    workspace_free(self->workspace);
    workspace_free(self->saved_workspace);
    g_clear_pointer(&self->wanted_workspace, workspace_free);
    session_unref(self->session);
    G_OBJECT_CLASS(filing_parent_class)->finalize(object);
}

static void filing_class_init(FilingClass *class)
{
    G_OBJECT_CLASS(class)->finalize = filing_finalize;
    ADD_SIGNAL(filing_get_type(), "changed");
    static const char *const plain[] = {"leaving", "arrived", "shown",           "draft-removed",
                                        "saved",   "opened",  "workspace-opened"};
    for (size_t i = 0; i < G_N_ELEMENTS(plain); i++)
        ADD_SIGNAL(filing_get_type(), plain[i]);
    ADD_SIGNAL(filing_get_type(), "asks-screen", G_TYPE_POINTER);
    ADD_SIGNAL(filing_get_type(), "borrowed", G_TYPE_POINTER);
    ADD_SIGNAL(filing_get_type(), "filed", G_TYPE_FILE);
    ADD_SIGNAL(filing_get_type(), "failed", G_TYPE_STRING, G_TYPE_STRING);
}

static void filing_init(G_GNUC_UNUSED Filing *self)
{
}
