/* One function for each kind of motif. Private to this folder. */
#pragma once

#include "export/illustration.h"

typedef struct {
    Solver *solver;
    Store *store;
    Interpreter *interpreter;
    const Motif *motif;
    Illustration *illustration;
} Commission;

/* Each returns NULL either with an error or because the budget has halted. */
Figure *illustrate_board(const Commission *commission, GError **error);
Figure *illustrate_thermograph(const Commission *commission, GError **error);
Figure *illustrate_step(const Commission *commission, GError **error);
Figure *illustrate_numbers(const Commission *commission, GError **error);
Figure *illustrate_scales(const Commission *commission, GError **error);
Figure *illustrate_arithmetic(const Commission *commission, GError **error);
Figure *illustrate_tree(const Commission *commission, GError **error);
Figure *illustrate_lattice(const Commission *commission, GError **error);
