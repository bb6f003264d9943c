#include "app/common/work-notice.h"

#include "app/common/classes.h"
#include "app/common/labels.h"
#include "base/error.h"
#include "base/i18n.h"

/* Before it shows itself, even for an error in what is being typed. */
#define QUIET_MILLISECONDS 300

typedef enum { REMEDY_NONE, REMEDY_STOP, REMEDY_AGAIN } Remedy;

typedef struct {
    char *failure;
    bool is_working;
    unsigned quiet_source;
    GtkWidget *spinner, *stop, *again;
    GtkLabel *heading, *detail;
} WorkNoticePrivate;

G_DEFINE_TYPE_WITH_PRIVATE(WorkNotice, work_notice, GTK_TYPE_BOX)

static void say(WorkNotice *self, const char *heading, const char *detail, Remedy remedy)
{
    WorkNoticePrivate *own = work_notice_get_instance_private(self);
    own->is_working = remedy == REMEDY_STOP;
    label_show_text(own->heading, heading);
    label_show_text(own->detail, detail);
    gtk_spinner_set_spinning(GTK_SPINNER(own->spinner), own->is_working);
    gtk_widget_set_visible(own->spinner, own->is_working);
    gtk_widget_set_visible(own->stop, own->is_working);
    gtk_widget_set_visible(own->again, remedy == REMEDY_AGAIN);
    if (!own->quiet_source)
        gtk_widget_show(GTK_WIDGET(self));
}

static void withdraw(WorkNotice *self)
{
    WorkNoticePrivate *own = work_notice_get_instance_private(self);
    own->is_working = false;
    g_clear_handle_id(&own->quiet_source, g_source_remove);
    gtk_widget_hide(GTK_WIDGET(self));
}

static void speak_up(void *self)
{
    WorkNoticePrivate *own = work_notice_get_instance_private(self);
    own->quiet_source = 0;
    gtk_widget_show(self);
}

static void say_working(WorkNotice *self)
{
    say(self, NULL, _("Working it out…"), REMEDY_STOP);
}

void work_notice_resume(WorkNotice *self)
{
    WorkNoticePrivate *own = work_notice_get_instance_private(self);
    g_clear_handle_id(&own->quiet_source, g_source_remove);
    say_working(self);
}

void work_notice_begin(WorkNotice *self)
{
    WorkNoticePrivate *own = work_notice_get_instance_private(self);
    if (own->is_working)
        return;
    withdraw(self);
    own->quiet_source = g_timeout_add_once(QUIET_MILLISECONDS, speak_up, self);
    say_working(self);
}

void work_notice_end(WorkNotice *self, const GError *error)
{
    WorkNoticePrivate *own = work_notice_get_instance_private(self);
    if (!error) {
        withdraw(self);
    } else if (error->code == UPSTAR_ERROR_INPUT) {
        g_autofree char *message = error_describe(error);
        say(self, NULL, message, REMEDY_NONE);
    } else {
        say(self, own->failure ? own->failure : _("Too large to work out"), error->message,
            error->code == UPSTAR_ERROR_SIZE ? REMEDY_NONE : REMEDY_AGAIN);
    }
}

void work_notice_stopped(WorkNotice *self)
{
    say(self, _("Stopped"), NULL, REMEDY_AGAIN);
}

static void work_notice_set_property(GObject *object, G_GNUC_UNUSED unsigned id,
                                     const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    WorkNoticePrivate *own = work_notice_get_instance_private(UPSTAR_WORK_NOTICE(object));
    g_free(own->failure);
    own->failure = g_value_dup_string(value);
}

static void work_notice_dispose(GObject *object)
{
    WorkNoticePrivate *own = work_notice_get_instance_private(UPSTAR_WORK_NOTICE(object));
    g_clear_handle_id(&own->quiet_source, g_source_remove);
    g_clear_pointer(&own->failure, g_free);
    G_OBJECT_CLASS(work_notice_parent_class)->dispose(object);
}

static void work_notice_class_init(WorkNoticeClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->dispose = work_notice_dispose;
    object_class->set_property = work_notice_set_property;
    g_object_class_install_property(
        object_class, 1, g_param_spec_string("failure", NULL, NULL, NULL, G_PARAM_WRITABLE));

    SET_TEMPLATE(class, "common/work-notice.ui");
    BIND_PRIVATE_CHILDREN(class, WorkNotice, spinner, heading, detail, stop, again);
}

static void work_notice_init(WorkNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
