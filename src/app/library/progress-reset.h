/* The dialog that clears the record of progress: of the open lesson, of the puzzles, or all. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"
#include "app/library/built-in.h"

void progress_offer_reset(GtkWidget *parent, WindowContext *context, Filing *filing,
                          const BuiltIn *puzzles);
