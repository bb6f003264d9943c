#include "app/projector/spread.h"

#define COLUMN_GAP 16
#define ROW_GAP 6
#define NOTE_WIDTH 330 /* in the margin */
#define TOP_GAIN 1.15  /* the margin stays ready for findings unless the boards gain so much */

struct _SlideLayout {
    GtkWidget parent;
    GtkWidget *floor, *findings, *note, *note_scroller;
    PartsView *parts;
    bool is_note_on_top;
    int screen_width, screen_height; /* for which that was chosen */
};

G_DEFINE_FINAL_TYPE(SlideLayout, slide_layout, GTK_TYPE_WIDGET)

typedef struct {
    GtkAllocation floor, findings, note;
} Plan;

void slide_layout_connect(SlideLayout *self, GtkWidget *floor, PartsView *parts,
                          GtkWidget *findings)
{
    self->floor = floor;
    self->parts = parts;
    self->findings = findings;
}

void slide_layout_add_note(SlideLayout *self, GtkWidget *note)
{
    self->note = note;
    self->note_scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", note, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "vscrollbar-policy", GTK_POLICY_EXTERNAL, "focusable", false, NULL);
    gtk_widget_insert_before(self->note_scroller, GTK_WIDGET(self), self->findings);
    g_object_bind_property(note, "visible", self->note_scroller, "visible", G_BINDING_SYNC_CREATE);
}

static bool is_shown(GtkWidget *child)
{
    return child && gtk_widget_get_visible(child);
}

/* 0 for one that is not shown. */
static int least_size(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int least = 0;
    if (is_shown(child))
        gtk_widget_measure(child, orientation, for_size, &least, NULL, NULL, NULL);
    return least;
}

static int findings_height(SlideLayout *self, int width)
{
    GtkWidget *content = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(self->findings));
    return is_shown(self->findings) ? least_size(content, GTK_ORIENTATION_VERTICAL, width) : 0;
}

static Plan make_plan(SlideLayout *self, int width, int height, bool is_note_on_top)
{
    int margin = least_size(self->findings, GTK_ORIENTATION_HORIZONTAL, -1);
    if (is_shown(self->note) && !is_note_on_top)
        margin = MAX(margin, NOTE_WIDTH);
    int note_width = is_note_on_top ? width : margin;
    /* What is below the note may claim half the height, and the note then scrolls. */
    int claimed = is_note_on_top ? height : findings_height(self, margin);
    int most = height - MIN(claimed, height / 2);
    int note_height = MIN(least_size(self->note, GTK_ORIENTATION_VERTICAL, note_width), most);
    int below = note_height > 0 ? note_height + ROW_GAP : 0, top = is_note_on_top ? below : 0;
    return (Plan){
        .floor = {0, top, width - (margin > 0 ? margin + COLUMN_GAP : 0), height - top},
        .findings = {width - margin, below, margin, height - below},
        .note = {width - note_width, 0, note_width, note_height},
    };
}

static double board_scale(SlideLayout *self, int width, int height, bool is_note_on_top)
{
    GtkAllocation floor = make_plan(self, width, height, is_note_on_top).floor;
    return parts_view_scale_in(self->parts, floor.width, floor.height);
}

/* Once for a screen, so that the note holds still as the question is answered. */
static void choose_place_of_note(SlideLayout *self, int width, int height)
{
    GtkWidget *screen = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
    if (!is_shown(self->note) || (gtk_widget_get_width(screen) == self->screen_width &&
                                  gtk_widget_get_height(screen) == self->screen_height))
        return;
    self->screen_width = gtk_widget_get_width(screen);
    self->screen_height = gtk_widget_get_height(screen);
    self->is_note_on_top =
        board_scale(self, width, height, true) > TOP_GAIN * board_scale(self, width, height, false);
}

static void put(GtkWidget *child, GtkAllocation place)
{
    if (!is_shown(child))
        return;
    place.width = MAX(place.width, least_size(child, GTK_ORIENTATION_HORIZONTAL, -1));
    place.height = MAX(place.height, least_size(child, GTK_ORIENTATION_VERTICAL, place.width));
    gtk_widget_size_allocate(child, &place, -1);
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    SlideLayout *self = UPSTAR_SLIDE_LAYOUT(widget);
    choose_place_of_note(self, width, height);
    Plan plan = make_plan(self, width, height, self->is_note_on_top);
    put(self->floor, plan.floor);
    put(self->note_scroller, plan.note);
    put(self->findings, plan.findings);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int for_size,
                    int *least, int *natural, G_GNUC_UNUSED int *least_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    SlideLayout *self = UPSTAR_SLIDE_LAYOUT(widget);
    int floor = least_size(self->floor, orientation, -1);
    int findings = least_size(self->findings, orientation, -1);
    int margin = MAX(findings, is_shown(self->note) ? NOTE_WIDTH : 0);
    *least = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? floor + COLUMN_GAP + margin
                                                                  : MAX(floor, findings);
}

static void slide_layout_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(slide_layout_parent_class)->dispose(object);
}

static void slide_layout_class_init(SlideLayoutClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slide_layout_dispose;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
}

static void slide_layout_init(G_GNUC_UNUSED SlideLayout *self)
{
}
