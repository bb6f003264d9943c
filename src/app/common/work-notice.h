/* A channel to the worker, as a widget. It is out of sight unless work is slow, when it shows a
 * spinner and Stop, or fails, when it says why and may offer Try Again.
 * The property "failure", for templates, heads the message when a limit is reached. */
#pragma once

#include "engine/engine.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(WorkNotice, work_notice, UPSTAR, WORK_NOTICE, GtkBox)

typedef struct {
    void (*report)(void *report, void *data);
    void (*submit)(void *data);                     /* the job once more, for Try Again */
    void (*stopped)(void *data);                    /* by the user; may be NULL */
    void (*ended)(const GError *error, void *data); /* may be NULL */
} WorkListener;

struct _WorkNotice {
    GtkBox parent;
    Channel *channel;
    bool is_done; /* the last job to end did so with no error */

    /* Private. */
    const WorkListener *listener;
    void *data;
    char *failure;
    bool is_working;
    unsigned quiet_source;
    GtkWidget *spinner, *stop, *again;
    GtkLabel *heading, *detail;
};

/* Call once. */
void work_notice_connect(WorkNotice *self, Engine *engine, const WorkListener *listener,
                         void *data);

/* Call with each job. A spinner that is already showing stays, rather than blink at each stroke. */
void work_notice_begin(WorkNotice *self);

/* Gives up any job. The error is NULL if that is no longer wanted. */
void work_notice_end(WorkNotice *self, const GError *error);

/* Says that in place of an error, with Try Again. */
void work_notice_give_up(WorkNotice *self, const char *heading, const char *detail);
