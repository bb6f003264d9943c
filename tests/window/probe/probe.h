/* A library that the window tests preload into the program. It tells them when the program has
 * dealt with their last step, and reads all that a screen reader could in one pass. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
    int horizon;     /* timers due within so many milliseconds are waited for */
    int thread_work; /* and other threads, until they have had so many milliseconds of CPU */
} Patience;

/* Calls back once the main loop has nothing left to do. */
void rest_await(Patience patience, void (*reached)(void));

/* Other threads' CPU time is counted afresh from now. */
void rest_restart_work(void);

void rest_install(void);

/* Appends fields that each end in a NUL. For each accessible object, in the order of reading: its
 * depth, type, bus name, path, role number, first word of states, name and text. */
void tree_describe(GString *reply);

/* Appends x, y, width and height in the pixels of its window, or nothing if it is not on show. */
void tree_locate(GString *reply, const char *path);

void tree_install(void);
