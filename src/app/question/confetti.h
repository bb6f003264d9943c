/* A second of confetti across a widget. There is none where animations are turned off. */
#pragma once

#include <adwaita.h>

typedef struct Confetti Confetti;

/* The widget owns the result, and calls confetti_paint() as it draws. */
Confetti *confetti_new(GtkWidget *widget);
void confetti_free(Confetti *confetti);

void confetti_throw(Confetti *confetti);
void confetti_stop(Confetti *confetti);
void confetti_paint(const Confetti *confetti, GtkSnapshot *snapshot);
