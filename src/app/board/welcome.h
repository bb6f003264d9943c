/* The table that a new window shows. */
#pragma once

#include "rules/sum.h"

/* A small Hackenbush picture that Blue can win, and can also lose. */
Sum *welcome_table(void);
