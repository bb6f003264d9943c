/* Invisible buttons that stand for a figure's targets, since GTK 4.8 shows screen readers nothing
 * but widgets. Of a large figure, only the targets near one point have them. */
#pragma once

#include "draw/figure/render.h"

#include <gtk/gtk.h>

typedef struct StandIns StandIns;
typedef void (*TargetActivated)(int64_t target, void *data);

StandIns *stand_ins_new(GtkWidget *parent, TargetActivated activated, void *data);
void stand_ins_free(StandIns *stand_ins);

/* The figure may be NULL. If `focused` is given, the focus goes to that target's button, or to the
 * parent if it has none. */
void stand_ins_update(StandIns *stand_ins, const Figure *figure, Point near,
                      const int64_t *focused);

/* Gives each button the description, or NULL, that `describe` makes for its target. */
typedef char *(*TargetDescriber)(int64_t target, void *data);
void stand_ins_describe(StandIns *stand_ins, TargetDescriber describe, void *data);

void stand_ins_allocate(StandIns *stand_ins, Fit fit);
