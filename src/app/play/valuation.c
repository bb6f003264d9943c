#include "app/play/valuation.h"

#include "app/common/signals.h"
#include "engine/jobs/part-values.h"

struct _Valuation {
    GObject parent;
    Session *session;
    Channel *channel;
    Sum *sum;           /* NULL while values are not revealed */
    GHashTable *worths; /* by the parts of `sum` */
    guint news;
};

G_DEFINE_FINAL_TYPE(Valuation, valuation, G_TYPE_OBJECT)

static void free_worth(void *data)
{
    Worth *worth = data;
    g_free(worth->value);
    g_ptr_array_unref(worth->regions);
    g_free(worth);
}

static void on_report(void *data, void *owner)
{
    Valuation *self = owner;
    g_autoptr(PartValue) report = data;
    Worth *worth = g_hash_table_lookup(self->worths, self->sum->parts[report->part]);
    char **slot = &worth->value;
    if (report->region == WHOLE_PART) {
        worth->progress = report->value ? PROGRESS_DONE : PROGRESS_TOO_LARGE;
    } else {
        g_ptr_array_set_size(worth->regions, MAX((int)worth->regions->len, report->region + 1));
        slot = (char **)&worth->regions->pdata[report->region];
    }
    if (!*slot)
        *slot = g_steal_pointer(&report->value);
    emit_changed_soon(self, &self->news);
}

static void give_up(Valuation *self, Headway progress)
{
    for (int i = 0; i < self->sum->count; i++) {
        Worth *worth = g_hash_table_lookup(self->worths, self->sum->parts[i]);
        if (worth->progress == PROGRESS_UNDER_WAY)
            worth->progress = progress;
    }
    emit_changed_soon(self, &self->news);
}

static void on_end(G_GNUC_UNUSED const GError *error, void *self)
{
    give_up(self, PROGRESS_TOO_LARGE);
}

static void on_stopped(Valuation *self)
{
    if (!channel_is_busy(self->channel) ||
        !context_subject(session_context(self->session))->is_on_board)
        return;
    channel_cancel(self->channel);
    give_up(self, PROGRESS_STOPPED);
}

/* Parts that have not changed keep what is known of them. */
static void carry_over(Valuation *self, const Sum *sum)
{
    g_autoptr(GHashTable) old = self->worths;
    self->worths = g_hash_table_new_full(NULL, NULL, NULL, free_worth);
    for (int i = 0; sum && i < sum->count; i++) {
        Worth *worth = NULL;
        if (g_hash_table_contains(self->worths, sum->parts[i]))
            continue;
        if (!old || !g_hash_table_steal_extended(old, sum->parts[i], NULL, (void **)&worth)) {
            worth = g_new0(Worth, 1);
            worth->regions = g_ptr_array_new_with_free_func(g_free);
        }
        if (!worth->value)
            worth->progress = PROGRESS_UNDER_WAY;
        g_hash_table_insert(self->worths, sum->parts[i], worth);
    }
    g_clear_pointer(&self->sum, sum_unref);
    self->sum = sum ? sum_ref(sum) : NULL;
}

static void on_session_changed(Valuation *self)
{
    bool revealed = session_reveal(self->session) >= REVEAL_VALUES &&
                    history_convention(session_history(self->session)) == CONVENTION_NORMAL;
    const Sum *sum = revealed ? session_shown(self->session) : NULL;
    if (sum == self->sum)
        return;
    carry_over(self, sum);
    if (sum)
        part_values_request(self->channel, sum, context_time_limit(session_context(self->session)));
    else
        channel_cancel(self->channel);
    g_signal_emit_by_name(self, "changed");
}

Valuation *valuation_new(Session *session)
{
    static const Listener listener = {on_report, on_end};
    Valuation *self = g_object_new(VALUATION_TYPE, NULL);
    self->session = g_object_ref(session);
    self->channel =
        channel_open(context_engine(session_context(session)), URGENCY_ORDINARY, &listener, self);
    carry_over(self, NULL);
    FOLLOW(session, on_session_changed, self);
    g_signal_connect_object(session_context(session), "stopped", G_CALLBACK(on_stopped), self,
                            G_CONNECT_SWAPPED);
    on_session_changed(self);
    return self;
}

const Worth *valuation_of(Valuation *self, const Position *part)
{
    return g_hash_table_lookup(self->worths, part);
}

static void valuation_finalize(GObject *object)
{
    Valuation *self = UPSTAR_VALUATION(object);
    channel_close(self->channel);
    g_clear_handle_id(&self->news, g_source_remove);
    g_hash_table_unref(self->worths);
    g_clear_pointer(&self->sum, sum_unref);
    g_object_unref(self->session);
    G_OBJECT_CLASS(valuation_parent_class)->finalize(object);
}

static void valuation_class_init(ValuationClass *class)
{
    G_OBJECT_CLASS(class)->finalize = valuation_finalize;
    ADD_SIGNAL(VALUATION_TYPE, "changed");
}

static void valuation_init(G_GNUC_UNUSED Valuation *self)
{
}
