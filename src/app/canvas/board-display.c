#include "app/canvas/board-display.h"

#include "app/common/actions.h"
#include "app/common/widgets.h"
#include "rules/ruleset.h"

#define LEAST_SIDE 48
#define MOST_NATURAL_SIDE 1600
/* On a large screen a picture is given more room to be drawn in, and not thicker lines. */
#define MOST_DRAWING_SCALE 1.7
#define BAR_MARGIN 6
/* One of several boards that is narrower needs its room more than its zoom bar. */
#define ROOMY_WIDTH 300

/* The figure, and its targets for screen readers */

bool board_has_focus(UpstarBoardWidget *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && (focus == GTK_WIDGET(self) || gtk_widget_get_parent(focus) == GTK_WIDGET(self));
}

static bool shows_cursor(UpstarBoardWidget *self)
{
    return self->input.by_keyboard && board_has_focus(self);
}

static Look look_of(UpstarBoardWidget *self)
{
    Look look = {
        .show_values = self->show_values,
        .least_type = self->least_type,
        .compact = self->compact,
        .regions = self->regions,
        .region_labels = self->regions ? (const char *const *)self->region_labels->pdata : NULL,
    };
    if (self->input.mode != BOARD_EDIT) {
        look.hint = self->hint;
        look.marks = (const MoveMark *)self->marks->data;
        look.mark_count = self->marks->len;
        look.last = self->before ? &self->last : NULL;
        look.before = self->before;
        look.last_pick = self->last_pick;
        look.animating = self->animating;
        look.progress = self->animating ? adw_animation_get_value(self->animation) : 1;
    }
    return look;
}

Figure *board_paint(G_GNUC_UNUSED double width, G_GNUC_UNUSED double height, void *data)
{
    UpstarBoardWidget *self = data;
    Figure *figure = board_input_paint(&self->input, look_of(self), board_has_focus(self));
    if (self->canvas.camera.roams ? !self->view.is_fitted : !self->input.pen.start)
        self->bounds = self->view.home = figure_bounds(figure);
    return figure;
}

char *board_describe(int64_t target, void *data)
{
    UpstarBoardWidget *self = data;
    return board_input_describe(&self->input, self->notes, target);
}

/* Among other boards, and on the projector, it has its bars only while it has the focus. */
static void update_bars(UpstarBoardWidget *self)
{
    bool is_plain = self->compact || widget_is_projected(GTK_WIDGET(self));
    bool has_bars = self->canvas.camera.roams && (!is_plain || board_has_focus(self));
    bool has_selection = self->input.selection->len > 0;
    gtk_widget_set_visible(self->zoom_bar, has_bars);
    gtk_widget_set_visible(
        self->selection_bar,
        has_bars && (has_selection || board_input_tool_code(&self->input) == TOOL_SELECT));
    action_map_enable(self->actions, "change-selection", has_selection);
}

static gboolean sync_buttons(void *data)
{
    UpstarBoardWidget *self = data;
    self->sync_source = 0;
    update_bars(self);
    int64_t focused = self->input.focused;
    if (board_has_focus(self) && !self->input.pen.start)
        board_input_settle_cursor(&self->input);
    if (self->input.focused != focused)
        canvas_repaint(&self->canvas);
    Point near = shows_cursor(self) ? self->input.cursor : self->middle;
    g_autoptr(GHashTable) notes = self->notes = board_input_notes(&self->input, look_of(self));
    canvas_update_buttons(&self->canvas, near, board_has_focus(self) ? &self->input.focused : NULL);
    return G_SOURCE_REMOVE;
}

void board_queue_sync(UpstarBoardWidget *self)
{
    if (!self->sync_source && self->canvas.buttons)
        self->sync_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, sync_buttons, self, NULL);
}

void board_rebuild(UpstarBoardWidget *self)
{
    canvas_repaint(&self->canvas);
    gtk_widget_queue_resize(GTK_WIDGET(self));
    board_queue_sync(self);
}

void board_widget_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(widget);
    Fit fit = canvas_fit(&self->canvas);
    double least_type = widget_least_type(widget) / fit.scale;
    if (least_type != self->least_type)
        figure_free(canvas_take_figure(&self->canvas));
    self->least_type = least_type;
    tiles_snapshot(&self->tiles, widget, snapshot, canvas_figure(&self->canvas), fit);
    if (shows_cursor(self)) {
        g_autoptr(Figure) ring = board_input_paint_cursor(
            &self->input, self->canvas.camera.roams ? self->input.view : self->bounds, fit.scale);
        widget_snapshot_figure(widget, snapshot, ring, fit);
    }
    gtk_widget_snapshot_child(widget, self->across, snapshot);
    gtk_widget_snapshot_child(widget, self->down, snapshot);
    gtk_widget_snapshot_child(widget, self->zoom_bar, snapshot);
    gtk_widget_snapshot_child(widget, self->selection_bar, snapshot);
}

/* Layout */

void upstar_board_widget_get_natural_size(UpstarBoardWidget *self, double *width, double *height)
{
    canvas_figure(&self->canvas);
    *width = self->bounds.width;
    *height = self->bounds.height;
}

void board_widget_measure(GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int for_size,
                          int *minimum, int *natural, G_GNUC_UNUSED int *minimum_baseline,
                          G_GNUC_UNUSED int *natural_baseline)
{
    double sides[2];
    upstar_board_widget_get_natural_size(UPSTAR_BOARD_WIDGET(widget), &sides[0], &sides[1]);
    *minimum = LEAST_SIDE;
    *natural = (int)CLAMP(ceil(sides[orientation]), LEAST_SIDE, MOST_NATURAL_SIDE);
}

/* Where the widget is in its window, as if what holds it were not scrolled. */
static Box space_in_window(GtkWidget *widget, int width, int height)
{
    Fit pixels = widget_pixel_fit(widget);
    GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    double scrolled = scroller ? gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(
                                     GTK_SCROLLED_WINDOW(scroller)))
                               : 0;
    return (Box){pixels.offset.x / pixels.scale, pixels.offset.y / pixels.scale + scrolled, width,
                 height};
}

static void place_picture(UpstarBoardWidget *self, int width, int height)
{
    GtkWidget *widget = GTK_WIDGET(self), *window = GTK_WIDGET(gtk_widget_get_root(widget));
    Camera *camera = &self->canvas.camera;
    if (!self->view.is_fitted)
        self->has_room = self->input.mode == BOARD_EDIT;
    camera->stands |= self->has_room && self->input.position->ruleset->played_on_edges;
    if (self->has_room && !self->compact)
        camera->most_scale = MOST_DRAWING_SCALE;
    GtkRequisition bar = {0};
    if (!self->compact)
        gtk_widget_get_preferred_size(self->zoom_bar, NULL, &bar);
    self->view.covered =
        bar.width > 0 ? (Point){bar.width + 2 * BAR_MARGIN, bar.height + BAR_MARGIN} : (Point){0};
    held_view_place(&self->view, camera, figure_subject(canvas_figure(&self->canvas)),
                    space_in_window(widget, width, height),
                    (Point){gtk_widget_get_width(window), gtk_widget_get_height(window)});
}

/* The ground and the paper fill the view, so a picture is painted again when that changes. */
static void tell_view(UpstarBoardWidget *self)
{
    const Camera *camera = &self->canvas.camera;
    Box view = camera->roams ? camera_view(camera) : (Box){0}, was = self->input.view;
    if (view.x == was.x && view.y == was.y && view.width == was.width && view.height == was.height)
        return;
    self->input.view = view;
    self->input.scale = camera->roams ? camera->scale : 0;
    canvas_repaint(&self->canvas);
    board_queue_sync(self);
}

/* They are in the top corners; where there is no room for both, the selection's comes first. */
static void place_bars(UpstarBoardWidget *self, int width)
{
    bool wants_zoom = !self->compact || width >= ROOMY_WIDTH || self->view.is_steered ||
                      camera_overflows(&self->canvas.camera);
    GtkWidget *bars[] = {self->selection_bar, self->zoom_bar};
    for (int i = 0, spare = width - BAR_MARGIN; i < 2; i++) {
        GtkRequisition size;
        gtk_widget_get_preferred_size(bars[i], NULL, &size);
        spare -= size.width;
        gtk_widget_set_child_visible(bars[i], i == 0 || (wants_zoom && spare >= BAR_MARGIN));
        GtkAllocation place = {i == 0 ? BAR_MARGIN : width - size.width - 2 * BAR_MARGIN,
                               BAR_MARGIN, size.width, size.height};
        if (gtk_widget_get_visible(bars[i]))
            gtk_widget_size_allocate(bars[i], &place, -1);
    }
}

void board_widget_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(widget);
    Camera *camera = &self->canvas.camera;
    camera->stands = self->shared_scale > 0;
    camera->most_scale = self->shared_scale > 0 ? self->shared_scale : HUGE_VAL;
    canvas_figure(&self->canvas);
    if (camera->roams)
        place_picture(self, width, height);
    else
        camera_frame(camera, self->bounds, width, height);
    tell_view(self);
    place_bars(self, width);
    /* At another scale the pointer is no longer over the same place. */
    if (camera->scale != self->scale && self->input.has_pointer && !self->input.is_pressed)
        board_input_lose_pointer(&self->input);
    Point middle = fit_to_figure(camera_fit(camera), (Point){width / 2.0, height / 2.0});
    if (point_distance(middle, self->middle) > 0)
        board_queue_sync(self);
    self->middle = middle;
    self->scale = camera->scale;

    GTK_WIDGET_CLASS(g_type_class_peek(UPSTAR_TYPE_CANVAS))
        ->size_allocate(widget, width, height, baseline);
    gtk_popover_present(GTK_POPOVER(self->number_popover));
}
