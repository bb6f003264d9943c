/* The choices of the export dialog: which figure, in what format, and with what labels.
 *
 * Signal: "changed" (). */
#pragma once

#include "app/export/figure-choices.h"
#include "export/export.h"

G_DECLARE_FINAL_TYPE(ExportForm, export_form, UPSTAR, EXPORT_FORM, GtkBox)

/* Call once. The format and the colours begin as export_form_remember() last left them. */
void export_form_begin(ExportForm *self, GSettings *settings, int which);
void export_form_remember(ExportForm *self, GSettings *settings);

/* Shows only the controls that apply to these figures, and drops any choice that does not. There
 * must be some figure. It emits no signal. */
void export_form_limit(ExportForm *self, const FigureChoices *choices);

/* These read the choices, after export_form_limit() with the same figures. */
int export_form_figure(ExportForm *self);
ViewState *export_form_state(ExportForm *self, const FigureChoices *choices);
ExportOptions export_form_options(ExportForm *self);
