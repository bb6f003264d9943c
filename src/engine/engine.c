/* The interface's side of the engine: channels, and the delivery of what the worker sends. */
#include "base/deep-thread.h"
#include "engine/engine-private.h"

/* Delivery pauses after this long, so that a stream of reports leaves time for drawing. */
enum { DELIVERY_MICROSECONDS = 4000, PAUSE_MICROSECONDS = 2000 };

struct Channel {
    Engine *engine;
    Urgency urgency;
    Listener listener;
    void *data;
    bool busy;
};

void job_free(Job *job)
{
    if (job->kind->free_request != NULL)
        job->kind->free_request(job->request);
    g_free(job);
}

static void message_free(void *data)
{
    Message *message = data;
    if (message->report != NULL && message->free_report != NULL)
        message->free_report(message->report);
    g_clear_error(&message->error);
    g_free(message);
}

void engine_send(Engine *engine, Message message)
{
    if (g_queue_is_empty(&engine->messages))
        g_source_set_ready_time(engine->wake_up, 0);
    g_queue_push_tail(&engine->messages, g_memdup2(&message, sizeof message));
}

static bool deliver_one(Engine *engine)
{
    pthread_mutex_lock(&engine->lock);
    Message *message = g_queue_pop_head(&engine->messages);
    pthread_mutex_unlock(&engine->lock);
    if (message == NULL)
        return false;

    Channel *channel = message->channel;
    if (message->is_end) {
        channel->busy = false;
        if (channel->listener.end != NULL)
            channel->listener.end(message->error, channel->data);
    } else {
        channel->listener.report(g_steal_pointer(&message->report), channel->data);
    }
    message_free(message);
    return true;
}

static gboolean deliver(GSource *source, G_GNUC_UNUSED GSourceFunc callback, void *engine)
{
    gint64 pause_at = g_get_monotonic_time() + DELIVERY_MICROSECONDS;
    g_source_set_ready_time(source, -1);
    while (!g_source_is_destroyed(source) && deliver_one(engine)) {
        gint64 now = g_get_monotonic_time();
        if (now > pause_at) {
            g_source_set_ready_time(source, now + PAUSE_MICROSECONDS);
            break;
        }
    }
    return G_SOURCE_CONTINUE;
}

Engine *engine_new(size_t memory_limit)
{
    static GSourceFuncs source_functions = {.dispatch = deliver};
    Engine *engine = g_new0(Engine, 1);
    pthread_mutex_init(&engine->lock, NULL);
    pthread_cond_init(&engine->work_waiting, NULL);
    engine->waiting = g_ptr_array_new();
    engine->memory_limit = memory_limit;
    budget_init(&engine->budget, memory_limit);

    engine->wake_up = g_source_new(&source_functions, sizeof(GSource));
    g_source_set_callback(engine->wake_up, NULL, engine, NULL);
    g_source_attach(engine->wake_up, g_main_context_get_thread_default());
    if (!deep_thread_start(&engine->thread, deep_thread_stack(1), worker_run, engine) &&
        pthread_create(&engine->thread, NULL, worker_run, engine) != 0)
        g_error("The system cannot start the evaluator's thread");
    return engine;
}

void engine_free(Engine *engine)
{
    pthread_mutex_lock(&engine->lock);
    engine->closing = true;
    budget_cancel(&engine->budget);
    pthread_cond_signal(&engine->work_waiting);
    pthread_mutex_unlock(&engine->lock);
    pthread_join(engine->thread, NULL);

    g_source_destroy(engine->wake_up);
    g_source_unref(engine->wake_up);
    g_ptr_array_unref(engine->waiting);
    pthread_cond_destroy(&engine->work_waiting);
    pthread_mutex_destroy(&engine->lock);
    g_free(engine);
}

void engine_set_memory_limit(Engine *engine, size_t memory_limit)
{
    pthread_mutex_lock(&engine->lock);
    engine->memory_limit = memory_limit;
    pthread_mutex_unlock(&engine->lock);
}

Channel *channel_open(Engine *engine, Urgency urgency, const Listener *listener, void *data)
{
    Channel *channel = g_new(Channel, 1);
    *channel = (Channel){engine, urgency, *listener, data, false};
    return channel;
}

void channel_close(Channel *channel)
{
    channel_cancel(channel);
    g_free(channel);
}

static Job *take_waiting_job(Engine *engine, const Channel *channel)
{
    for (guint i = 0; i < engine->waiting->len; i++) {
        if (((Job *)g_ptr_array_index(engine->waiting, i))->channel == channel)
            return g_ptr_array_steal_index(engine->waiting, i);
    }
    return NULL;
}

static GList *take_messages(Engine *engine, const Channel *channel)
{
    GList *taken = NULL;
    for (GList *link = engine->messages.head, *next; link != NULL; link = next) {
        next = link->next;
        if (((Message *)link->data)->channel == channel) {
            g_queue_unlink(&engine->messages, link);
            taken = g_list_concat(link, taken);
        }
    }
    return taken;
}

void channel_cancel(Channel *channel)
{
    Engine *engine = channel->engine;
    channel->busy = false;
    pthread_mutex_lock(&engine->lock);
    if (engine->running != NULL && engine->running->channel == channel) {
        engine->running->channel = NULL;
        budget_cancel(&engine->budget);
    }
    Job *job = take_waiting_job(engine, channel);
    GList *stale = take_messages(engine, channel);
    pthread_mutex_unlock(&engine->lock);

    g_clear_pointer(&job, job_free);
    g_list_free_full(stale, message_free);
}

void channel_submit(Channel *channel, const JobKind *kind, void *request, double seconds)
{
    Engine *engine = channel->engine;
    channel_cancel(channel);
    channel->busy = true;
    Job *job = g_new(Job, 1);
    *job = (Job){
        .engine = engine,
        .channel = channel,
        .urgency = channel->urgency,
        .kind = kind,
        .request = request,
        .allowed = (gint64)(CLAMP(seconds, 0, G_MAXINT32) * G_USEC_PER_SEC),
    };
    pthread_mutex_lock(&engine->lock);
    g_ptr_array_add(engine->waiting, job);
    budget_cancel(&engine->budget);
    pthread_cond_signal(&engine->work_waiting);
    pthread_mutex_unlock(&engine->lock);
}

bool channel_is_busy(const Channel *channel)
{
    return channel->busy;
}
