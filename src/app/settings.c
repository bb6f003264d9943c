#include "app/settings.h"

#include "app/common/resource.h"
#include "base/i18n.h"
#include "base/platform/places.h"

/* This comes first, since the system's may be of another version of Upstar. */
static GSettingsSchema *own_schema(void)
{
    g_autofree char *folder = places_schema_folder();
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folder, NULL, false, NULL);
    return source ? g_settings_schema_source_lookup(source, APP_ID, false) : NULL;
}

static GSettingsSchema *system_schema(void)
{
    GSettingsSchemaSource *source = g_settings_schema_source_get_default();
    return source ? g_settings_schema_source_lookup(source, APP_ID, true) : NULL;
}

GSettings *settings_open(GError **error)
{
    g_autoptr(GSettingsSchema) schema = own_schema();
    if (!schema)
        schema = system_schema();
    if (!schema) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                    _("The settings schema %s is not installed."), APP_ID);
        return NULL;
    }
    return g_settings_new_full(schema, NULL, NULL);
}

void settings_present(GSettings *settings, GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RESOURCE("preferences.ui"));
    g_settings_bind(settings, "time-limit", gtk_builder_get_object(builder, "time_limit"), "value",
                    G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "memory-limit", gtk_builder_get_object(builder, "memory_limit"),
                    "value", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "thinking-time", gtk_builder_get_object(builder, "thinking_time"),
                    "value", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "message-time", gtk_builder_get_object(builder, "message_time"),
                    "value", G_SETTINGS_BIND_DEFAULT);

    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "preferences"));
    gtk_window_set_transient_for(window, parent);
    gtk_window_present(window);
}
