/* The choice of how GTK paints. */
#pragma once

/* With no graphics card, GL runs in software, which triples the memory and slows the start, so this
 * asks for Cairo. It leaves alone a renderer that the user has named. Call it before GTK starts,
 * while there is one thread. */
void renderer_choose(void);
