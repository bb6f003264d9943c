/* Help for every function, with a search. Choosing one gives its example to calculator.run. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(FunctionList, function_list, UPSTAR, FUNCTION_LIST, GtkBox)
