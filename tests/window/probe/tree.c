/* Over the bus, a walk of the accessible tree takes thousands of messages, and the tree changes
 * meanwhile. So this notes the handlers that GTK registers for AT-SPI, and calls them directly. */
#include "probe.h"

#include <dlfcn.h>

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define CACHE "org.a11y.atspi.Cache"
#define TEXT "org.a11y.atspi.Text"
#define ROOT "/org/a11y/atspi/accessible/root"
#define REAL(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

typedef struct {
    GDBusConnection *bus;
    const char *interface;
    GDBusInterfaceVTable methods;
    void *data;
} Handler;

static GHashTable *accessibles, *texts; /* handlers by path */
static GHashTable *paths;               /* by the id of a registration */

/* GTK offers its cache once the desktop has accepted it. Before that, its root cannot be read. */
static bool is_ready;

/* Its address stands for the invocation of a direct call. */
static GVariant *answer;

guint g_dbus_connection_register_object(GDBusConnection *bus, const char *path,
                                        GDBusInterfaceInfo *info,
                                        const GDBusInterfaceVTable *methods, void *data,
                                        GDestroyNotify free_data, GError **error)
{
    guint id =
        REAL(g_dbus_connection_register_object)(bus, path, info, methods, data, free_data, error);
    is_ready = is_ready || g_str_equal(info->name, CACHE);
    bool is_text = g_str_equal(info->name, TEXT);
    if (is_text || g_str_equal(info->name, ACCESSIBLE)) {
        Handler handler = {bus, info->name, *methods, data};
        g_hash_table_insert(is_text ? texts : accessibles, g_strdup(path),
                            g_memdup2(&handler, sizeof handler));
        g_hash_table_insert(paths, GUINT_TO_POINTER(id), g_strdup(path));
    }
    return id;
}

gboolean g_dbus_connection_unregister_object(GDBusConnection *bus, guint id)
{
    const char *path = g_hash_table_lookup(paths, GUINT_TO_POINTER(id));
    if (path) {
        g_hash_table_remove(accessibles, path);
        g_hash_table_remove(texts, path);
        g_hash_table_remove(paths, GUINT_TO_POINTER(id));
    }
    return REAL(g_dbus_connection_unregister_object)(bus, id);
}

void g_dbus_method_invocation_return_value(GDBusMethodInvocation *invocation, GVariant *value)
{
    if ((void *)invocation == &answer)
        answer = g_variant_ref_sink(value);
    else
        REAL(g_dbus_method_invocation_return_value)(invocation, value);
}

/* Gives the first result. */
static GVariant *call(const Handler *handler, const char *path, const char *method,
                      GVariant *floating_arguments)
{
    g_autoptr(GVariant) arguments =
        floating_arguments ? g_variant_ref_sink(floating_arguments) : NULL;
    handler->methods.method_call(handler->bus, "", path, handler->interface, method, arguments,
                                 (void *)&answer, handler->data);
    g_autoptr(GVariant) results = g_steal_pointer(&answer);
    return g_variant_get_child_value(results, 0);
}

static GVariant *get(const Handler *handler, const char *path, const char *property)
{
    return g_variant_take_ref(handler->methods.get_property(
        handler->bus, "", path, handler->interface, property, NULL, handler->data));
}

static GVariant *text_of(const char *path, GVariant *name)
{
    const Handler *handler = g_hash_table_lookup(texts, path);
    if (!handler)
        return g_variant_ref(name);
    g_autoptr(GVariant) length = get(handler, path, "CharacterCount");
    return call(handler, path, "GetText", g_variant_new("(ii)", 0, g_variant_get_int32(length)));
}

/* Current GTK can list the widget of a stack's page under the other pages too. */
static void describe_children(GString *reply, const char *parent, int depth, GHashTable *seen)
{
    g_autoptr(GVariant) children =
        call(g_hash_table_lookup(accessibles, parent), parent, "GetChildren", NULL);
    for (size_t i = 0; i < g_variant_n_children(children); i++) {
        g_autofree char *program = NULL, *path = NULL;
        g_variant_get_child(children, i, "(so)", &program, &path);
        const Handler *handler = g_hash_table_lookup(accessibles, path);
        if (!handler || !g_hash_table_add(seen, (void *)handler))
            continue;
        g_autoptr(GVariant) role = call(handler, path, "GetRole", NULL);
        g_autoptr(GVariant) states = call(handler, path, "GetState", NULL);
        g_autoptr(GVariant) first_states = g_variant_get_child_value(states, 0);
        g_autoptr(GVariant) name = get(handler, path, "Name");
        g_autoptr(GVariant) text = text_of(path, name);
        g_string_append_printf(
            reply, "%d%c%s%c%s%c%s%c%u%c%u%c%s%c%s%c", depth, 0,
            G_OBJECT_TYPE_NAME(gtk_at_context_get_accessible(handler->data)), 0, program, 0, path,
            0, g_variant_get_uint32(role), 0, g_variant_get_uint32(first_states), 0,
            g_variant_get_string(name, NULL), 0, g_variant_get_string(text, NULL), 0);
        describe_children(reply, path, depth + 1, seen);
    }
}

void tree_describe(GString *reply)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    if (is_ready)
        describe_children(reply, ROOT, 0, seen);
}

/* AT-SPI's own extents differ from one GTK to the next, and ignore magnification. */
void tree_locate(GString *reply, const char *path)
{
    const Handler *handler = g_hash_table_lookup(accessibles, path);
    if (!handler)
        return;
    GtkAccessible *accessible = gtk_at_context_get_accessible(handler->data);
    GtkWidget *widget = GTK_IS_STACK_PAGE(accessible)
                            ? gtk_stack_page_get_child(GTK_STACK_PAGE(accessible))
                            : (GtkWidget *)accessible;
    graphene_matrix_t to_window;
    if (!GTK_IS_WIDGET(widget) || !gtk_widget_get_mapped(widget))
        return;
    GtkRoot *window = gtk_widget_get_root(widget);
    if (!gtk_widget_compute_transform(widget, GTK_WIDGET(window), &to_window))
        return;
    graphene_rect_t box = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                             (float)gtk_widget_get_height(widget));
    graphene_matrix_transform_bounds(&to_window, &box, &box);
    double frame_x, frame_y;
    gtk_native_get_surface_transform(GTK_NATIVE(window), &frame_x, &frame_y);
    g_string_append_printf(reply, "%.0f %.0f %.0f %.0f", (double)box.origin.x + frame_x,
                           (double)box.origin.y + frame_y, (double)box.size.width,
                           (double)box.size.height);
}

/* Later GTKs give these no role, and read out no name of a widget that has none. With the same
 * here, the harness finds such a widget on every GTK. */
static void take_roles_from_containers(void)
{
    if (gtk_check_version(4, 12, 0) == NULL)
        return;
    GType types[] = {GTK_TYPE_BOX,      GTK_TYPE_CENTER_BOX,    GTK_TYPE_GRID,
                     GTK_TYPE_PANED,    GTK_TYPE_STACK,         GTK_TYPE_REVEALER,
                     GTK_TYPE_VIEWPORT, GTK_TYPE_WINDOW_HANDLE, GTK_TYPE_ASPECT_FRAME};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        gtk_widget_class_set_accessible_role(g_type_class_ref(types[i]),
                                             GTK_ACCESSIBLE_ROLE_GENERIC);
}

void tree_install(void)
{
    take_roles_from_containers();
    accessibles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    paths = g_hash_table_new_full(NULL, NULL, NULL, g_free);
}
