#include "app/common/classes.h"

#include "base/i18n.h"

static gboolean append_translated(const GMatchInfo *match, GString *template,
                                  G_GNUC_UNUSED void *data)
{
    g_autofree char *whole = g_match_info_fetch(match, 0), *words = g_match_info_fetch(match, 1);
    g_autofree char *named = g_markup_printf_escaped(">%s<", _(words));
    g_string_append(template, g_str_equal(_(words), gettext(words)) ? whole : named);
    return false;
}

/* GtkBuilder does not translate through _(), so strings that name a player are done for it. */
void class_set_template(GtkWidgetClass *class, const char *resource)
{
    if (!players_are_left_and_right()) {
        gtk_widget_class_set_template_from_resource(class, resource);
        return;
    }
    g_autoptr(GBytes) source = g_resources_lookup_data(resource, 0, NULL);
    g_autoptr(GRegex) string = g_regex_new("translatable=\"yes\">([^<&]+)<", 0, 0, NULL);
    char *text = g_regex_replace_eval(string, g_bytes_get_data(source, NULL), -1, 0, 0,
                                      append_translated, NULL, NULL);
    g_autoptr(GBytes) template = g_bytes_new_take(text, strlen(text));
    gtk_widget_class_set_template(class, template);
}

typedef struct {
    size_t offset;
    GDestroyNotify free; /* NULL for the id of a source */
    bool is_late;
} OwnedField;

static GQuark fields_key(void)
{
    return g_quark_from_static_string("owned-fields");
}

static void clear_fields(GObject *object, bool is_late)
{
    const GArray *fields = g_type_get_qdata(G_OBJECT_TYPE(object), fields_key());
    for (guint i = 0; i < fields->len; i++) {
        OwnedField field = g_array_index(fields, OwnedField, i);
        void *place = G_STRUCT_MEMBER_P(object, field.offset);
        if (field.is_late != is_late)
            continue;
        if (field.free)
            g_clear_pointer((void **)place, field.free);
        else
            g_clear_handle_id((guint *)place, g_source_remove);
    }
}

static void dispose(GObject *object)
{
    clear_fields(object, false);
    G_OBJECT_CLASS(g_type_class_peek_parent(G_OBJECT_GET_CLASS(object)))->dispose(object);
    clear_fields(object, true);
}

void class_own_field(GObjectClass *class, size_t offset, GDestroyNotify free, bool is_late)
{
    GType type = G_OBJECT_CLASS_TYPE(class);
    g_assert(G_TYPE_IS_FINAL(type));
    GArray *fields = g_type_get_qdata(type, fields_key());
    if (!fields) {
        fields = g_array_new(false, false, sizeof(OwnedField));
        g_type_set_qdata(type, fields_key(), fields);
    }
    g_array_append_vals(fields, &(OwnedField){offset, free, is_late}, 1);
    class->dispose = dispose;
}
