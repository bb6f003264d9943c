/* The pieces of a Hackenbush picture. */
#pragma once

#include "draw/figure/curve.h"
#include "rules/position.h"

#define EDGE_WIDTH 8.0
#define JOINT_RADIUS 5.0
#define GROUND_DEPTH 16.0

/* Blue is plain, red is dashed and green is dotted. */
void hackenbush_art_edge(Figure *figure, const Curve *curve, Piece colour);
void hackenbush_art_joint(Figure *figure, Point at);
void hackenbush_art_ground(Figure *figure, double left, double right);

/* The warning on an edge that does not reach the ground. */
void hackenbush_art_flag(Figure *figure, Point at);

/* A cut across the middle of an edge. */
void hackenbush_art_cut(Figure *figure, const Curve *curve, Ink ink);

/* The same for Look.print, where blue is black, red is hollow and green is striped. */
void hackenbush_print_edge(Figure *figure, const Curve *curve, Piece colour);
void hackenbush_print_ground(Figure *figure, double left, double right);
void hackenbush_print_cut(Figure *figure, const Curve *curve);
