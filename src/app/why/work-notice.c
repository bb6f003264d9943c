#include "app/why/work-notice.h"

#include "app/context.h"
#include "base/i18n.h"

#define QUIET_MILLISECONDS 300

struct _WorkNotice {
    AdwBin parent;
    unsigned quiet_source;
    GtkLabel *words;
    GtkWidget *stop, *again;
};

G_DEFINE_FINAL_TYPE(WorkNotice, work_notice, ADW_TYPE_BIN)

static void say(WorkNotice *self, const char *words, const GtkWidget *button)
{
    g_clear_handle_id(&self->quiet_source, g_source_remove);
    gtk_label_set_text(self->words, words);
    gtk_widget_set_visible(self->stop, button == self->stop);
    gtk_widget_set_visible(self->again, button == self->again);
    gtk_widget_set_visible(GTK_WIDGET(self), *words != '\0');
}

static void on_slow(void *data)
{
    WorkNotice *self = data;
    self->quiet_source = 0;
    say(self, _("Working it out…"), self->stop);
}

void work_notice_begin(WorkNotice *self)
{
    work_notice_end(self, NULL);
    self->quiet_source = g_timeout_add_once(QUIET_MILLISECONDS, on_slow, self);
}

void work_notice_end(WorkNotice *self, const GError *error)
{
    g_autofree char *words = error ? error_describe(error) : g_strdup("");
    bool may_pass =
        error && (error->code == UPSTAR_ERROR_TIME || error->code == UPSTAR_ERROR_MEMORY);
    say(self, words, may_pass ? self->again : NULL);
}

void work_notice_stopped(WorkNotice *self)
{
    say(self, _("Stopped"), self->again);
}

static void work_notice_dispose(GObject *object)
{
    g_clear_handle_id(&UPSTAR_WORK_NOTICE(object)->quiet_source, g_source_remove);
    G_OBJECT_CLASS(work_notice_parent_class)->dispose(object);
}

static void work_notice_class_init(WorkNoticeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = work_notice_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("work-notice.ui"));
    gtk_widget_class_bind_template_child(widget_class, WorkNotice, words);
    gtk_widget_class_bind_template_child(widget_class, WorkNotice, stop);
    gtk_widget_class_bind_template_child(widget_class, WorkNotice, again);
}

static void work_notice_init(WorkNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
