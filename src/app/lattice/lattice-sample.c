#include "app/lattice/lattice-sample.h"

#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "engine/jobs/lattice.h"

#define SAMPLE_SIZE 10

struct _LatticeSample {
    AdwBin parent;
    WindowContext *context;
    Channel *channel;
    GPtrArray *sample; /* of DayLocation, a row each */

    GtkLabel *reason;
    GtkSpinButton *seed;
    GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE(LatticeSample, lattice_sample, ADW_TYPE_BIN)

static void on_report(void *report, void *data)
{
    LatticeSample *self = data;
    self->sample = report;
    for (guint i = 0; i < self->sample->len; i++) {
        const DayLocation *value = self->sample->pdata[i];
        gtk_list_box_append(self->rows, g_object_new(GTK_TYPE_LABEL, "label", value->label, "wrap",
                                                     TRUE, "xalign", 0.0, NULL));
        widget_set_accessible_name(GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, (int)i)),
                                   value->label);
    }
}

static void on_end(const GError *error, void *data)
{
    LatticeSample *self = data;
    if (error)
        window_context_toast(self->context, "%s", error->message);
}

void lattice_sample_refresh(LatticeSample *self)
{
    if (!self->channel)
        return;
    g_clear_pointer(&self->sample, g_ptr_array_unref);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, 0));)
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    g_signal_emit_by_name(self, "chosen", NULL);
    day_sample_request(self->channel, (guint32)gtk_spin_button_get_value_as_int(self->seed),
                       SAMPLE_SIZE, window_context_time_limit(self->context));
}

static void on_row_selected(LatticeSample *self, GtkListBoxRow *row)
{
    if (!row || !self->sample)
        return;
    const DayLocation *value = self->sample->pdata[gtk_list_box_row_get_index(row)];
    g_signal_emit_by_name(self, "chosen", value->sum);
}

void lattice_sample_connect(LatticeSample *self, WindowContext *context)
{
    static const Listener listener = {.report = on_report, .end = on_end};
    self->context = g_object_ref(context);
    self->channel = channel_open(window_context_engine(context), URGENCY_ORDINARY, &listener, self);
}

static void lattice_sample_class_init(LatticeSampleClass *class)
{
    ADD_SIGNAL(LATTICE_TYPE_SAMPLE, "chosen", G_TYPE_POINTER);
    SET_TEMPLATE(class, "lattice/lattice-sample.ui");
    BIND_CHILDREN(class, LatticeSample, reason, seed, rows);
    BIND_CALLBACKS(class, lattice_sample_refresh, on_row_selected);
    CLEAR_BEFORE_DISPOSE(class, LatticeSample, channel, channel_close);
    CLEAR_BEFORE_DISPOSE(class, LatticeSample, sample, g_ptr_array_unref);
    CLEAR_BEFORE_DISPOSE(class, LatticeSample, context, g_object_unref);
}

static void lattice_sample_init(LatticeSample *self)
{
    g_autoptr(GError) refusal = NULL;
    gtk_widget_init_template(GTK_WIDGET(self));
    if (!day_check_number(DAY_LAST + 1, &refusal))
        label_set_text(self->reason, refusal->message);
}
