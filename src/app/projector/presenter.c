#include "app/projector/presenter.h"

#include "app/common/actions.h"
#include "app/common/signals.h"
#include "app/projector/projector.h"
#include "base/i18n.h"

#define NO_PAGE (-1)

#define PROJECTOR_LAUNCHER_TYPE (projector_launcher_get_type())
G_DECLARE_FINAL_TYPE(ProjectorLauncher, projector_launcher, UPSTAR, PROJECTOR_LAUNCHER, GObject)

struct _ProjectorLauncher {
    GObject parent;
    GtkWindow *window;
    WindowContext *context;
    Filing *filing;
    WindowViews views;
    Projector *projector; /* NULL unless it is open */
    int window_page, stopped_page;
};

G_DEFINE_FINAL_TYPE(ProjectorLauncher, projector_launcher, G_TYPE_OBJECT)

static gboolean on_closing(ProjectorLauncher *self)
{
    self->stopped_page = projector_page(self->projector);
    self->projector = NULL;
    gtk_window_present(self->window);
    if (self->stopped_page == self->window_page)
        return GDK_EVENT_PROPAGATE;
    g_autofree char *title =
        g_strdup_printf(_("The presentation stopped at page %d."), self->stopped_page + 1);
    window_context_toast_with_button(self->context, title, _("Resume"), "win.resume-presenting");
    return GDK_EVENT_PROPAGATE;
}

/* A lesson is presented as it is written. Otherwise it is whichever view is on screen, or the
 * table if that view has nothing to show. */
static Document *document_to_present(ProjectorLauncher *self, GError **error)
{
    g_autoptr(Document) document = filing_snapshot(self->filing, error);
    g_autoptr(Page) page = document && !filing_is_lesson(self->filing)
                               ? window_views_capture_page(&self->views, NULL)
                               : NULL;
    if (!page)
        return g_steal_pointer(&document);
    Page titled = *page;
    titled.title = filing_page(self->filing)->title;
    titled.note = filing_page(self->filing)->note;
    return page_write(document, 0, &titled, error);
}

static void present_from(ProjectorLauncher *self, int page)
{
    if (self->projector) {
        gtk_window_present(GTK_WINDOW(self->projector));
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) document = document_to_present(self, &error);
    if (!document) {
        window_context_toast(self->context, _("This cannot be presented. %s"), error->message);
        return;
    }
    self->window_page = filing_page_index(self->filing);
    self->projector = projector_open(self->window, self->context, document, page);
    CONNECT(self->projector, "close-request", on_closing, self);
}

static void present(ProjectorLauncher *self)
{
    present_from(self, filing_page_index(self->filing));
}

static void resume(ProjectorLauncher *self)
{
    present_from(self, self->stopped_page != NO_PAGE ? self->stopped_page
                                                     : filing_page_index(self->filing));
}

static void forget_stop(ProjectorLauncher *self)
{
    self->stopped_page = NO_PAGE;
}

static void on_filing_changed(ProjectorLauncher *self)
{
    if (filing_page_index(self->filing) != self->window_page)
        forget_stop(self);
}

static void on_window_gone(ProjectorLauncher *self)
{
    if (self->projector)
        gtk_window_destroy(GTK_WINDOW(self->projector));
    g_object_set_data(G_OBJECT(self->window), "presenter", NULL);
}

void projector_launcher_attach(GtkApplicationWindow *window, Filing *filing,
                               const WindowViews *views)
{
    static const Command commands[] = {
        {"present", G_CALLBACK(present), NULL},
        {"resume-presenting", G_CALLBACK(resume), NULL},
    };
    ProjectorLauncher *self = g_object_new(PROJECTOR_LAUNCHER_TYPE, NULL);
    self->window = GTK_WINDOW(window);
    self->context = session_context(views->session);
    self->views = *views;
    self->filing = filing;
    g_object_set_data_full(G_OBJECT(window), "presenter", self, g_object_unref);
    add_commands(G_ACTION_MAP(window), commands, G_N_ELEMENTS(commands), self);
    FOLLOW(filing, on_filing_changed, self);
    CONNECT(filing, "filed", forget_stop, self);
    CONNECT(window, "unrealize", on_window_gone, self);
}

static void projector_launcher_class_init(G_GNUC_UNUSED ProjectorLauncherClass *class)
{
}

static void projector_launcher_init(ProjectorLauncher *self)
{
    forget_stop(self);
}
