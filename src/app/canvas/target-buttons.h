/* Invisible buttons that stand for a figure's targets, since GTK 4.8 shows screen readers nothing
 * but widgets. Of a large figure, only the targets near one point have them. */
#pragma once

#include "draw/figure/figure.h"

#include <gtk/gtk.h>

typedef struct TargetButtons TargetButtons;
typedef void (*TargetActivated)(int64_t target, void *data);

TargetButtons *target_buttons_new(GtkWidget *parent, TargetActivated activated, void *data);
void target_buttons_free(TargetButtons *buttons);

/* The figure may be NULL. If `focused` is given, the focus goes to that target's button, or to the
 * parent if it has none. */
void target_buttons_update(TargetButtons *buttons, const Figure *figure, Point near,
                           const int64_t *focused);

/* Gives each button the description, or NULL, that `describe` makes for its target. */
typedef char *(*TargetDescriber)(int64_t target, void *data);
void target_buttons_describe(TargetButtons *buttons, TargetDescriber describe, void *data);

void target_buttons_allocate(TargetButtons *buttons, Fit fit);
