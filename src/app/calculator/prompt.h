/* Where lines are typed: with a preview of how they read, history, completion and a palette.
 * It emits "entered" (const char *line), and "typed" () when its text changes. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(Prompt, prompt, UPSTAR, PROMPT, GtkBox)

/* Loads the history from the settings, and saves it there as it grows. Call once, at the start. */
void prompt_keep_history(Prompt *self, GSettings *settings);

/* Takes the names of the user's variables and functions, for completion. */
void prompt_set_names(Prompt *self, char **names);

/* Adds a line to the history. */
void prompt_remember(Prompt *self, const char *line);

/* Enters a line as if it had been typed, and leaves what is being typed alone. */
void prompt_enter(Prompt *self, const char *line);

/* What is being typed. */
const char *prompt_text(Prompt *self);
void prompt_set_text(Prompt *self, const char *line);

/* Sets it, and takes the focus. */
void prompt_edit(Prompt *self, const char *line);
