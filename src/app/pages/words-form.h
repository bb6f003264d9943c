/* A title and a longer text, of the present page or of the whole lesson. What is typed goes into
 * the document at once. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"

#define WORDS_FORM_TYPE (words_form_get_type())
G_DECLARE_FINAL_TYPE(WordsForm, words_form, UPSTAR, WORDS_FORM, GtkBox)

typedef enum { WORDS_OF_PAGE, WORDS_OF_LESSON } WordsOwner;

/* Its focus goes to the title. */
GtkWidget *words_form_new(Filing *filing, WordsOwner owner);
