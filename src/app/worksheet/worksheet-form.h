/* The choices that make a worksheet. It emits "changed" () whenever one does. */
#pragma once

#include "rules/sum.h"
#include "worksheet/order.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(WorksheetForm, worksheet_form, UPSTAR, WORKSHEET_FORM, AdwBin)

/* Ticks the games of a table, which may be NULL; or Hackenbush, if it has none that is on offer. */
void worksheet_form_suggest(WorksheetForm *self, const Sum *table);

/* It may have no games or no kinds: order_check() says so. */
SheetOrder worksheet_form_order(WorksheetForm *self);
