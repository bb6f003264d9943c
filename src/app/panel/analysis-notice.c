#include "app/panel/analysis-notice.h"

#include "app/common/actions.h"
#include "app/common/classes.h"

#define HOLD_MICROSECONDS 30000
#define HOLD_PRIORITY (GDK_PRIORITY_REDRAW - 1)

struct _AnalysisNotice {
    WorkNotice parent;
    WindowContext *context;
    Channel *channel;
    FindingsHandler found;
    void *data;
    AnalysisRequest *question;
    bool is_answered;
    unsigned hold_source;
    gint64 hold_end;
};

G_DEFINE_FINAL_TYPE(AnalysisNotice, analysis_notice, work_notice_get_type())

/* The main loop's own poll, which it skips while an idle source is ready. A key, a call on the bus
 * or a report from the worker ends it at once. */
static void poll_for_events(int most_milliseconds)
{
    GMainContext *context = g_main_context_default();
    int ignored, count = g_main_context_query(context, HOLD_PRIORITY, &ignored, NULL, 0);
    g_autofree GPollFD *descriptors = g_new(GPollFD, count);
    int needed = g_main_context_query(context, HOLD_PRIORITY, &ignored, descriptors, count);
    if (needed <= count)
        g_poll(descriptors, needed, most_milliseconds);
}

/* While this source lasts, the main loop serves everything but GDK's redraw and what follows it. */
static gboolean hold_frame(void *data)
{
    AnalysisNotice *self = data;
    gint64 left = (self->hold_end - g_get_monotonic_time()) / G_TIME_SPAN_MILLISECOND;
    if (channel_is_busy(self->channel) && left > 0) {
        poll_for_events((int)left);
        return G_SOURCE_CONTINUE;
    }
    self->hold_source = 0;
    return G_SOURCE_REMOVE;
}

static void submit(AnalysisNotice *self)
{
    analysis_request(self->channel, self->question, window_context_time_limit(self->context));
}

void analysis_notice_ask(AnalysisNotice *self, const AnalysisRequest *question)
{
    if (self->is_answered && !self->hold_source) {
        self->hold_end = g_get_monotonic_time() + HOLD_MICROSECONDS;
        self->hold_source = g_idle_add_full(HOLD_PRIORITY, hold_frame, self, NULL);
    }
    work_notice_begin(&self->parent);
    self->is_answered = false;
    g_clear_pointer(&self->question, analysis_request_free);
    self->question = analysis_request_copy(question);
    submit(self);
}

void analysis_notice_drop(AnalysisNotice *self)
{
    channel_cancel(self->channel);
    work_notice_end(&self->parent, NULL);
}

static void on_report(void *report, void *data)
{
    AnalysisNotice *self = data;
    g_autoptr(Findings) findings = report;
    self->found(findings, self->data);
}

static void on_end(const GError *error, void *data)
{
    AnalysisNotice *self = data;
    self->is_answered = !error;
    work_notice_end(&self->parent, error);
}

void analysis_notice_connect(AnalysisNotice *self, WindowContext *context, FindingsHandler found,
                             void *data)
{
    static const Listener listener = {.report = on_report, .end = on_end};
    self->context = g_object_ref(context);
    self->channel = channel_open(window_context_engine(context), URGENCY_BOARD, &listener, self);
    self->found = found;
    self->data = data;
}

static void stop(AnalysisNotice *self)
{
    channel_cancel(self->channel);
    work_notice_stopped(&self->parent);
    g_signal_emit_by_name(self->context, "stopped");
}

static void again(AnalysisNotice *self)
{
    work_notice_resume(&self->parent);
    submit(self);
}

static void analysis_notice_class_init(AnalysisNoticeClass *class)
{
    CANCEL_ON_DISPOSE(class, AnalysisNotice, hold_source);
    CLEAR_BEFORE_DISPOSE(class, AnalysisNotice, channel, channel_close);
    CLEAR_BEFORE_DISPOSE(class, AnalysisNotice, question, analysis_request_free);
    CLEAR_BEFORE_DISPOSE(class, AnalysisNotice, context, g_object_unref);
}

static void analysis_notice_init(AnalysisNotice *self)
{
    static const Command commands[] = {
        {"stop", G_CALLBACK(stop), NULL},
        {"again", G_CALLBACK(again), NULL},
    };
    WIDGET_ADD_COMMANDS(self, "work", commands);
}
