/* Charts of counts, each laid out to fill a space. Their text is plain, and is cut short to fit. */
#pragma once

#include "draw/figure/figure.h"

/* The least height of a bar's line. */
#define PLOT_BAR_HEIGHT 19.0

typedef struct {
    const char *label;
    uint64_t count;
    const char *remark; /* set flush right; may be NULL */
    bool is_dim;
} PlotBar;

/* Bars run across, one under another, from the top. */
Figure *plot_bars(const PlotBar *bars, size_t count, double width, double height);

typedef struct {
    int x, y; /* not negative */
    uint64_t count;
} PlotDot;

/* The area of a dot grows with its count. The line y = x is dashed. */
Figure *plot_dots(const PlotDot *dots, size_t count, const char *x_title, const char *y_title,
                  double width, double height);
