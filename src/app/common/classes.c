#include "app/common/classes.h"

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
