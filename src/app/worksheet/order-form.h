/* The choices that make a worksheet. It emits "changed" () whenever one does. */
#pragma once

#include "rules/sum.h"
#include "worksheet/order.h"

#include <adwaita.h>

#define UPSTAR_TYPE_ORDER_FORM (order_form_get_type())
G_DECLARE_FINAL_TYPE(OrderForm, order_form, UPSTAR, ORDER_FORM, AdwBin)

/* Ticks the games of a table, which may be NULL; or Hackenbush, if it has none that is on offer. */
void order_form_suggest(OrderForm *self, const Sum *table);

/* It may have no games or no kinds: order_check() says so. */
SheetOrder order_form_order(OrderForm *self);
