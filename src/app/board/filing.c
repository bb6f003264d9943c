#include "app/board/filing.h"

#include "app/board/follow.h"
#include "base/i18n.h"

/* A page of a document, and where that came from. */
typedef struct {
    Document *document;
    int index;
    GFile *file;
    bool differs_from_file;
} Bookmark;

struct _Filing {
    GObject parent;
    Session *session;
    Channel *channel;
    Bookmark open;
    Page *page;

    Bookmark wanted; /* its document is NULL unless a page is being evaluated */
    Sum *replacing;  /* the table that it is to replace */
    int direction;
    bool has_complained;
};

G_DEFINE_FINAL_TYPE(Filing, filing, G_TYPE_OBJECT)

static void clear_bookmark(Bookmark *bookmark)
{
    g_clear_pointer(&bookmark->document, document_unref);
    g_clear_object(&bookmark->file);
    *bookmark = (Bookmark){0};
}

/* Takes references of its own. */
static void set_bookmark(Bookmark *bookmark, Bookmark value)
{
    Bookmark old = *bookmark;
    *bookmark = value;
    bookmark->document = document_ref(value.document);
    bookmark->file = value.file ? g_object_ref(value.file) : NULL;
    clear_bookmark(&old);
}

static void announce(Filing *self)
{
    g_signal_emit_by_name(self, "changed");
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

static void remember_session(Filing *self)
{
    g_clear_pointer(&self->page->history, history_free);
    self->page->history = history_copy(session_history(self->session));
    self->page->reveal = session_reveal(self->session);
}

void filing_detach(Filing *self)
{
    channel_cancel(self->channel);
    clear_bookmark(&self->wanted);
    clear_bookmark(&self->open);
    self->open.document = document_new();
    g_clear_pointer(&self->page, page_free);
    self->page = g_new0(Page, 1);
    self->page->title = g_strdup("");
    self->page->note = g_strdup("");
    remember_session(self);
    announce(self);
}

static void on_page(void *report, void *data)
{
    Filing *self = data;
    page_free(self->page);
    self->page = report;
    set_bookmark(&self->open, self->wanted);
    clear_bookmark(&self->wanted);
    session_load(self->session, self->page->history, self->page->reveal);
    if (self->open.file)
        g_signal_emit_by_name(self, "filed", self->open.file);
}

static void on_end(const GError *error, void *data)
{
    Filing *self = data;
    Bookmark *wanted = &self->wanted;
    if (!error)
        return;
    if (!self->has_complained)
        complain(self, wanted->file, error);
    self->has_complained = true;
    wanted->index += self->direction;
    if (wanted->index >= 0 && wanted->index < document_page_count(wanted->document)) {
        page_request(self->channel, wanted->document, wanted->index);
        return;
    }
    clear_bookmark(wanted);
    announce(self);
}

static void seek(Filing *self, Bookmark wanted, int direction)
{
    set_bookmark(&self->wanted, wanted);
    g_clear_pointer(&self->replacing, sum_unref);
    self->replacing = sum_ref(table_start(session_table(self->session)));
    self->direction = direction;
    self->has_complained = false;
    page_request(self->channel, wanted.document, wanted.index);
    announce(self);
}

/* A page that is slow to come must not sweep away what was drawn in the meantime. */
static void on_session_changed(Filing *self)
{
    if (filing_is_busy(self) && table_start(session_table(self->session)) != self->replacing) {
        channel_cancel(self->channel);
        clear_bookmark(&self->wanted);
        context_toast(session_context(self->session),
                      _("Opening was stopped, as the table has changed."));
    }
    announce(self);
}

Filing *filing_new(Session *session)
{
    static const Listener listener = {on_page, on_end};
    Filing *self = g_object_new(FILING_TYPE, NULL);
    self->session = g_object_ref(session);
    self->channel =
        channel_open(context_engine(session_context(session)), URGENCY_BOARD, &listener, self);
    FOLLOW(session, on_session_changed, self);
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

static bool game_has_changed(Filing *self)
{
    return !history_is_copy(self->page->history, session_history(self->session));
}

static bool page_has_changed(Filing *self)
{
    return game_has_changed(self) || self->page->reveal != session_reveal(self->session);
}

bool filing_is_unsaved(Filing *self)
{
    if (self->open.differs_from_file)
        return true;
    if (!self->open.file)
        return game_has_changed(self) && !session_is_untouched(self->session);
    return page_has_changed(self);
}

bool filing_is_busy(Filing *self)
{
    return self->wanted.document != NULL;
}

void filing_open(Filing *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) document = document_load(file, &error);
    if (document)
        filing_resume(self, document, 0, file, false);
    else
        complain(self, file, error);
}

void filing_resume(Filing *self, const Document *document, int page, GFile *file, bool unsaved)
{
    page = CLAMP(page, 0, document_page_count(document) - 1);
    seek(self, (Bookmark){(Document *)document, page, file, unsaved}, 1);
}

Document *filing_snapshot(Filing *self, GError **error)
{
    const History *history = session_history(self->session);
    Page page = *self->page;
    /* A page that is as it was keeps its author's own way of writing it. */
    if (self->open.file && !page_has_changed(self) &&
        history_cursor(history) == history_cursor(page.history))
        return document_ref(self->open.document);
    page.history = (History *)history;
    page.reveal = session_reveal(self->session);
    return page_write(self->open.document, self->open.index, &page, error);
}

void filing_turn_page(Filing *self, int direction)
{
    int index = self->open.index + direction;
    if (index < 0 || index >= filing_page_count(self))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) document = filing_snapshot(self, &error);
    if (error)
        complain(self, self->open.file, error);
    else
        seek(self, (Bookmark){document, index, self->open.file, filing_is_unsaved(self)},
             direction);
}

bool filing_save(Filing *self, GFile *file, GError **error)
{
    g_autoptr(Document) document = filing_snapshot(self, error);
    if (!document || !document_save(document, file, error))
        return false;
    set_bookmark(&self->open, (Bookmark){document, self->open.index, file, false});
    remember_session(self);
    g_signal_emit_by_name(self, "filed", self->open.file);
    announce(self);
    return true;
}

static void filing_finalize(GObject *object)
{
    Filing *self = UPSTAR_FILING(object);
    channel_close(self->channel);
    clear_bookmark(&self->open);
    clear_bookmark(&self->wanted);
    g_clear_pointer(&self->replacing, sum_unref);
    page_free(self->page);
    g_object_unref(self->session);
    G_OBJECT_CLASS(filing_parent_class)->finalize(object);
}

static void filing_class_init(FilingClass *class)
{
    G_OBJECT_CLASS(class)->finalize = filing_finalize;
    add_changed_signal(FILING_TYPE);
    g_signal_new("filed", FILING_TYPE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_FILE);
    g_signal_new("failed", FILING_TYPE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_STRING, G_TYPE_STRING);
}

static void filing_init(G_GNUC_UNUSED Filing *self)
{
}
