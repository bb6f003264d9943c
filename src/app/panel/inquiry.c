#include "app/panel/inquiry.h"

#include "app/widgets.h"
#include "base/i18n.h"

#define HOLD_MICROSECONDS 30000
#define QUIET_MILLISECONDS \
    300 /* before it shows itself, even for an error in what is being typed */

struct _Inquiry {
    GtkBox parent;
    Context *context;
    Channel *channel;
    FindingsHandler found;
    void *data;
    Question *question;
    char *failure;
    bool is_answered;
    unsigned hold_source, quiet_source;
    gint64 hold_end;

    GtkWidget *spinner, *stop, *again;
    GtkLabel *heading, *detail;
};

G_DEFINE_FINAL_TYPE(Inquiry, inquiry, GTK_TYPE_BOX)

typedef enum { OFFER_NOTHING, OFFER_STOP, OFFER_AGAIN } Offer;

static void say(Inquiry *self, const char *heading, const char *detail, Offer offer)
{
    label_show_text(self->heading, heading);
    label_show_text(self->detail, detail);
    gtk_spinner_set_spinning(GTK_SPINNER(self->spinner), offer == OFFER_STOP);
    gtk_widget_set_visible(self->spinner, offer == OFFER_STOP);
    gtk_widget_set_visible(self->stop, offer == OFFER_STOP);
    gtk_widget_set_visible(self->again, offer == OFFER_AGAIN);
}

static void withdraw(Inquiry *self)
{
    g_clear_handle_id(&self->quiet_source, g_source_remove);
    gtk_widget_hide(GTK_WIDGET(self));
}

static void speak_up(void *data)
{
    Inquiry *self = data;
    self->quiet_source = 0;
    gtk_widget_show(GTK_WIDGET(self));
}

/* While this source lasts it starves GDK's redraw, but not input or the engine's reports. */
static gboolean hold_frame(void *data)
{
    Inquiry *self = data;
    if (channel_is_busy(self->channel) && g_get_monotonic_time() < self->hold_end) {
        g_usleep(250);
        return G_SOURCE_CONTINUE;
    }
    self->hold_source = 0;
    return G_SOURCE_REMOVE;
}

static void submit(Inquiry *self)
{
    say(self, NULL, _("Working it out…"), OFFER_STOP);
    analysis_request(self->channel, self->question, context_time_limit(self->context));
}

void inquiry_ask(Inquiry *self, const Question *question)
{
    if (self->is_answered && !self->hold_source) {
        self->hold_end = g_get_monotonic_time() + HOLD_MICROSECONDS;
        self->hold_source = g_idle_add_full(GDK_PRIORITY_REDRAW - 1, hold_frame, self, NULL);
    }
    /* A spinner that is already showing stays, rather than blink at each stroke. */
    if (!channel_is_busy(self->channel)) {
        withdraw(self);
        self->quiet_source = g_timeout_add_once(QUIET_MILLISECONDS, speak_up, self);
    }
    self->is_answered = false;
    g_clear_pointer(&self->question, question_free);
    self->question = question_copy(question);
    submit(self);
}

void inquiry_drop(Inquiry *self)
{
    channel_cancel(self->channel);
    withdraw(self);
}

static void on_report(void *report, void *data)
{
    Inquiry *self = data;
    g_autoptr(Findings) findings = report;
    self->found(findings, self->data);
}

static void on_end(const GError *error, void *data)
{
    Inquiry *self = data;
    self->is_answered = !error;
    if (!error) {
        withdraw(self);
    } else if (error->code == UPSTAR_ERROR_INPUT) {
        g_autofree char *message = error_describe(error);
        say(self, NULL, message, OFFER_NOTHING);
    } else {
        say(self, self->failure ? self->failure : _("Too large to work out"), error->message,
            error->code == UPSTAR_ERROR_SIZE ? OFFER_NOTHING : OFFER_AGAIN);
    }
}

void inquiry_connect(Inquiry *self, Context *context, FindingsHandler found, void *data)
{
    static const Listener listener = {.report = on_report, .end = on_end};
    self->context = g_object_ref(context);
    self->channel = channel_open(context_engine(context), URGENCY_BOARD, &listener, self);
    self->found = found;
    self->data = data;
}

static void stop(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *data)
{
    Inquiry *self = data;
    channel_cancel(self->channel);
    say(self, _("Stopped"), NULL, OFFER_AGAIN);
    g_signal_emit_by_name(self->context, "stopped");
}

static void again(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                  void *self)
{
    submit(self);
}

static void inquiry_set_property(GObject *object, G_GNUC_UNUSED unsigned id, const GValue *value,
                                 G_GNUC_UNUSED GParamSpec *spec)
{
    Inquiry *self = UPSTAR_INQUIRY(object);
    g_free(self->failure);
    self->failure = g_value_dup_string(value);
}

static void inquiry_dispose(GObject *object)
{
    Inquiry *self = UPSTAR_INQUIRY(object);
    g_clear_handle_id(&self->hold_source, g_source_remove);
    g_clear_handle_id(&self->quiet_source, g_source_remove);
    g_clear_pointer(&self->channel, channel_close);
    g_clear_pointer(&self->question, question_free);
    g_clear_pointer(&self->failure, g_free);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(inquiry_parent_class)->dispose(object);
}

static void inquiry_class_init(InquiryClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->dispose = inquiry_dispose;
    object_class->set_property = inquiry_set_property;
    g_object_class_install_property(
        object_class, 1, g_param_spec_string("failure", NULL, NULL, NULL, G_PARAM_WRITABLE));

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("inquiry.ui"));
    gtk_widget_class_bind_template_child(widget_class, Inquiry, spinner);
    gtk_widget_class_bind_template_child(widget_class, Inquiry, heading);
    gtk_widget_class_bind_template_child(widget_class, Inquiry, detail);
    gtk_widget_class_bind_template_child(widget_class, Inquiry, stop);
    gtk_widget_class_bind_template_child(widget_class, Inquiry, again);
}

static void inquiry_init(Inquiry *self)
{
    static const GActionEntry actions[] = {
        {.name = "stop", .activate = stop},
        {.name = "again", .activate = again},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_add_actions(GTK_WIDGET(self), "inquiry", actions, G_N_ELEMENTS(actions));
}
