#include "app/projector/presenter.h"

#include "app/common/actions.h"
#include "app/common/signals.h"
#include "app/projector/projector.h"
#include "base/i18n.h"

#define NO_PAGE (-1)

#define PRESENTER_TYPE (presenter_get_type())
G_DECLARE_FINAL_TYPE(Presenter, presenter, UPSTAR, PRESENTER, GObject)

struct _Presenter {
    GObject parent;
    GtkWindow *window;
    Context *context;
    Filing *filing;
    Stage stage;
    Projector *projector; /* NULL unless it is open */
    int window_page, stopped_page;
};

G_DEFINE_FINAL_TYPE(Presenter, presenter, G_TYPE_OBJECT)

static gboolean on_closing(Presenter *self)
{
    self->stopped_page = projector_page(self->projector);
    self->projector = NULL;
    gtk_window_present(self->window);
    if (self->stopped_page == self->window_page)
        return GDK_EVENT_PROPAGATE;
    g_autofree char *title =
        g_strdup_printf(_("The presentation stopped at page %d."), self->stopped_page + 1);
    context_offer(self->context, title, _("Resume"), "win.resume-presenting");
    return GDK_EVENT_PROPAGATE;
}

/* A lesson is presented as it is written. Otherwise it is whichever view is on screen, or the
 * table if that view has nothing to show. */
static Document *document_to_present(Presenter *self, GError **error)
{
    g_autoptr(Document) document = filing_snapshot(self->filing, error);
    g_autoptr(Page) page =
        document && !filing_is_lesson(self->filing) ? stage_capture(&self->stage, NULL) : NULL;
    if (!page)
        return g_steal_pointer(&document);
    Page titled = *page;
    titled.title = filing_page(self->filing)->title;
    titled.note = filing_page(self->filing)->note;
    return page_write(document, 0, &titled, error);
}

static void present_from(Presenter *self, int page)
{
    if (self->projector) {
        gtk_window_present(GTK_WINDOW(self->projector));
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) document = document_to_present(self, &error);
    if (!document) {
        context_toast(self->context, _("This cannot be presented. %s"), error->message);
        return;
    }
    self->window_page = filing_page_index(self->filing);
    self->projector = projector_open(self->window, self->context, document, page);
    g_signal_connect_object(self->projector, "close-request", G_CALLBACK(on_closing), self,
                            G_CONNECT_SWAPPED);
}

static void present(Presenter *self)
{
    present_from(self, filing_page_index(self->filing));
}

static void resume(Presenter *self)
{
    present_from(self, self->stopped_page != NO_PAGE ? self->stopped_page
                                                     : filing_page_index(self->filing));
}

static void forget_stop(Presenter *self)
{
    self->stopped_page = NO_PAGE;
}

static void on_filing_changed(Presenter *self)
{
    if (filing_page_index(self->filing) != self->window_page)
        forget_stop(self);
}

static void on_window_gone(Presenter *self)
{
    if (self->projector)
        gtk_window_destroy(GTK_WINDOW(self->projector));
    g_object_set_data(G_OBJECT(self->window), "presenter", NULL);
}

void presenter_attach(GtkApplicationWindow *window, Filing *filing, const Stage *stage)
{
    static const Command commands[] = {
        {"present", G_CALLBACK(present), NULL},
        {"resume-presenting", G_CALLBACK(resume), NULL},
    };
    Presenter *self = g_object_new(PRESENTER_TYPE, NULL);
    self->window = GTK_WINDOW(window);
    self->context = session_context(stage->session);
    self->stage = *stage;
    self->filing = filing;
    g_object_set_data_full(G_OBJECT(window), "presenter", self, g_object_unref);
    add_commands(G_ACTION_MAP(window), commands, G_N_ELEMENTS(commands), self);
    FOLLOW(filing, on_filing_changed, self);
    g_signal_connect_object(filing, "filed", G_CALLBACK(forget_stop), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "unrealize", G_CALLBACK(on_window_gone), self,
                            G_CONNECT_SWAPPED);
}

static void presenter_class_init(G_GNUC_UNUSED PresenterClass *class)
{
}

static void presenter_init(Presenter *self)
{
    forget_stop(self);
}
