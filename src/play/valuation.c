#include "play/valuation.h"

#include "engine/jobs/values.h"

struct Valuation {
    Signal *changed;
    Session *session;
    Connection *to_session, *to_stop;
    Channel *channel;
    Sum *sum;           /* NULL while values are not revealed */
    GHashTable *worths; /* by the parts of `sum` */
};

static void free_worth(void *data)
{
    KnownValue *worth = data;
    g_free(worth->value);
    g_ptr_array_unref(worth->regions);
    g_free(worth);
}

static void on_report(void *data, void *owner)
{
    Valuation *self = owner;
    g_autoptr(PartValue) report = data;
    KnownValue *worth = g_hash_table_lookup(self->worths, self->sum->parts[report->part]);
    char **slot = &worth->value;
    if (report->region == WHOLE_PART) {
        worth->progress = report->value ? VALUATION_DONE : VALUATION_TOO_LARGE;
    } else {
        g_ptr_array_set_size(worth->regions, MAX((int)worth->regions->len, report->region + 1));
        slot = (char **)&worth->regions->pdata[report->region];
    }
    if (!*slot)
        *slot = g_steal_pointer(&report->value);
    signal_emit_soon(self->changed);
}

static void give_up(Valuation *self, ValuationState progress)
{
    for (int i = 0; i < self->sum->count; i++) {
        KnownValue *worth = g_hash_table_lookup(self->worths, self->sum->parts[i]);
        if (worth->progress == VALUATION_UNDER_WAY)
            worth->progress = progress;
    }
    signal_emit_soon(self->changed);
}

static void on_end(G_GNUC_UNUSED const GError *error, void *self)
{
    give_up(self, VALUATION_TOO_LARGE);
}

static void on_stopped(void *data)
{
    Valuation *self = data;
    if (!channel_is_busy(self->channel))
        return;
    channel_cancel(self->channel);
    give_up(self, VALUATION_STOPPED);
}

/* Parts that have not changed keep what is known of them. */
static void carry_over(Valuation *self, const Sum *sum)
{
    g_autoptr(GHashTable) old = self->worths;
    self->worths = g_hash_table_new_full(NULL, NULL, NULL, free_worth);
    for (int i = 0; sum && i < sum->count; i++) {
        KnownValue *worth = NULL;
        if (g_hash_table_contains(self->worths, sum->parts[i]))
            continue;
        if (!old || !g_hash_table_steal_extended(old, sum->parts[i], NULL, (void **)&worth)) {
            worth = g_new0(KnownValue, 1);
            worth->regions = g_ptr_array_new_with_free_func(g_free);
        }
        if (!worth->value)
            worth->progress = VALUATION_UNDER_WAY;
        g_hash_table_insert(self->worths, sum->parts[i], worth);
    }
    g_clear_pointer(&self->sum, sum_unref);
    self->sum = sum ? sum_ref(sum) : NULL;
}

static void on_session_changed(void *data)
{
    Valuation *self = data;
    bool revealed = session_reveal(self->session) >= REVEAL_VALUES &&
                    history_convention(session_history(self->session)) == CONVENTION_NORMAL;
    const Sum *sum = revealed ? session_shown(self->session) : NULL;
    if (sum == self->sum)
        return;
    carry_over(self, sum);
    if (sum)
        part_values_request(self->channel, sum, session_preferences(self->session).time_limit);
    else
        channel_cancel(self->channel);
    signal_emit(self->changed);
}

Valuation *valuation_new(Session *session)
{
    static const Listener listener = {on_report, on_end};
    Valuation *self = g_rc_box_new0(Valuation);
    self->changed = signal_new();
    self->session = session_ref(session);
    self->channel = channel_open(session_host(session)->engine, URGENCY_ORDINARY, &listener, self);
    carry_over(self, NULL);
    self->to_session = signal_connect(session_changed(session), on_session_changed, self);
    self->to_stop = signal_connect(session_host(session)->stopped, on_stopped, self);
    on_session_changed(self);
    return self;
}

const KnownValue *valuation_of(Valuation *self, const Position *part)
{
    return g_hash_table_lookup(self->worths, part);
}

static void finalize(void *data)
{
    Valuation *self = data;
    signal_free(self->changed);
    connection_free(self->to_session);
    connection_free(self->to_stop);
    channel_close(self->channel);
    g_hash_table_unref(self->worths);
    g_clear_pointer(&self->sum, sum_unref);
    session_unref(self->session);
}

Valuation *valuation_ref(Valuation *self)
{
    return g_rc_box_acquire(self);
}

void valuation_unref(Valuation *self)
{
    g_rc_box_release_full(self, finalize);
}

Signal *valuation_changed(Valuation *self)
{
    return self->changed;
}
