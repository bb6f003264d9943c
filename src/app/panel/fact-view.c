#include "app/panel/fact-view.h"

#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/widgets.h"
#include "base/i18n.h"

/* Past these lengths the style sheet may use smaller type. */
#define WIDE_CHARACTERS 8
#define LONG_CHARACTERS 13
#define VERY_LONG_CHARACTERS 60

struct _FactView {
    GtkBox parent;
    Fact fact;
    GtkLabel *title, *text;
};

G_DEFINE_FINAL_TYPE(FactView, fact_view, GTK_TYPE_BOX)

enum { PROPERTY_TITLED = 1, PROPERTY_XALIGN };

static void set_text(FactView *self, const char *text)
{
    label_set_text(self->text, text);
    label_raise_exponents(self->text);
    widget_set_accessible_name(GTK_WIDGET(self->text), _(fact_term(self->fact)->name));
}

void fact_view_set_fact(FactView *self, Fact fact)
{
    const FactTerm *term = fact_term(fact);
    self->fact = fact;
    gtk_label_set_text(self->title, _(term->name));
    widget_set_tooltip(GTK_WIDGET(self), _(term->meaning));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->text), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   _(term->meaning), -1);
    fact_view_clear(self);
}

void fact_view_take_from(FactView *self, const Findings *findings)
{
    const char *words = findings->words[self->fact];
    const char *text = words ? words : findings->symbols[self->fact];
    if (!text)
        return;
    long length = g_utf8_strlen(text, -1);
    widget_set_css_class(GTK_WIDGET(self->text), "maths", !words);
    widget_set_css_class(GTK_WIDGET(self), "wide", length > WIDE_CHARACTERS);
    widget_set_css_class(GTK_WIDGET(self), "long", length > LONG_CHARACTERS);
    widget_set_css_class(GTK_WIDGET(self), "very-long", length > VERY_LONG_CHARACTERS);
    set_text(self, text);
}

void fact_view_clear(FactView *self)
{
    set_text(self, "");
}

static void fact_view_set_property(GObject *object, unsigned id, const GValue *value,
                                   G_GNUC_UNUSED GParamSpec *spec)
{
    FactView *self = UPSTAR_FACT_VIEW(object);
    if (id == PROPERTY_TITLED) {
        gtk_widget_set_visible(GTK_WIDGET(self->title), g_value_get_boolean(value));
    } else {
        float xalign = g_value_get_float(value);
        gtk_label_set_xalign(self->title, xalign);
        gtk_label_set_xalign(self->text, xalign);
        gtk_label_set_justify(self->text, xalign > 0 ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
    }
}

static void fact_view_class_init(FactViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->set_property = fact_view_set_property;
    g_object_class_install_property(
        object_class, PROPERTY_TITLED,
        g_param_spec_boolean("titled", NULL, NULL, true, G_PARAM_WRITABLE));
    g_object_class_install_property(
        object_class, PROPERTY_XALIGN,
        g_param_spec_float("xalign", NULL, NULL, 0, 1, 0.5f, G_PARAM_WRITABLE));

    SET_TEMPLATE(class, "panel/fact-view.ui");
    BIND_CHILDREN(class, FactView, title, text);
}

static void fact_view_init(FactView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_label_set_justify(self->text, GTK_JUSTIFY_CENTER);
    label_wrap_as_mathematics(self->text);
}
