/* _(), N_(), C_() and ngettext(), for every string that a user sees. */
#pragma once

#include "config.h"

#include <glib/gi18n.h>
