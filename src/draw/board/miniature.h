/* A sum drawn small, for a card or a node of a tree. */
#pragma once

#include "draw/figure/figure.h"
#include "rules/sum.h"

/* Takes an array of Figure, and sets them in a row with plus signs between. */
Figure *figures_added(GPtrArray *parts);

/* The parts' thumbnails. What is too large to make out is only named, so it is always quick. */
Figure *miniature_figure(const Sum *sum);

/* NULL unless it is short, and quick to write. Free with g_free(). */
char *short_form_text(const Form *form);

/* Whether it is just a value or a form, with no board. */
bool sum_is_bare(const Sum *sum);
