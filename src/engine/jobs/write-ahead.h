/* Writing down a table's game trees, which may take seconds, so that sum_text() need only copy. */
#pragma once

#include "engine/engine.h"

/* No report. When it ends without error, sum_text_is_quick() holds. */
void write_ahead_request(Channel *channel, const Sum *sum);
