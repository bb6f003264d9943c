/* How much memory the system will let a Budget have. */
#pragma once

#include <stddef.h>

/* Half of the machine's memory, or of a lower cap that a control group or ulimit has set. The
 * other half is for stacks, libraries and what is not accounted. */
size_t memory_usual_limit(void);

/* The limit, lowered to half of any such cap. */
size_t memory_within_cap(size_t limit);
