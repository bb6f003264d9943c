#include "app/table/parts-view.h"

#include "app/common/classes.h"
#include "app/common/signals.h"
#include "app/table/part-card.h"

#define LEAST_WIDTH 240

struct _PartsView {
    GtkWidget parent;
    Coach *coach;
    Valuation *valuation;
    UpstarToolStrip *tools;    /* not owned */
    GPtrArray *cards, *pluses; /* plus i stands before card i; the first is hidden */
    bool is_projected, either_begins;
};

G_DEFINE_FINAL_TYPE(PartsView, parts_view, GTK_TYPE_WIDGET)

static Session *session_of(PartsView *self)
{
    return match_session(coach_match(self->coach));
}

static void add_card(PartsView *self)
{
    GtkWidget *plus = gtk_label_new("+");
    PartCard *card = part_card_new(self->coach, self->valuation, (int)self->cards->len);
    if (self->is_projected)
        part_card_project(card, self->either_begins);
    gtk_widget_add_css_class(plus, "table-plus");
    gtk_widget_set_visible(plus, self->cards->len > 0);
    gtk_widget_set_parent(plus, GTK_WIDGET(self));
    gtk_widget_set_parent(GTK_WIDGET(card), GTK_WIDGET(self));
    g_ptr_array_add(self->pluses, plus);
    g_ptr_array_add(self->cards, card);
}

static void update(PartsView *self)
{
    int count = session_shown(session_of(self))->count;
    while ((int)self->cards->len < count)
        add_card(self);
    g_ptr_array_set_size(self->cards, count);
    g_ptr_array_set_size(self->pluses, count);
    for (int i = 0; i < count; i++)
        part_card_update(g_ptr_array_index(self->cards, i));
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

PartsView *parts_view_new(Coach *coach)
{
    PartsView *self = g_object_new(PARTS_VIEW_TYPE, NULL);
    self->coach = coach_ref(coach);
    self->valuation = valuation_new(match_session(coach_match(coach)));
    FOLLOW_SIGNAL(coach_changed(coach), update, self);
    FOLLOW_SIGNAL(valuation_changed(self->valuation), update, self);
    update(self);
    return self;
}

/* The session may be ahead of the cards, and have fewer parts. A new tool ends a stroke, which
 * frees the part that was being drawn. */
static void pass_on_tool(PartsView *self)
{
    const Position *part = session_active_part(session_of(self));
    const Ruleset *ruleset = part ? part->ruleset : NULL;
    int count = MIN((int)self->cards->len, session_shown(session_of(self))->count);
    for (int i = 0; i < count; i++)
        part_card_set_tool(g_ptr_array_index(self->cards, i), ruleset,
                           upstar_tool_strip_get_tool(self->tools));
}

static void on_tool_edit(PartsView *self, const Position *position)
{
    session_replace(session_of(self), session_active(session_of(self)), position, true);
}

static void on_tool_refused(PartsView *self, const char *message)
{
    window_context_toast(session_context(session_of(self)), "%s", message);
}

void parts_view_connect_tools(PartsView *self, UpstarToolStrip *tools)
{
    self->tools = tools;
    CONNECT(tools, "tool-changed", pass_on_tool, self);
    CONNECT(tools, "edited", on_tool_edit, self);
    CONNECT(tools, "refused", on_tool_refused, self);
}

void parts_view_update_tools(PartsView *self)
{
    upstar_tool_strip_set_position(self->tools, session_active_part(session_of(self)));
    pass_on_tool(self);
}

void parts_view_project(PartsView *self, bool either_begins)
{
    self->is_projected = true;
    self->either_begins = either_begins;
    for (guint i = 0; i < self->cards->len; i++)
        part_card_project(g_ptr_array_index(self->cards, i), either_begins);
    update(self);
}

void parts_view_focus(PartsView *self, int part)
{
    if (part < 0 || part >= (int)self->cards->len)
        return;
    GtkWidget *board = gtk_widget_get_first_child(g_ptr_array_index(self->cards, part));
    if (!gtk_widget_get_focus_child(board) && !gtk_widget_grab_focus(board))
        gtk_widget_child_focus(board, GTK_DIR_TAB_FORWARD);
}

static int arrange(PartsView *self, int width, int height, Cell *cells)
{
    Extent sizes[TABLE_MOST_PARTS];
    int caption_height = 0;
    for (guint i = 0; i < self->cards->len; i++) {
        PartCard *card = g_ptr_array_index(self->cards, i);
        sizes[i] = part_card_board_size(card);
        caption_height = MAX(caption_height, part_card_caption_height(card));
    }
    return arrange_parts(sizes, (int)self->cards->len, caption_height, width, height, cells);
}

double parts_view_scale_in(PartsView *self, int width, int height)
{
    if (self->cards->len == 0)
        return 0;
    Cell cells[TABLE_MOST_PARTS];
    arrange(self, width, height, cells);
    Extent first = part_card_board_size(g_ptr_array_index(self->cards, 0));
    /* A part on its own is given no scale, but all the room. */
    return self->cards->len > 1 ? cells[0].scale
                                : MIN(width / MAX(first.width, 1), height / MAX(first.height, 1));
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                    int *natural, G_GNUC_UNUSED int *least_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    *least =
        orientation == GTK_ORIENTATION_HORIZONTAL
            ? LEAST_WIDTH
            : arrange(UPSTAR_PARTS_VIEW(widget), for_size < 0 ? G_MAXINT / 2 : for_size, 0, NULL);
    *natural = *least;
}

static void put(GtkWidget *child, Cell cell)
{
    int width, height;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    width = MAX(width, cell.width);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
    GtkAllocation allocation = {cell.x, cell.y, width, MAX(height, cell.height)};
    gtk_widget_size_allocate(child, &allocation, -1);
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    PartsView *self = UPSTAR_PARTS_VIEW(widget);
    Cell cells[TABLE_MOST_PARTS];
    arrange(self, width, height, cells);
    for (guint i = 0; i < self->cards->len; i++) {
        PartCard *card = g_ptr_array_index(self->cards, i);
        Cell cell = cells[i];
        part_card_set_scale(card, cell.scale);
        put(GTK_WIDGET(card), cell);
        if (i > 0)
            put(g_ptr_array_index(self->pluses, i),
                (Cell){cell.x - PLUS_WIDTH, cell.y, PLUS_WIDTH,
                       cell.height - part_card_caption_height(card), 1});
    }
}

static void parts_view_class_init(PartsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "parts");
    CLEAR_BEFORE_DISPOSE(class, PartsView, cards, g_ptr_array_unref);
    CLEAR_BEFORE_DISPOSE(class, PartsView, pluses, g_ptr_array_unref);
    CLEAR_BEFORE_DISPOSE(class, PartsView, valuation, valuation_unref);
    CLEAR_BEFORE_DISPOSE(class, PartsView, coach, coach_unref);
}

static void parts_view_init(PartsView *self)
{
    self->cards = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
    self->pluses = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
}
