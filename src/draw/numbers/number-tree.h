/* The tree of numbers, each above its place on the number line, with a row for day ω and after. */
#pragma once

#include "draw/figure/figure.h"
#include "draw/numbers/line-camera.h"

/* The targets of the two bounds. Every other target is a number, named by its label. */
enum { TARGET_LEFT_BOUND = -2, TARGET_RIGHT_BOUND = -1 };

typedef struct {
    const LineCamera *camera;
    const Numeral *selected;   /* may be NULL, as may the bounds */
    const char *selected_text; /* its label, as in a portrait */
    const Numeral *bounds[2];
    double grown;  /* how many rows of finite days are shown, the last perhaps in part */
    bool is_still; /* for paper: no flag waits to be dragged onto the line */
} NumberScene;

/* Lays the camera's line out for a figure of this width. */
void number_tree_place_camera(LineCamera *camera, double width);

/* The most rows of finite days that a figure of this height has. */
int number_tree_rows(double height);

Figure *number_tree_figure(const NumberScene *scene, double width, double height);

/* The number of a target in full, or NULL for a bound. Free with g_free(). */
char *number_tree_target_text(const LineCamera *camera, const Target *target);
