/* Which part of a figure is in view, and how large: all of it if it can be read so, and otherwise
 * a part that can be panned. Diagrams that are laid out afresh as they are zoomed have cameras of
 * their own, in draw/lattice and draw/numbers. */
#pragma once

#include "draw/figure/figure.h"

typedef struct {
    /* These are the owner's to set, before camera_frame(). */
    double least_scale, most_scale; /* when the figure is fitted */
    bool stands; /* a figure that is shorter than the space is at its foot, not in its middle */
    bool snaps;  /* it pans by whole pixels */
    /* Zooming then sets a scale that outlasts changes to the figure and the space. Otherwise it
     * only magnifies the fitted figure, a few times at most. */
    bool zooms_freely;
    /* It may look anywhere, and only panning, zooming and camera_show() move it. */
    bool roams;

    Box bounds;  /* of the figure */
    Point space; /* its width and height, in pixels */
    double scale;
    double zoom;      /* times the fitted scale, */
    bool keeps_scale; /* unless this is set */
    Point scroll;     /* the pixels of the figure that are out of view to the left and above */
    /* While it roams: the offset of its fit, and the figure's own bounds. `bounds` then takes in
     * the view too. */
    Point offset;
    Box subject;
} Camera;

Fit camera_fit(const Camera *camera);
/* The part of the figure's plane that the space shows. */
Box camera_view(const Camera *camera);
/* How many pixels of the figure do not fit, across and down; and whether any do not. */
Point camera_overflow(const Camera *camera);
bool camera_overflows(const Camera *camera);

/* Call after a change to the figure or the space. Unless it roams, none of the rest lets the figure
 * leave a gap. */
void camera_frame(Camera *camera, Box bounds, double width, double height);
/* Moves the view rightward and downward. */
void camera_pan(Camera *camera, Point pixels);
/* Puts a point of the figure at a point of the space. */
void camera_pin(Camera *camera, Point in_figure, Point in_space);
/* Pans as little as brings a box of the figure into view. */
void camera_reveal(Camera *camera, Box box);
/* A point of the figure stays where it is in the space. */
void camera_zoom(Camera *camera, double factor, Point fixed);
/* Shows all of the figure, however small that makes it. */
void camera_show_all(Camera *camera);
/* For a camera that roams: fits a box; unless `whole`, at no less than the least scale, and then
 * from its foot. */
void camera_show(Camera *camera, Box box, bool whole);
