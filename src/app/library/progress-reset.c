#include "app/library/progress-reset.h"

#include "app/common/resource.h"
#include "base/i18n.h"
#include "lesson/progress.h"

/* The dialog keeps each lesson's name under that of the response which resets it. */
static void on_response(GObject *dialog, const char *response, WindowContext *context)
{
    g_autoptr(GError) error = NULL;
    if (g_str_equal(response, "all"))
        progress_reset_all(progress_get_default(), &error);
    else
        progress_reset(progress_get_default(), g_object_get_data(dialog, response), &error);
    if (error)
        window_context_toast(context, _("The record of progress could not be saved: %s"),
                             error->message);
}

void progress_offer_reset(GtkWidget *parent, WindowContext *context, Filing *filing,
                          const BuiltIn *puzzles)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(RESOURCE("library/reset-dialog.ui"));
    GObject *dialog = gtk_builder_get_object(builder, "dialog");
    char *open = filing_is_lesson(filing)
                     ? progress_lesson_name(filing_document(filing), filing_file(filing))
                     : NULL;
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(dialog), "lesson",
                                            open && !g_str_equal(open, puzzles->lesson));
    g_object_set_data_full(dialog, "lesson", open, g_free);
    g_object_set_data_full(dialog, "puzzles", g_strdup(puzzles->lesson), g_free);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_response), context, 0);
    gtk_window_set_transient_for(GTK_WINDOW(dialog), GTK_WINDOW(gtk_widget_get_root(parent)));
    gtk_window_present(GTK_WINDOW(dialog));
}
