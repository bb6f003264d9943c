#include "app/pages/editor-slot.h"

#include "app/common/actions.h"
#include "app/common/classes.h"
#include "app/common/signals.h"
#include "app/pages/lesson-editor.h"

struct _EditorSlot {
    AdwBin parent;
    Filing *filing;
    WindowContext *context;
};

G_DEFINE_FINAL_TYPE(EditorSlot, editor_slot, ADW_TYPE_BIN)

static void edit_page(EditorSlot *self)
{
    gtk_widget_show(GTK_WIDGET(self));
    lesson_editor_focus_title(UPSTAR_LESSON_EDITOR(adw_bin_get_child(ADW_BIN(self))));
}

static void editor_slot_show(GtkWidget *widget)
{
    EditorSlot *self = UPSTAR_EDITOR_SLOT(widget);
    AdwBin *bin = ADW_BIN(widget);
    if (!adw_bin_get_child(bin))
        adw_bin_set_child(bin, GTK_WIDGET(lesson_editor_new(self->filing, self->context)));
    GTK_WIDGET_CLASS(editor_slot_parent_class)->show(widget);
    filing_set_in_editor(self->filing, true);
    gtk_widget_grab_focus(adw_bin_get_child(bin));
}

static void editor_slot_hide(GtkWidget *widget)
{
    EditorSlot *self = UPSTAR_EDITOR_SLOT(widget);
    GTK_WIDGET_CLASS(editor_slot_parent_class)->hide(widget);
    if (self->filing)
        filing_set_in_editor(self->filing, false);
}

GtkWidget *editor_slot_new(Filing *filing, PageController *controller, WindowContext *context,
                           GActionMap *actions)
{
    static const Command command = {"edit-page", G_CALLBACK(edit_page), NULL};
    EditorSlot *self = g_object_new(EDITOR_SLOT_TYPE, "visible", false, "hexpand", false, NULL);
    self->filing = g_object_ref(filing);
    self->context = g_object_ref(context);
    g_autoptr(GPropertyAction) toggle = g_property_action_new("edit-lesson", self, "visible");
    g_action_map_add_action(actions, G_ACTION(toggle));
    add_commands(actions, &command, 1, self);
    CONNECT(controller, "page-added", edit_page, self);
    return GTK_WIDGET(self);
}

static void editor_slot_class_init(EditorSlotClass *class)
{
    GTK_WIDGET_CLASS(class)->show = editor_slot_show;
    GTK_WIDGET_CLASS(class)->hide = editor_slot_hide;
    CLEAR_AFTER_DISPOSE(class, EditorSlot, filing, g_object_unref);
    CLEAR_AFTER_DISPOSE(class, EditorSlot, context, g_object_unref);
}

static void editor_slot_init(G_GNUC_UNUSED EditorSlot *self)
{
}
