#include "app/projector/slide.h"

#include "app/common/announce.h"
#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/signals.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/projector/projected-view.h"
#include "base/i18n.h"
#include "base/shorten.h"
#include "document/page-keys.h"

/* Past these lengths the style sheet sets the note in smaller type. */
#define LONG_NOTE 260
#define VERY_LONG_NOTE 520
#define LONGEST_NOTE 1200 /* the rest is left out */
#define MESSAGE_SECONDS 3

struct _Slide {
    AdwBin parent;
    AdwToastOverlay *toasts;
    GtkLabel *title, *note, *notice;
    GtkBox *sheet;

    WindowContext *context; /* the lecture's */
    ProjectedView *sight;
    ProjectedBoard *board; /* beside a sight, a detour */
    Reveal first_reveal;
};

G_DEFINE_FINAL_TYPE(Slide, slide, ADW_TYPE_BIN)

static void tell_of_change(Slide *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void show_toast(Slide *self, AdwToast *toast)
{
    adw_toast_set_timeout(toast, MESSAGE_SECONDS);
    toast_overlay_replace(self->toasts, toast);
}

void slide_say(Slide *self, const char *message)
{
    g_autoptr(AdwToast) toast = toast_new(message);
    show_toast(self, toast);
}

static Slide *slide_new_with_words(const char *title, const char *note)
{
    Slide *self = g_object_new(SLIDE_TYPE, NULL);
    long length = g_utf8_strlen(note, -1);
    label_show_text(self->title, *title ? title : NULL);
    g_autofree char *shown = text_shortened(note, LONGEST_NOTE);
    label_set_text(self->note, shown);
    widget_set_css_class(GTK_WIDGET(self->note), "long", length > LONG_NOTE);
    widget_set_css_class(GTK_WIDGET(self->note), "very-long", length > VERY_LONG_NOTE);
    widget_set_accessible_name(GTK_WIDGET(self), *title ? title : _("Slide"));
    widget_set_accessible_description(GTK_WIDGET(self), note);
    return self;
}

Slide *slide_new_notice(const Document *document, int index, const char *notice)
{
    g_autofree char *title = document_words(document, index, KEY_TITLE);
    g_autofree char *note = document_words(document, index, KEY_NOTE);
    Slide *self = slide_new_with_words(title, note);
    label_show_text(self->notice, notice);
    widget_set_accessible_description(GTK_WIDGET(self), notice);
    return self;
}

static WindowContext *own_context(Slide *self)
{
    WindowContext *own = window_context_new_for_slide(self->context);
    CONNECT(own, "toast", show_toast, self);
    return own;
}

static void show_board(Slide *self, const Document *document, int index, const Page *page)
{
    g_autoptr(WindowContext) own = own_context(self);
    self->board = projected_board_new(own, document, index, page);
    self->first_reveal = session_reveal(projected_board_session(self->board));
    gtk_box_append(self->sheet, GTK_WIDGET(self->board));
    FOLLOW_SIGNAL(coach_changed(projected_board_coach(self->board)), tell_of_change, self);
}

/* A game that another view sends to the board is played in that view's place, for a while. */
static void begin_detour(Slide *self, const Sum *sum, Player first, Reveal reveal)
{
    if (self->board)
        return;
    g_autoptr(History) game = history_new(sum, first);
    g_autoptr(Page) page = page_new(game, reveal);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_widget_hide(GTK_WIDGET(self->sight));
    show_board(self, NULL, 0, page);
    tell_of_change(self);
}

static void end_detour(Slide *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_box_remove(self->sheet, GTK_WIDGET(g_steal_pointer(&self->board)));
    gtk_widget_show(GTK_WIDGET(self->sight));
}

static void on_open_on_board(Slide *self, const Sum *sum)
{
    begin_detour(self, sum, LEFT, REVEAL_VALUES);
}

static void on_play_on_board(Slide *self, const GameToPlay *game)
{
    begin_detour(self, game->sum, game->first, REVEAL_MOVES);
}

static void show_sight(Slide *self, const Page *page)
{
    g_autoptr(WindowContext) own = own_context(self);
    CONNECT(own, "open-on-board", on_open_on_board, self);
    CONNECT(own, "play-on-board", on_play_on_board, self);
    self->sight = projected_view_new(own, page);
    gtk_box_append(self->sheet, GTK_WIDGET(self->sight));
}

static void place_note(Slide *self)
{
    g_autoptr(GtkWidget) note = g_object_ref(GTK_WIDGET(self->note));
    GtkBox *margin = self->sight ? projected_view_margin(self->sight) : NULL;
    SlideLayout *layout = self->sight ? NULL : projected_board_layout(self->board);
    if (margin || layout) {
        gtk_box_remove(self->sheet, note);
        gtk_widget_add_css_class(note, "marginal");
    }
    if (margin)
        gtk_box_prepend(margin, note);
    else if (layout)
        slide_layout_add_note(layout, note);
    else if (self->sight) /* which has words of its own */
        gtk_widget_add_css_class(note, "long");
}

Slide *slide_new(WindowContext *context, const Document *document, int index, const Page *page)
{
    g_autofree char *caption = page_caption(page);
    Slide *self = slide_new_with_words(page->title, caption);
    self->context = context;
    if (page->sight.view == VIEW_BOARD)
        show_board(self, document, index, page);
    else
        show_sight(self, page);
    place_note(self);
    return self;
}

void slide_show_note(Slide *self, bool shown)
{
    gtk_widget_set_visible(GTK_WIDGET(self->note), shown && *gtk_label_get_text(self->note));
}

bool slide_step(Slide *self, int direction)
{
    if (self->sight && self->board) {
        end_detour(self);
        return true;
    }
    if (self->sight)
        return projected_view_step(self->sight, direction);
    return self->board && (direction > 0 || slide_place(self) > (int)self->first_reveal) &&
           projected_board_reveal(self->board, direction);
}

int slide_place(Slide *self)
{
    if (self->sight)
        return projected_view_place(self->sight);
    return self->board ? (int)session_reveal(projected_board_session(self->board)) : 0;
}

void slide_go_to(Slide *self, int place)
{
    if (self->sight)
        projected_view_go_to(self->sight, place);
    else if (self->board)
        session_set_reveal(projected_board_session(self->board), place);
}

ProjectedBoard *slide_board(Slide *self)
{
    return self->board;
}

static void slide_class_init(SlideClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    ADD_SIGNAL(SLIDE_TYPE, "changed");
    gtk_widget_class_set_css_name(widget_class, "slide");
    bin_class_allow_focus(widget_class);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    SET_TEMPLATE(class, "projector/slide.ui");
    BIND_CHILDREN(class, Slide, toasts, sheet, title, note, notice);
}

static void slide_init(Slide *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
