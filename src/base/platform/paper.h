#pragma once

#include <stdbool.h>

/* Whether the locale's paper is US Letter. False if the system does not say. */
bool paper_is_letter(void);
