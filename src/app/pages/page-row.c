#include "app/pages/page-row.h"

#include "app/common/accessible-names.h"
#include "app/common/classes.h"
#include "app/common/excerpt.h"
#include "app/common/widgets.h"
#include "base/i18n.h"
#include "document/page-keys.h"
#include "document/sight.h"
#include "lesson/exercise.h"

struct _PageRow {
    GtkBox parent;
    GtkLabel *number, *title;
    GtkImage *icon;
    int index;
    char *spoken; /* all that it shows, in words */
};

G_DEFINE_FINAL_TYPE(PageRow, page_row, GTK_TYPE_BOX)

typedef struct {
    const char *icon, *name;
    const char *key; /* that says most about a page with no title */
} PageKind;

static const PageKind *kind_of(const Document *document, int index)
{
    static const PageKind views[VIEW_COUNT] = {
        [VIEW_BOARD] = {"upstar-board-symbolic", N_("Board"), KEY_PART "1"},
        [VIEW_LATTICE] = {"upstar-lattice-symbolic", N_("Lattice"), KEY_SELECT "1"},
        [VIEW_NUMBERS] = {"upstar-numbers-symbolic", N_("Numbers"), KEY_NUMBER},
        [VIEW_WHY] = {"view-list-ordered-symbolic", N_("Why"), KEY_PART "1"},
        [VIEW_TREE] = {"upstar-tree-symbolic", N_("Game tree"), KEY_PART "1"},
    };
    static const PageKind question = {"upstar-question-symbolic", N_("Question"), KEY_PART "1"};
    static const PageKind damaged = {"dialog-warning-symbolic", N_("Damaged"), KEY_PART "1"};
    return !document_check_page(document, index, NULL) ? &damaged
           : page_asks(document, index)                ? &question
                                                       : &views[page_view_of(document, index)];
}

void page_row_show(PageRow *self, const Document *document, int index)
{
    const PageKind *kind = kind_of(document, index);
    g_autofree char *title = document_words(document, index, KEY_TITLE);
    g_autofree char *formula = document_words(document, index, KEY_FORMULA);
    g_autofree char *content = *title     ? NULL
                               : *formula ? g_steal_pointer(&formula)
                                          : document_value(document, index, kind->key);
    g_autofree char *line = excerpt_of(*title ? title : content ? content : _(kind->name), 1);
    /* Translators: a page's number, its kind (such as Board or Question) and its title. */
    g_autofree char *spoken = g_strdup_printf(_("Page %d, %s: %s"), index + 1, _(kind->name), line);
    widget_set_css_class(GTK_WIDGET(self->title), "dim-label", !*title);
    if (g_strcmp0(spoken, self->spoken) == 0)
        return;
    g_autofree char *number = g_strdup_printf("%d", index + 1);
    gtk_label_set_text(self->number, number);
    gtk_label_set_text(self->title, line);
    gtk_image_set_from_icon_name(self->icon, kind->icon);
    list_row_set_name(gtk_widget_get_parent(GTK_WIDGET(self)), spoken);
    self->index = index;
    g_free(self->spoken);
    self->spoken = g_steal_pointer(&spoken);
}

int page_row_index(PageRow *self)
{
    return self->index;
}

static void page_row_class_init(PageRowClass *class)
{
    SET_TEMPLATE(class, "pages/page-row.ui");
    BIND_CHILDREN(class, PageRow, number, title, icon);
    CLEAR_AFTER_DISPOSE(class, PageRow, spoken, g_free);
}

static void page_row_init(PageRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
