#include "app/panel/analysis-notice.h"

#include "app/common/classes.h"
#include "base/i18n.h"

#define HOLD_MICROSECONDS 30000
#define HOLD_PRIORITY (GDK_PRIORITY_REDRAW - 1)
#define LEAST_SECONDS_IN_PLAY 0.5

struct _AnalysisNotice {
    WorkNotice parent;
    WindowContext *context;
    FindingsHandler found;
    void *data;
    AnalysisRequest *request;
    unsigned hold_source;
    gint64 hold_end;
    const void *game;  /* that the request is about, as in a Subject */
    gint64 asked_at;   /* when the spinner began */
    bool is_too_large; /* the last request in that game ran out of time or memory */
};

DEFINE_SIMPLE_TYPE(AnalysisNotice, analysis_notice, work_notice_get_type())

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
    if (channel_is_busy(self->parent.channel) && left > 0) {
        poll_for_events((int)left);
        return G_SOURCE_CONTINUE;
    }
    self->hold_source = 0;
    return G_SOURCE_REMOVE;
}

/* Try Again has all the time that the user allows. */
static void submit(void *data)
{
    AnalysisNotice *self = data;
    self->game = NULL;
    analysis_request(self->parent.channel, self->request, window_context_time_limit(self->context));
}

/* Quick moves must not keep the spinner going, so the positions of a game share its time. */
static double seconds_allowed(AnalysisNotice *self)
{
    double limit = window_context_time_limit(self->context);
    double spun = (double)(g_get_monotonic_time() - self->asked_at) / G_USEC_PER_SEC;
    double brief =
        MAX(PLAY_VALUING_SECONDS - (self->is_too_large ? 0 : spun), LEAST_SECONDS_IN_PLAY);
    return self->game && (limit <= 0 || brief < limit) ? brief : limit;
}

static void ask(AnalysisNotice *self, const AnalysisRequest *request, const void *game)
{
    if (self->parent.is_done && !self->hold_source) {
        self->hold_end = g_get_monotonic_time() + HOLD_MICROSECONDS;
        self->hold_source = g_idle_add_full(HOLD_PRIORITY, hold_frame, self, NULL);
    }
    bool is_same_game = game && game == self->game;
    self->is_too_large &= is_same_game && gtk_widget_get_visible(GTK_WIDGET(self));
    if (!is_same_game || !channel_is_busy(self->parent.channel))
        self->asked_at = g_get_monotonic_time();
    if (!self->is_too_large)
        work_notice_begin(&self->parent);
    self->game = game;
    self->parent.is_done = false;
    g_clear_pointer(&self->request, analysis_request_free);
    self->request = analysis_request_copy(request);
    analysis_request(self->parent.channel, self->request, seconds_allowed(self));
}

void analysis_notice_ask(AnalysisNotice *self, const AnalysisRequest *request)
{
    ask(self, request, NULL);
}

void analysis_notice_ask_of_subject(AnalysisNotice *self, const AnalysisRequest *request)
{
    ask(self, request, window_context_subject(self->context)->game);
}

static void on_ended(const GError *error, void *data)
{
    AnalysisNotice *self = data;
    self->is_too_large = self->game && error && error->code != UPSTAR_ERROR_INPUT;
    if (self->is_too_large)
        work_notice_give_up(&self->parent, _("Too large to value yet"),
                            _("Play on. The value will appear once the board is simple enough."));
}

static void on_report(void *report, void *data)
{
    AnalysisNotice *self = data;
    g_autoptr(Findings) findings = report;
    self->found(findings, self->data);
}

static void on_stopped(void *self)
{
    g_signal_emit_by_name(UPSTAR_ANALYSIS_NOTICE(self)->context, "stopped");
}

void analysis_notice_connect(AnalysisNotice *self, WindowContext *context, FindingsHandler found,
                             void *data)
{
    static const WorkListener listener = {on_report, submit, on_stopped, on_ended};
    self->context = g_object_ref(context);
    work_notice_connect(&self->parent, window_context_engine(context), &listener, self);
    self->found = found;
    self->data = data;
}

static void analysis_notice_class_init(AnalysisNoticeClass *class)
{
    CANCEL_ON_DISPOSE(class, AnalysisNotice, hold_source);
    CLEAR_BEFORE_DISPOSE(class, AnalysisNotice, request, analysis_request_free);
    CLEAR_BEFORE_DISPOSE(class, AnalysisNotice, context, g_object_unref);
}
