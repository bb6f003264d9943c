#include "app/projector/slideshow.h"

#include "app/common/classes.h"
#include "app/common/signals.h"
#include "base/i18n.h"

/* A page that takes longer says that it is opening, and may then be stepped over. */
#define PATIENCE_MILLISECONDS 1000
#define AFRESH (-1)

struct _Slideshow {
    AdwBin parent;
    WindowContext *context;
    Channel *channel;
    Document *document;
    int index;
    Page *page;  /* NULL until it is read, and if it cannot be */
    int *places; /* by page: where its slide was left, or AFRESH */
    guint wait;  /* runs while the slide on show is still the last page's */
    int steps_owed;
    bool hides_notes;
};

G_DEFINE_FINAL_TYPE(Slideshow, slideshow, ADW_TYPE_BIN)

int slideshow_page(Slideshow *self)
{
    return self->index;
}

int slideshow_page_count(Slideshow *self)
{
    return document_page_count(self->document);
}

Slide *slideshow_slide(Slideshow *self)
{
    return UPSTAR_SLIDE(adw_bin_get_child(ADW_BIN(self)));
}

static void announce(Slideshow *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void show(Slideshow *self, Slide *slide)
{
    g_clear_handle_id(&self->wait, g_source_remove);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(slide));
    slide_show_note(slide, !self->hides_notes);
    FOLLOW(slide, announce, self);
    g_signal_emit_by_name(self, "turned");
    announce(self);
    while (self->steps_owed != 0 && !self->wait) {
        int direction = self->steps_owed > 0 ? 1 : -1;
        self->steps_owed -= direction;
        slideshow_step(self, direction);
    }
}

static void show_page(Slideshow *self)
{
    Slide *slide = slide_new(self->context, self->document, self->index, self->page);
    if (self->places[self->index] != AFRESH)
        slide_go_to(slide, self->places[self->index]);
    show(self, slide);
}

static void on_page(void *page, void *data)
{
    Slideshow *self = data;
    self->page = page;
    show_page(self);
}

static void on_end(const GError *error, void *data)
{
    Slideshow *self = data;
    if (!error || self->page)
        return;
    /* Translators: %s says what is wrong, and on which line of the file. */
    g_autofree char *notice = g_strdup_printf(_("This page cannot be shown.\n%s"), error->message);
    show(self, slide_new_notice(self->document, self->index, notice));
}

static void on_slow(void *data)
{
    Slideshow *self = data;
    self->wait = 0;
    show(self, slide_new_notice(self->document, self->index, _("Opening…")));
}

static void note_place(Slideshow *self)
{
    if (self->page)
        self->places[self->index] = slide_place(slideshow_slide(self));
}

static void open_page(Slideshow *self, int index)
{
    note_place(self);
    if (index > self->index)
        self->places[index] = AFRESH;
    self->index = index;
    g_clear_pointer(&self->page, page_free);
    g_clear_handle_id(&self->wait, g_source_remove);
    self->wait = g_timeout_add_once(PATIENCE_MILLISECONDS, on_slow, self);
    page_request(self->channel, self->document, index);
    announce(self);
}

void slideshow_turn_to(Slideshow *self, int page)
{
    page = CLAMP(page, 0, slideshow_page_count(self) - 1);
    self->steps_owed = 0;
    if (page != self->index)
        open_page(self, page);
}

void slideshow_step(Slideshow *self, int direction)
{
    Slide *slide = slideshow_slide(self);
    int next = self->index + direction;
    if (self->wait) {
        self->steps_owed += direction;
    } else if (slide_step(slide, direction)) {
        announce(self);
    } else if (next >= slideshow_page_count(self)) {
        slide_say(slide, _("That is the end. Press Escape to leave."));
    } else if (next >= 0) {
        open_page(self, next);
    } else if (slide_board(slide)) {
        /* With no page before it, a table can be covered up further than it began. */
        projected_board_reveal(slide_board(slide), direction);
    }
}

void slideshow_restore_page(Slideshow *self)
{
    note_place(self);
    if (self->page)
        show_page(self);
}

void slideshow_toggle_notes(Slideshow *self)
{
    self->hides_notes = !self->hides_notes;
    if (slideshow_slide(self))
        slide_show_note(slideshow_slide(self), !self->hides_notes);
}

void slideshow_begin(Slideshow *self, WindowContext *context, const Document *document, int page)
{
    static const Listener listener = {on_page, on_end};
    self->context = g_object_ref(context);
    self->channel = channel_open(window_context_engine(context), URGENCY_BOARD, &listener, self);
    self->document = document_ref(document);
    self->places = g_new(int, slideshow_page_count(self));
    for (int i = 0; i < slideshow_page_count(self); i++)
        self->places[i] = AFRESH;
    open_page(self, CLAMP(page, 0, slideshow_page_count(self) - 1));
}

static void slideshow_class_init(SlideshowClass *class)
{
    ADD_SIGNAL(SLIDESHOW_TYPE, "changed");
    ADD_SIGNAL(SLIDESHOW_TYPE, "turned");
    CANCEL_ON_DISPOSE(class, Slideshow, wait);
    CLEAR_BEFORE_DISPOSE(class, Slideshow, channel, channel_close);
    CLEAR_AFTER_DISPOSE(class, Slideshow, page, page_free);
    CLEAR_AFTER_DISPOSE(class, Slideshow, document, document_unref);
    CLEAR_AFTER_DISPOSE(class, Slideshow, places, g_free);
    CLEAR_AFTER_DISPOSE(class, Slideshow, context, g_object_unref);
}

static void slideshow_init(G_GNUC_UNUSED Slideshow *self)
{
}
