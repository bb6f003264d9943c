#include "app/pages/words-form.h"

#include "app/common/classes.h"
#include "app/common/signals.h"
#include "app/common/soft-breaks.h"
#include "app/common/widgets.h"
#include "base/i18n.h"
#include "document/page-keys.h"

struct _WordsForm {
    GtkBox parent;
    GtkEditable *title;
    GtkTextView *text;
    GtkTextBuffer *buffer;
    GtkLabel *invitation;

    Filing *filing;
    WordsOwner owner;
    Document *document; /* that the fields agree with, */
    int page;           /* at this page */
    bool is_copying;    /* one way or the other */
};

G_DEFINE_FINAL_TYPE(WordsForm, words_form, GTK_TYPE_BOX)

static int present_page(WordsForm *self)
{
    return self->owner == WORDS_OF_LESSON ? DOCUMENT_HEAD : filing_page_index(self->filing);
}

static const char *text_key(WordsForm *self)
{
    return self->owner == WORDS_OF_LESSON ? KEY_SUMMARY : KEY_NOTE;
}

static void agree(WordsForm *self)
{
    g_clear_pointer(&self->document, document_unref);
    self->document = document_ref(filing_document(self->filing));
    self->page = present_page(self);
    self->is_copying = false;
}

static void fill(WordsForm *self)
{
    const Document *document = filing_document(self->filing);
    int page = present_page(self);
    if (self->is_copying || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        (document == self->document && page == self->page))
        return;
    g_autofree char *title = document_words(document, page, KEY_TITLE);
    g_autofree char *text = document_words(document, page, text_key(self));
    g_autofree char *typed = text_view_unbroken_text(self->text);
    self->is_copying = true;
    if (page != self->page || !g_str_equal(title, gtk_editable_get_text(self->title)))
        gtk_editable_set_text(self->title, title);
    /* Or Ctrl+Z would bring another page's words here. */
    if (page != self->page || !g_str_equal(text, typed)) {
        gtk_text_buffer_begin_irreversible_action(self->buffer);
        gtk_text_buffer_set_text(self->buffer, text, -1);
        gtk_text_buffer_end_irreversible_action(self->buffer);
    }
    agree(self);
}

static void write_words(WordsForm *self, const char *key, const char *words)
{
    if (self->is_copying || !self->filing)
        return;
    self->is_copying = true;
    filing_set_keys(self->filing, present_page(self), &(KeyChange){key, words, true}, 1);
    agree(self);
}

static void on_title_changed(WordsForm *self)
{
    write_words(self, KEY_TITLE, gtk_editable_get_text(self->title));
}

static void on_text_changed(WordsForm *self)
{
    g_autofree char *text = text_view_unbroken_text(self->text);
    gtk_widget_set_visible(GTK_WIDGET(self->invitation), !*text);
    write_words(self, text_key(self), text);
}

static void on_title_entered(WordsForm *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->text));
}

static gboolean words_form_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(UPSTAR_WORDS_FORM(widget)->title));
}

GtkWidget *words_form_new(Filing *filing, WordsOwner owner)
{
    static const struct {
        const char *title, *text, *invitation;
    } names[] = {
        [WORDS_OF_PAGE] = {N_("Title of the page"), N_("Note"), N_("A note to go with it")},
        [WORDS_OF_LESSON] = {N_("Title of the lesson"), N_("Summary"), N_("What it is about")},
    };
    WordsForm *self = g_object_new(WORDS_FORM_TYPE, NULL);
    self->filing = g_object_ref(filing);
    self->owner = owner;
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->title), _(names[owner].title));
    widget_set_accessible_name(GTK_WIDGET(self->title), _(names[owner].title));
    widget_set_accessible_name(GTK_WIDGET(self->text), _(names[owner].text));
    gtk_label_set_text(self->invitation, _(names[owner].invitation));
    FOLLOW(filing, fill, self);
    g_signal_connect_after(self, "map", G_CALLBACK(fill), NULL);
    return GTK_WIDGET(self);
}

static void words_form_class_init(WordsFormClass *class)
{
    GTK_WIDGET_CLASS(class)->grab_focus = words_form_grab_focus;
    SET_TEMPLATE(class, "pages/words-form.ui");
    BIND_CHILDREN(class, WordsForm, title, text, buffer, invitation);
    BIND_CALLBACKS(class, on_title_changed, on_title_entered, on_text_changed);
    CLEAR_BEFORE_DISPOSE(class, WordsForm, filing, g_object_unref);
    CLEAR_BEFORE_DISPOSE(class, WordsForm, document, document_unref);
}

static void words_form_init(WordsForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    text_view_use_soft_breaks(self->text);
}
