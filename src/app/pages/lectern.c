#include "app/pages/lectern.h"

#include "app/common/actions.h"
#include "app/common/signals.h"
#include "base/i18n.h"

struct _Lectern {
    GObject parent;
    Filing *filing;
    Stage stage;
    GActionMap *actions;
};

G_DEFINE_FINAL_TYPE(Lectern, lectern, G_TYPE_OBJECT)

static Context *context_of(Lectern *self)
{
    return session_context(self->stage.session);
}

static Page *capture(Lectern *self)
{
    g_autoptr(GError) error = NULL;
    Page *page = stage_capture(&self->stage, &error);
    if (!page)
        context_toast(context_of(self), "%s", error->message);
    return page;
}

static void add_page(Lectern *self)
{
    Page *page = capture(self);
    if (page && filing_add_page(self->filing, page))
        g_signal_emit_by_name(self, "page-added");
}

static void update_page(Lectern *self)
{
    Page *page = capture(self);
    if (!page || !filing_update_page(self->filing, page))
        return;
    g_autofree char *message = g_strdup_printf(_("Page %d now shows what is on screen."),
                                               filing_page_index(self->filing) + 1);
    context_offer(context_of(self), message, _("_Undo"), "win.undo-lesson");
}

static void return_to_page(Lectern *self)
{
    filing_return_to_page(self->filing);
}

static void previous_page(Lectern *self)
{
    filing_turn_page(self->filing, -1);
}

static void next_page(Lectern *self)
{
    filing_turn_page(self->filing, 1);
}

static void undo(Lectern *self)
{
    filing_undo(self->filing);
}

static void redo(Lectern *self)
{
    filing_redo(self->filing);
}

static void on_arrived(Lectern *self)
{
    stage_show(&self->stage, filing_page(self->filing));
}

static void on_borrowed(Lectern *self, const Page *page)
{
    stage_show(&self->stage, page);
    context_offer(context_of(self), _("This is on the board. Your lesson is still open."),
                  _("_Add as Page"), "win.add-page");
}

static void bring_back_draft(Lectern *self)
{
    filing_bring_back_draft(self->filing);
}

static void on_swept(Lectern *self)
{
    context_offer(context_of(self), _("Your changes to the board were in no page."),
                  _("_Bring Back"), "win.bring-back-draft");
}

static void on_saved(Lectern *self)
{
    if (filing_has_draft(self->filing))
        context_offer(context_of(self), _("Saved, without your changes to the board."),
                      _("_Update Page"), "win.update-page");
}

static void update(Lectern *self)
{
    Filing *filing = self->filing;
    int page = filing_page_index(filing);
    bool is_lesson = filing_is_lesson(filing);
    action_map_enable(self->actions, "previous-page", page > 0);
    action_map_enable(self->actions, "next-page", page + 1 < filing_page_count(filing));
    action_map_enable(self->actions, "return-to-page", is_lesson);
    action_map_enable(self->actions, "update-page", is_lesson && !filing_is_read_only(filing));
    action_map_enable(self->actions, "undo-lesson", filing_can_undo(filing));
    action_map_enable(self->actions, "redo-lesson", filing_can_redo(filing));
}

Lectern *lectern_new(Filing *filing, const Stage *stage, GActionMap *actions)
{
    static const Command commands[] = {
        {"add-page", G_CALLBACK(add_page), NULL},
        {"update-page", G_CALLBACK(update_page), NULL},
        {"return-to-page", G_CALLBACK(return_to_page), NULL},
        {"previous-page", G_CALLBACK(previous_page), NULL},
        {"next-page", G_CALLBACK(next_page), NULL},
        {"undo-lesson", G_CALLBACK(undo), NULL},
        {"redo-lesson", G_CALLBACK(redo), NULL},
        {"bring-back-draft", G_CALLBACK(bring_back_draft), NULL},
    };
    Lectern *self = g_object_new(LECTERN_TYPE, NULL);
    self->filing = g_object_ref(filing);
    self->stage = *stage;
    self->actions = actions;
    add_commands(actions, commands, G_N_ELEMENTS(commands), self);
    g_signal_connect_object(filing, "arrived", G_CALLBACK(on_arrived), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(filing, "borrowed", G_CALLBACK(on_borrowed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(filing, "swept", G_CALLBACK(on_swept), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(filing, "saved", G_CALLBACK(on_saved), self, G_CONNECT_SWAPPED);
    FOLLOW(filing, update, self);
    update(self);
    return self;
}

static void lectern_finalize(GObject *object)
{
    g_object_unref(UPSTAR_LECTERN(object)->filing);
    G_OBJECT_CLASS(lectern_parent_class)->finalize(object);
}

static void lectern_class_init(LecternClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lectern_finalize;
    ADD_SIGNAL(LECTERN_TYPE, "page-added");
}

static void lectern_init(G_GNUC_UNUSED Lectern *self)
{
}
