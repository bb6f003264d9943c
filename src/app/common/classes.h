/* What a class declares: its template, the children and callbacks that the template
 * names, and the fields that each instance owns. */
#pragma once

#include "app/common/resource.h"

#include <gtk/gtk.h>
#include <stdbool.h>

/* G_DEFINE_FINAL_TYPE with the instance's init function too: one that only builds the template, and
 * one that does nothing. */
#define DEFINE_TEMPLATE_TYPE(Type, type, parent)                                 \
    G_DEFINE_FINAL_TYPE(Type, type, parent)                                      \
    static void type##_init(Type *self) /* NOLINT(bugprone-macro-parentheses) */ \
    {                                                                            \
        gtk_widget_init_template(GTK_WIDGET(self));                              \
    }
#define DEFINE_SIMPLE_TYPE(Type, type, parent)                                                 \
    G_DEFINE_FINAL_TYPE(Type, type, parent)                                                    \
    static void type##_init(G_GNUC_UNUSED Type *self) /* NOLINT(bugprone-macro-parentheses) */ \
    {                                                                                          \
    }

/* The name is a path under ui/. */
#define SET_TEMPLATE(class, name) class_set_template(GTK_WIDGET_CLASS(class), RESOURCE(name))
void class_set_template(GtkWidgetClass *class, const char *resource);

/* Each field of the struct is set to the template's object of the same name. */
#define BIND_CHILDREN(class, Type, ...) \
    EACH_NAME(gtk_widget_class_bind_template_child, (GTK_WIDGET_CLASS(class), Type), __VA_ARGS__)
#define BIND_PRIVATE_CHILDREN(class, Type, ...)                                              \
    EACH_NAME(gtk_widget_class_bind_template_child_private, (GTK_WIDGET_CLASS(class), Type), \
              __VA_ARGS__)

#define BIND_CALLBACKS(class, ...) \
    EACH_NAME(gtk_widget_class_bind_template_callback, (GTK_WIDGET_CLASS(class)), __VA_ARGS__)

/* These give a final class its dispose function, which frees each field that is not NULL and sets
 * it to NULL, in the order declared. The parent class removes a widget's children, and their
 * signals may fire as it does: clear first what stops work or tells a handler to do nothing, and
 * afterwards what the children still use. */
#define CLEAR_BEFORE_DISPOSE(class, Type, field, free) CLEAR_FIELD(class, Type, field, free, false)
#define CLEAR_AFTER_DISPOSE(class, Type, field, free) CLEAR_FIELD(class, Type, field, free, true)

/* The same for the id of a timeout or an idle call. */
#define CANCEL_ON_DISPOSE(class, Type, field) \
    class_own_field(G_OBJECT_CLASS(class), offsetof(Type, field), NULL, false)

/* The rest serves the macros above. The sizeof has the compiler check the field against `free`. */

#define CLEAR_FIELD(class, Type, field, free, is_late)                                     \
    ((void)sizeof(free(((Type *)NULL)->field), 0),                                         \
     class_own_field(G_OBJECT_CLASS(class), offsetof(Type, field), (GDestroyNotify)(free), \
                     is_late))
void class_own_field(GObjectClass *class, size_t offset, GDestroyNotify free, bool is_late);

/* Calls call(fixed..., name) for each name. The preprocessor has no loops: each rescan takes one
 * name, and there are enough of them for 40. */
#define EACH_NAME(call, fixed, ...) RESCAN(RESCAN(RESCAN(NEXT_NAME(call, fixed, __VA_ARGS__))))
#define NEXT_NAME(call, fixed, name, ...) \
    CALL_WITH(call, UNWRAP fixed, name)   \
    __VA_OPT__(; NEXT_NAME_LATER NO_ARGUMENTS(call, fixed, __VA_ARGS__))
#define NEXT_NAME_LATER() NEXT_NAME
#define NO_ARGUMENTS ()
#define CALL_WITH(call, ...) call(__VA_ARGS__)
#define UNWRAP(...) __VA_ARGS__
#define RESCAN(...) RESCAN_4(RESCAN_4(RESCAN_4(__VA_ARGS__)))
#define RESCAN_4(...) RESCAN_1(RESCAN_1(RESCAN_1(__VA_ARGS__)))
#define RESCAN_1(...) __VA_ARGS__
