#include "app/filing/filing-private.h"

#include "app/common/signals.h"
#include "base/i18n.h"
#include "document/document-file.h"
#include "document/page-keys.h"

G_DEFINE_FINAL_TYPE(Filing, filing, G_TYPE_OBJECT)

void bookmark_clear(Bookmark *bookmark)
{
    g_clear_pointer(&bookmark->document, document_unref);
    g_clear_object(&bookmark->file);
    g_free(bookmark->on_disk);
    *bookmark = (Bookmark){0};
}

void bookmark_set(Bookmark *bookmark, Bookmark value)
{
    Bookmark old = *bookmark;
    *bookmark = value;
    bookmark->document = document_ref(value.document);
    bookmark->file = value.file ? g_object_ref(value.file) : NULL;
    bookmark->on_disk = g_strdup(value.on_disk);
    bookmark_clear(&old);
}

char *fingerprint_of(const Document *document)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, document_text(document), -1);
}

void filing_announce(Filing *self)
{
    g_signal_emit_by_name(self, "changed");
}

static bool is_built_in(GFile *file)
{
    return file && g_file_has_uri_scheme(file, "resource");
}

static char *name_of(GFile *file)
{
    g_autofree char *name = file ? g_file_get_basename(file) : NULL;
    return name ? g_filename_display_name(name) : NULL;
}

void filing_complain(Filing *self, GFile *file, const GError *error)
{
    g_autofree char *name = name_of(file);
    g_autofree char *heading = name ? g_strdup_printf(_("Could Not Open “%s”"), name)
                                    : g_strdup(_("Could Not Open the Table"));
    g_signal_emit_by_name(self, "failed", heading, error->message);
}

void filing_stop_seeking(Filing *self)
{
    channel_cancel(self->channel);
    bookmark_clear(&self->wanted);
    self->awaits_draft = false;
}

static void announce_visit(Filing *self)
{
    filing_settle(self);
    g_signal_emit_by_name(self, "shown");
    filing_announce(self);
}

void filing_begin_visit(Filing *self, Page *page)
{
    g_clear_pointer(&self->page, page_free);
    self->page = page;
    self->visit++;
    g_signal_emit_by_name(self, "leaving");
    announce_visit(self);
}

void filing_detach(Filing *self)
{
    filing_stop_seeking(self);
    filing_forget_steps(self);
    filing_forget_draft(self);
    bookmark_clear(&self->open);
    self->open.document = document_new();
    filing_begin_visit(self,
                       page_new(session_history(self->session), session_reveal(self->session)));
}

/* The working gives the values away, and is closed while they are hidden. */
static Reveal reveal_of(const Page *page)
{
    return page->sight.view == VIEW_BOARD ? page->reveal : MAX(page->reveal, REVEAL_VALUES);
}

static void put_page_on_board(Filing *self)
{
    self->visit++;
    g_signal_emit_by_name(self, "leaving");
    if (view_has_table(self->page->sight.view))
        session_load(self->session, self->page->history, reveal_of(self->page));
    g_signal_emit_by_name(self, "arrived");
    announce_visit(self);
}

static void on_page(void *report, void *data)
{
    Filing *self = data;
    bool is_opened = self->is_another_document;
    page_free(self->page);
    self->page = report;
    bookmark_set(&self->open, self->wanted);
    bookmark_clear(&self->wanted);
    if (is_opened) {
        filing_forget_steps(self);
        filing_forget_draft(self);
    }
    put_page_on_board(self);
    if (self->awaits_draft)
        filing_bring_back_draft(self);
    self->awaits_draft = false;
    if (is_opened && self->open.file && !is_built_in(self->open.file))
        g_signal_emit_by_name(self, "filed", self->open.file);
}

/* The other pages of a lesson still open, so it is not the file that is at fault. */
static void complain_of_page(Filing *self, const GError *error)
{
    const Bookmark *wanted = &self->wanted;
    if (document_page_count(wanted->document) == 1) {
        filing_complain(self, wanted->file, error);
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
    filing_announce(self);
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
    filing_announce(self);
}

void filing_seek(Filing *self, int index, int direction)
{
    Bookmark wanted = self->open;
    wanted.index = index;
    seek(self, wanted, direction, false);
}

/* A page that is slow to come must not sweep away what was drawn in the meantime. */
static void on_session_changed(Filing *self)
{
    if (filing_is_busy(self) && table_start(session_table(self->session)) != self->replacing) {
        filing_stop_seeking(self);
        context_toast(session_context(self->session),
                      _("Opening was stopped, as the table has changed."));
    }
    filing_watch_draft(self);
    filing_announce(self);
}

Filing *filing_new(Session *session)
{
    static const Listener listener = {on_page, on_end};
    Filing *self = g_object_new(FILING_TYPE, NULL);
    self->session = session_ref(session);
    self->channel =
        channel_open(context_engine(session_context(session)), URGENCY_BOARD, &listener, self);
    self->loans = channel_open(context_engine(session_context(session)), URGENCY_BOARD,
                               &filing_loan_listener, self);
    FOLLOW_SIGNAL(session_changed(session), on_session_changed, self);
    filing_detach(self);
    return self;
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

bool filing_has_strayed(Filing *self)
{
    return view_has_table(self->page->sight.view) &&
           (page_has_changed(self) ||
            history_cursor(session_history(self->session)) != history_cursor(self->page->history));
}

bool filing_is_unsaved(Filing *self)
{
    if (self->open.differs_from_file || filing_is_lesson(self))
        return self->open.differs_from_file;
    if (!self->open.file)
        return game_has_changed(self) && !session_is_untouched(self->session);
    return page_has_changed(self);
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
        filing_complain(self, file, error);
}

void filing_resume(Filing *self, const Document *document, int page, GFile *file,
                   const char *on_disk, bool unsaved)
{
    g_autofree char *fingerprint = file && !unsaved ? fingerprint_of(document) : g_strdup(on_disk);
    page = CLAMP(page, 0, document_page_count(document) - 1);
    seek(self, (Bookmark){(Document *)document, page, file, fingerprint, unsaved}, 1, true);
}

bool filing_is_quick_to_write(Filing *self)
{
    return sum_text_is_quick(table_start(session_table(self->session)));
}

Document *filing_snapshot(Filing *self, GError **error)
{
    /* A page that is as it was keeps its author's own way of writing it. */
    if (filing_is_lesson(self) || (self->open.file && !filing_has_strayed(self)))
        return document_ref(self->open.document);
    Page page = *self->page;
    page.history = (History *)session_history(self->session);
    page.reveal = session_reveal(self->session);
    return page_write(self->open.document, self->open.index, &page, error);
}

/* A clicker may be quicker than the pages, and each press must count. */
void filing_turn_page(Filing *self, int direction)
{
    bool is_turning = filing_is_busy(self) && !self->is_another_document;
    int index = (is_turning ? self->wanted.index : self->open.index) + direction;
    if (index >= 0 && index < filing_page_count(self))
        filing_seek(self, index, direction);
}

void filing_go_to(Filing *self, int page)
{
    if (filing_is_lesson(self) && page >= 0 && page < filing_page_count(self))
        filing_seek(self, page, 0);
}

void filing_return_to_page(Filing *self)
{
    filing_stop_seeking(self);
    put_page_on_board(self);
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
static Document *document_to_save(Filing *self, GError **error)
{
    if (!filing_is_read_only(self))
        return filing_snapshot(self, error);
    return document_set_keys(self->open.document, DOCUMENT_HEAD, &(KeyChange){KEY_ID, NULL, false},
                             1, error);
}

bool filing_save(Filing *self, GFile *file, GError **error)
{
    g_autoptr(Document) document = document_to_save(self, error);
    if (!document || !document_save(document, file, error))
        return false;
    if (!filing_is_lesson(self)) {
        history_free(self->page->history);
        self->page->history = history_copy(session_history(self->session));
        self->page->reveal = session_reveal(self->session);
    }
    g_autofree char *fingerprint = fingerprint_of(document);
    bookmark_set(&self->open, (Bookmark){document, self->open.index, file, fingerprint, false});
    if (filing_is_busy(self) && !self->is_another_document)
        filing_seek(self, self->wanted.index, self->direction);
    g_signal_emit_by_name(self, "filed", self->open.file);
    g_signal_emit_by_name(self, "saved");
    filing_announce(self);
    return true;
}

static void filing_finalize(GObject *object)
{
    Filing *self = UPSTAR_FILING(object);
    filing_end_loan(self);
    filing_forget_draft(self);
    channel_close(self->loans);
    channel_close(self->channel);
    bookmark_clear(&self->open);
    bookmark_clear(&self->wanted);
    g_clear_pointer(&self->replacing, sum_unref);
    filing_forget_steps(self);
    page_free(self->page);
    session_unref(self->session);
    G_OBJECT_CLASS(filing_parent_class)->finalize(object);
}

static void filing_class_init(FilingClass *class)
{
    G_OBJECT_CLASS(class)->finalize = filing_finalize;
    ADD_SIGNAL(FILING_TYPE, "changed");
    static const char *const plain[] = {"leaving", "arrived", "shown", "swept", "saved"};
    for (size_t i = 0; i < G_N_ELEMENTS(plain); i++)
        ADD_SIGNAL(FILING_TYPE, plain[i]);
    ADD_SIGNAL(FILING_TYPE, "borrowed", G_TYPE_POINTER);
    ADD_SIGNAL(FILING_TYPE, "filed", G_TYPE_FILE);
    ADD_SIGNAL(FILING_TYPE, "failed", G_TYPE_STRING, G_TYPE_STRING);
}

static void filing_init(G_GNUC_UNUSED Filing *self)
{
}
