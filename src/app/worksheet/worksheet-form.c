#include "app/worksheet/worksheet-form.h"

#include "app/common/announce.h"
#include "app/common/classes.h"
#include "app/common/signals.h"
#include "base/i18n.h"

#define GAME_ROWS 8
/* Short enough to copy from the foot of a page. */
#define SEEDS_SUGGESTED 10000

struct _WorksheetForm {
    AdwBin parent;
    GtkEntry *title;
    GtkLabel *games_chosen;
    GtkWidget *games_button;
    GtkGrid *games;
    GtkWidget *kinds, *difficulty, *paper, *pages; /* a child for each member of the enum */
    GtkSpinButton *count, *versions, *seed;
};

G_DEFINE_FINAL_TYPE(WorksheetForm, worksheet_form, ADW_TYPE_BIN)

static const Ruleset *game_of(GtkWidget *check)
{
    return g_object_get_data(G_OBJECT(check), "game");
}

static bool is_on(GtkWidget *button)
{
    gboolean active;
    g_object_get(button, "active", &active, NULL);
    return active;
}

/* A bit for each child that is on. */
static unsigned choices_in(GtkWidget *box)
{
    unsigned bits = 0, bit = 1;
    for (GtkWidget *child = gtk_widget_get_first_child(box); child;
         child = gtk_widget_get_next_sibling(child), bit <<= 1)
        bits |= is_on(child) ? bit : 0;
    return bits;
}

static unsigned choice_in(GtkWidget *box)
{
    return (unsigned)MAX(g_bit_nth_lsf(choices_in(box), -1), 0);
}

static void choose_in(GtkWidget *box, unsigned bits)
{
    for (GtkWidget *child = gtk_widget_get_first_child(box); child;
         child = gtk_widget_get_next_sibling(child), bits >>= 1)
        if (bits & 1)
            g_object_set(child, "active", TRUE, NULL);
}

SheetOrder worksheet_form_order(WorksheetForm *self)
{
    SheetOrder order = {
        .kinds = choices_in(self->kinds),
        .difficulty = choice_in(self->difficulty),
        .count = gtk_spin_button_get_value_as_int(self->count),
        .versions = gtk_spin_button_get_value_as_int(self->versions),
        .seed = (uint32_t)gtk_spin_button_get_value(self->seed),
        .paper = choice_in(self->paper),
        .pages = choice_in(self->pages),
    };
    for (GtkWidget *check = gtk_widget_get_first_child(GTK_WIDGET(self->games)); check;
         check = gtk_widget_get_next_sibling(check))
        if (is_on(check))
            order_add_game(&order, game_of(check));
    /* The entry holds valid text, and no more than fits. */
    order_set_title(&order, gtk_editable_get_text(GTK_EDITABLE(self->title)), NULL);
    return order;
}

static void on_changed(WorksheetForm *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void on_games_changed(WorksheetForm *self)
{
    SheetOrder order = worksheet_form_order(self);
    g_autoptr(GString) names = g_string_new(order.game_count == 0 ? _("No games") : NULL);
    for (int i = 0; i < order.game_count; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", _(order.games[i]->title));
    gtk_label_set_text(self->games_chosen, names->str);
    widget_set_accessible_description(self->games_button, names->str);
    on_changed(self);
}

/* A spin button waits for the focus to leave, and the preview should not. */
static void on_number_typed(GtkSpinButton *spin)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(spin));
    double least, most;
    guint64 number;
    gtk_spin_button_get_range(spin, &least, &most);
    if (g_ascii_string_to_unsigned(text, 10, (guint64)least, (guint64)most, &number, NULL) &&
        (text[0] != '0' || number == 0) && number != (guint64)gtk_spin_button_get_value(spin))
        gtk_spin_button_set_value(spin, (double)number);
}

static void on_shuffle(WorksheetForm *self)
{
    guint32 seed = (guint32)gtk_spin_button_get_value(self->seed) % SEEDS_SUGGESTED;
    gtk_spin_button_set_value(self->seed,
                              (seed + g_random_int_range(1, SEEDS_SUGGESTED)) % SEEDS_SUGGESTED);
}

void worksheet_form_suggest(WorksheetForm *self, const Sum *table)
{
    SheetOrder order = order_usual();
    for (int i = 0; table && i < table->count && order.game_count < order.count; i++)
        if (order_offers(table->parts[i]->ruleset))
            order_add_game(&order, table->parts[i]->ruleset);
    if (order.game_count == 0)
        order_add_game(&order, &ruleset_hackenbush);
    for (GtkWidget *check = gtk_widget_get_first_child(GTK_WIDGET(self->games)); check;
         check = gtk_widget_get_next_sibling(check))
        for (int i = 0; i < order.game_count; i++)
            if (order.games[i] == game_of(check))
                gtk_check_button_set_active(GTK_CHECK_BUTTON(check), true);
}

static void add_checks(WorksheetForm *self)
{
    int place = 0;
    for (const Ruleset *const *game = rulesets; *game; game++) {
        if (!order_offers(*game))
            continue;
        GtkWidget *check = gtk_check_button_new_with_label(_((*game)->title));
        g_object_set_data(G_OBJECT(check), "game", (void *)*game);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_games_changed), self);
        gtk_grid_attach(self->games, check, place / GAME_ROWS, place % GAME_ROWS, 1, 1);
        place++;
    }
    for (ProblemKind kind = 0; kind < PROBLEM_KINDS; kind++) {
        GtkWidget *check = gtk_check_button_new_with_label(problem_kind_title(kind));
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_changed), self);
        gtk_box_append(GTK_BOX(self->kinds), check);
    }
}

static void worksheet_form_init(WorksheetForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_checks(self);
    SheetOrder usual = order_usual();
    gtk_entry_set_max_length(self->title, ORDER_MOST_TITLE);
    gtk_spin_button_set_range(self->count, 1, ORDER_MOST_PROBLEMS);
    gtk_spin_button_set_range(self->versions, 1, ORDER_MOST_VERSIONS);
    gtk_spin_button_set_range(self->seed, 0, UINT32_MAX);
    gtk_spin_button_set_value(self->count, usual.count);
    choose_in(self->kinds, usual.kinds);
    choose_in(self->difficulty, 1U << usual.difficulty);
    choose_in(self->paper, 1U << usual.paper);
    choose_in(self->pages, 1U << usual.pages);
    on_shuffle(self);
}

static void worksheet_form_class_init(WorksheetFormClass *class)
{
    ADD_SIGNAL(worksheet_form_get_type(), "changed");
    SET_TEMPLATE(class, "worksheet/worksheet-form.ui");
    BIND_CHILDREN(class, WorksheetForm, title, games_chosen, games_button, games, kinds, difficulty,
                  paper, pages, count, versions, seed);
    BIND_CALLBACKS(class, on_changed, on_number_typed, on_shuffle);
}
