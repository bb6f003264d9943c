/* The Numbers view: the tree of surreal numbers, their scales, and their arithmetic. */
#pragma once

#include "app/common/window-context.h"
#include "document/view-state.h"
#include "draw/numbers/line-camera.h"

G_DECLARE_FINAL_TYPE(NumbersView, numbers_view, UPSTAR, NUMBERS_VIEW, GtkBox)

GtkWidget *numbers_view_new(WindowContext *context);

void numbers_view_show_state(NumbersView *self, const ViewState *state);

/* Fills a blank state with what is on show. False if that is no number, or none yet. */
bool numbers_view_capture(NumbersView *self, ViewState *state);

/* The stretch of the line that the tree shows. */
const LineCamera *numbers_view_camera(NumbersView *self);
