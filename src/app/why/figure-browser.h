/* Shows a figure whose targets can be clicked or reached by keyboard. The figure fits its space if
 * it can be read so; otherwise it is dragged and scrolled about. Ctrl and the wheel zoom it. */
#pragma once

#include "app/canvas/canvas.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(FigureBrowser, figure_browser, UPSTAR, FIGURE_BROWSER, Canvas)

typedef struct {
    FigureSource paint; /* may give NULL */
    void (*activate)(int64_t target, void *data);
    /* A tooltip on what activating a target does, to be freed; NULL if it has none. */
    char *(*describe)(int64_t target, void *data);
    double least_scale, most_scale; /* when it is fitted */
    bool uses_arrow_keys;           /* and not Tab, to go from target to target */
} FigureContent;

/* Call once. The content must outlive the browser. */
void figure_browser_connect(FigureBrowser *self, const FigureContent *content, void *data);

/* Paints a new figure, and fits it afresh. */
void figure_browser_reset(FigureBrowser *self);

/* Paints it again, and keeps the zoom and the target last used where they were. */
void figure_browser_repaint(FigureBrowser *self);
