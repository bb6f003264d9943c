/* Making and saving a worksheet on the worker. */
#pragma once

#include "engine/engine.h"
#include "worksheet/booklet.h"

/* One report, a Booklet, or an error. */
void booklet_request(Channel *channel, const SheetOrder *order, double seconds);

/* No report: the job ends, with an error if the file was not written. */
void booklet_saving_request(Channel *channel, const Booklet *booklet, const char *path);
