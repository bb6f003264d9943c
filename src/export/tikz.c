/* A figure as a tikzpicture. Each colour and style is named once at the top, to be changed there.
 */
#include "draw/figure/render.h"
#include "export/back-ends.h"
#include "export/tex-text.h"

#include <math.h>

/* Places and paths in TikZ: in millimetres from the lower left corner of the figure. */

#define LINE_LENGTH 72
/* In units of the figure. */
#define TOLERANCE 0.01
/* The handles of a quarter circle, as a share of its radius. */
#define HANDLE 0.55228475

/* To two decimal places, with a point in every locale. */
static void put_number(GString *source, double number)
{
    long hundredths = lround(fabs(number) * 100);
    g_string_append_printf(source, "%s%ld", number < 0 && hundredths > 0 ? "-" : "",
                           hundredths / 100);
    if (hundredths % 10 != 0)
        g_string_append_printf(source, ".%02ld", hundredths % 100);
    else if (hundredths % 100 != 0)
        g_string_append_printf(source, ".%ld", hundredths % 100 / 10);
}

static void put_point(GString *source, const PaperLayout *paper, Point point)
{
    Box bounds = figure_bounds(paper->illustration->figure);
    g_string_append_c(source, '(');
    put_number(source, (point.x - bounds.x) * paper->unit);
    g_string_append_c(source, ',');
    put_number(source, (bounds.y + bounds.height - point.y) * paper->unit);
    g_string_append_c(source, ')');
}

static bool is_near(double first, double second)
{
    return fabs(first - second) < TOLERANCE;
}

static bool coincide(Point first, Point second)
{
    return is_near(first.x, second.x) && is_near(first.y, second.y);
}

/* Whether the curve is a quarter of an upright ellipse that rounds off a corner of the box. */
static bool rounds_corner(Point from, const Step *curve, Box box)
{
    bool starts_on_side = is_near(from.x, box.x) || is_near(from.x, box.x + box.width);
    Point corner = starts_on_side ? (Point){from.x, curve->to.y} : (Point){curve->to.x, from.y};
    return (is_near(corner.x, box.x) || is_near(corner.x, box.x + box.width)) &&
           (is_near(corner.y, box.y) || is_near(corner.y, box.y + box.height)) &&
           coincide(curve->controls[0], point_between(from, corner, HANDLE)) &&
           coincide(curve->controls[1], point_between(curve->to, corner, HANDLE));
}

typedef struct {
    Box box;
    Point radii; /* of its corners */
} RoundBox;

/* Whether the steps trace an upright box whose four corners are alike, as figure_box() and
 * figure_ellipse() do. */
static bool read_round_box(const Step *steps, unsigned count, RoundBox *shape)
{
    if ((count != 5 && count != 6 && count != 9) || steps[count - 1].kind != STEP_CLOSE)
        return false;
    Box box = {steps[0].to.x, steps[0].to.y, 0, 0};
    for (unsigned i = 1; i < count - 1; i++)
        box = box_union(box, (Box){steps[i].to.x, steps[i].to.y, 0, 0});
    *shape = (RoundBox){.box = box};
    for (unsigned i = 1; i < count - 1; i++) {
        Point from = steps[i - 1].to, to = steps[i].to;
        Point reach = {fabs(to.x - from.x), fabs(to.y - from.y)};
        bool is_corner = count == 6 || (count == 9 && i % 2 == 1);
        if (steps[i].kind != (is_corner ? STEP_CURVE : STEP_LINE))
            return false;
        if (is_corner && i == 1)
            shape->radii = reach;
        if (is_corner ? !rounds_corner(from, &steps[i], box) || !coincide(reach, shape->radii)
                      : !coincide(reach, (Point){box.width - 2 * shape->radii.x, 0}) &&
                            !coincide(reach, (Point){0, box.height - 2 * shape->radii.y}))
            return false;
    }
    return count == 6 ? coincide(shape->radii, (Point){box.width / 2, box.height / 2})
                      : is_near(shape->radii.x, shape->radii.y);
}

static void put_round_box(GString *source, const PaperLayout *paper, RoundBox shape)
{
    Box box = shape.box;
    if (coincide(shape.radii, (Point){box.width / 2, box.height / 2})) {
        bool is_circle = is_near(box.width, box.height);
        put_point(source, paper, box_centre(box));
        g_string_append(source, is_circle ? " circle (" : " ellipse (");
        put_number(source, shape.radii.x * paper->unit);
        if (!is_circle)
            put_number(g_string_append(source, " and "), shape.radii.y * paper->unit);
        g_string_append_c(source, ')');
        return;
    }
    if (shape.radii.x > 0) {
        put_number(g_string_append(source, "[rounded corners="), shape.radii.x * paper->unit);
        g_string_append(source, "mm] ");
    }
    put_point(source, paper, (Point){box.x, box.y + box.height});
    g_string_append(source, " rectangle ");
    put_point(source, paper, (Point){box.x + box.width, box.y});
}

/* Circles, ellipses and rectangles are written as such, for people to read and change. */
static void put_path(GString *source, const PaperLayout *paper, const Step *steps, unsigned count)
{
    RoundBox shape;
    if (read_round_box(steps, count, &shape)) {
        put_round_box(source, paper, shape);
        return;
    }
    size_t line_start = source->len;
    for (const Step *step = steps; step < steps + count; step++) {
        if (source->len - line_start > LINE_LENGTH / 2 + (step->kind == STEP_CURVE ? 0 : 24)) {
            g_string_append(source, "\n     ");
            line_start = source->len;
        }
        if (step > steps)
            g_string_append(source, step->kind == STEP_MOVE    ? " "
                                    : step->kind == STEP_CURVE ? " .. controls "
                                                               : " -- ");
        for (int i = 0; i < 2 && step->kind == STEP_CURVE; i++) {
            put_point(source, paper, step->controls[i]);
            g_string_append(source, i == 0 ? " and " : " .. ");
        }
        if (step->kind == STEP_CLOSE)
            g_string_append(source, "cycle");
        else
            put_point(source, paper, step->to);
    }
}

/* Colours, styles and text */

#define POINTS_PER_MILLIMETRE (72.27 / MILLIMETRES_PER_INCH)
/* Type is set at this size and scaled, since TeX's standard fonts come in few sizes. */
#define FONT_POINTS 10
/* TeX's type is smaller for its size than that of the screen, though its bold is as wide. */
#define TYPE_ENLARGEMENT 1.12
/* In sizes of the type: half the height of a line, and from its middle down to its baseline. */
#define HALF_LINE 0.58
#define BASELINE_DROP 0.33

static const char *const ink_names[INK_FIRST_TINT] = {
    [INK_PAPER] = "paper",
    [INK_TEXT] = "text",
    [INK_DIM] = "dim",
    [INK_FAINT] = "faint",
    [INK_ACCENT] = "accent",
    [INK_SHADOW] = "shadow",
    [INK_LEFT] = "left",
    [INK_LEFT_DARK] = "left-dark",
    [INK_LEFT_PALE] = "left-pale",
    [INK_RIGHT] = "right",
    [INK_RIGHT_DARK] = "right-dark",
    [INK_RIGHT_PALE] = "right-pale",
    [INK_EITHER] = "either",
    [INK_EITHER_DARK] = "either-dark",
    [INK_EITHER_PALE] = "either-pale",
    [INK_NEUTRAL] = "neutral",
    [INK_NEUTRAL_DARK] = "neutral-dark",
    [INK_NEUTRAL_PALE] = "neutral-pale",
    [INK_WHITE] = "white",
    [INK_BLACK] = "black",
    [INK_RIGHT_INLAY] = "right-inlay",
    [INK_BOARD] = "board",
    [INK_BOARD_SHADE] = "board-shade",
    [INK_PIT] = "pit",
    [INK_PIT_SHADE] = "pit-shade",
    [INK_BOARD_LINE] = "board-line",
    [INK_FRAME] = "frame",
    [INK_BLOCK] = "block",
    [INK_WATER] = "water",
    [INK_LEAF] = "leaf",
    [INK_WINNING] = "winning",
    [INK_LOSING] = "losing",
    [INK_HINT] = "hint",
    [INK_WARNING] = "warning",
};

typedef struct {
    const PaperLayout *paper;
    GString *colours, *styles, *body;
    GHashTable *style_names; /* by their options */
    bool is_defined[INK_COUNT];
    int style_counts[INK_COUNT];
} TikzWriter;

static void put_ink_name(GString *source, Ink ink)
{
    if (ink < INK_FIRST_TINT && ink_names[ink])
        g_string_append(source, ink_names[ink]);
    else
        g_string_append_printf(source, "tint%d", (int)ink);
}

static void put_measure(GString *options, const char *before, double number, const char *after)
{
    put_number(g_string_append(options, before), number);
    g_string_append(options, after);
}

/* `key` is fill, draw or text. */
static void put_ink(TikzWriter *writer, GString *options, const char *key, Ink ink, double fade)
{
    Colour colour = palette_colour(writer->paper->palette, ink);
    if (!writer->is_defined[ink]) {
        writer->is_defined[ink] = true;
        put_ink_name(g_string_append(writer->colours, "  \\definecolor{upstar-"), ink);
        g_string_append_printf(writer->colours, "}{HTML}{%06X}\n", colour_rgb(colour));
    }
    g_string_append_printf(options, "%s%s=upstar-", options->len > 0 ? ", " : "", key);
    put_ink_name(options, ink);
    if (colour.alpha * (1 - fade) < 1) {
        g_string_append_printf(options, ", %s", key);
        put_measure(options, " opacity=", colour.alpha * (1 - fade), "");
    }
}

/* A style is called after its main ink and a number. */
static const char *name_style(TikzWriter *writer, Ink ink, const char *options)
{
    const char *known = g_hash_table_lookup(writer->style_names, options);
    if (known)
        return known;
    GString *name = g_string_new(NULL);
    put_ink_name(name, ink);
    g_string_append_printf(name, " %d", ++writer->style_counts[ink]);
    g_string_append_printf(writer->styles, "    %s/.style={%s},\n", name->str, options);
    char *kept = g_string_free(name, false);
    g_hash_table_insert(writer->style_names, g_strdup(options), kept);
    return kept;
}

static void put_stroke(TikzWriter *writer, GString *options, Style style)
{
    double points = writer->paper->unit * POINTS_PER_MILLIMETRE;
    put_ink(writer, options, "draw", style.stroke, style.fade);
    put_measure(options, ", line width=", style.width * points, "pt");
    if (style.gap * points >= 0.01) {
        put_measure(options, ", dash pattern=on ", style.dash * points, "pt");
        put_measure(options, " off ", style.gap * points, "pt");
    }
}

static void write_styled_path(TikzWriter *writer, const Element *path, Style style)
{
    g_autoptr(GString) options = g_string_new(NULL);
    if (style.fill != INK_NONE)
        put_ink(writer, options, "fill", style.fill, style.fade);
    if (style.stroke != INK_NONE)
        put_stroke(writer, options, style);
    if (options->len == 0)
        return;
    Ink ink = style.fill != INK_NONE ? style.fill : style.stroke;
    g_string_append_printf(writer->body, "  \\path[%s] ", name_style(writer, ink, options->str));
    put_path(writer->body, writer->paper, figure_steps(writer->paper->illustration->figure, path),
             path->path.step_count);
    g_string_append(writer->body, ";\n");
}

static void write_path(TikzWriter *writer, const Element *path)
{
    Style style = style_resolve(writer->paper->palette, path->path.style);
    write_styled_path(writer, path, style);
    if (style.hollow > 0)
        write_styled_path(
            writer, path,
            (Style){
                .stroke = INK_PAPER, .width = style.hollow, .dash = style.dash, .gap = style.gap});
}

static void write_text(TikzWriter *writer, const Element *element, bool is_title)
{
    static const char *const anchors[] = {
        [ANCHOR_CENTRE] = "base", [ANCHOR_START] = "base west", [ANCHOR_END] = "base east"};
    static const double middles[] = {[ANCHOR_START] = HALF_LINE, [ANCHOR_END] = -HALF_LINE};
    TextStyle style = element->text.style;
    double angle = element->text.angle;
    double points = style.size * writer->paper->unit * POINTS_PER_MILLIMETRE;

    g_autoptr(GString) options = g_string_new(NULL);
    put_ink(writer, options, "text", style.ink, style.fade);
    g_string_append_printf(options, ", anchor=%s", anchors[style.horizontal]);
    put_measure(options,
                ", scale=", fmax(points * (style.bold ? 1 : TYPE_ENLARGEMENT) / FONT_POINTS, 0.05),
                "");
    if (fabs(angle) > 1e-3)
        put_measure(options, ", rotate=", -angle * 180 / G_PI, "");
    if (style.bold)
        g_string_append(options, ", font=\\bfseries\\boldmath");

    double drop = (middles[style.vertical] + BASELINE_DROP) * style.size;
    Point at = {element->text.at.x - drop * sin(angle), element->text.at.y + drop * cos(angle)};
    g_string_append_printf(writer->body, "  \\node[%s] at ",
                           name_style(writer, style.ink, options->str));
    put_point(writer->body, writer->paper, at);
    g_string_append(writer->body, " {");
    (is_title ? tex_put_prose : tex_put_label)(writer->body, element->text.string);
    g_string_append(writer->body, "};\n");
}

static void write_elements(TikzWriter *writer)
{
    const Illustration *illustration = writer->paper->illustration;
    size_t count;
    const Element *elements = figure_elements(illustration->figure, &count);
    for (size_t i = 0; i < count; i++) {
        switch (elements[i].kind) {
        case ELEMENT_PATH:
            write_path(writer, &elements[i]);
            break;
        case ELEMENT_TEXT:
            write_text(writer, &elements[i], i >= illustration->title_element);
            break;
        case ELEMENT_GROUP:
            put_measure(writer->body,
                        "  \\begin{scope}[transparency group, opacity=", 1 - elements[i].fade,
                        "]\n");
            break;
        case ELEMENT_GROUP_END:
            g_string_append(writer->body, "  \\end{scope}\n");
            break;
        }
    }
}

static void put_picture(GString *file, const PaperLayout *paper)
{
    g_autoptr(GString) colours = g_string_new(NULL), styles = g_string_new(NULL),
                       body = g_string_new(NULL);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    TikzWriter writer = {paper, colours, styles, body, .style_names = names};
    write_elements(&writer);

    g_string_append_printf(
        file,
        "\\begin{tikzpicture}[x=1mm, y=1mm, line cap=round, line join=round, inner sep=0pt,\n"
        "    transform shape]\n"
        "%s  \\tikzset{\n"
        "    node font=\\fontsize{%d}{12}\\selectfont,\n"
        "%s  }\n",
        colours->str, FONT_POINTS, styles->str);
    put_measure(file, "  \\useasboundingbox (0,0) rectangle (", paper->size.x, ",");
    put_measure(file, "", paper->size.y, ");\n");
    g_string_append(file, body->str);
    g_string_append(file, "\\end{tikzpicture}%\n");
}

GBytes *export_as_tikz(const PaperLayout *paper, bool is_document)
{
    GString *file = g_string_new("% Drawn by Upstar. ");
    g_string_append(file, is_document
                              ? "Compile it with pdflatex.\n"
                                "\\documentclass{article}\n"
                                "\\usepackage{tikz}\n"
                                "\\newsavebox{\\drawing}\n"
                                "\\begin{document}\n"
                                "\\begin{lrbox}{\\drawing}\n"
                              : "Put \\usepackage{tikz} in the preamble, and \\input this file.\n");
    put_picture(file, paper);
    if (is_document)
        g_string_append(file, "\\end{lrbox}\n"
                              "% One page, cut to the size of the drawing.\n"
                              "\\ifdefined\\pagewidth \\let\\pdfpagewidth\\pagewidth "
                              "\\let\\pdfpageheight\\pageheight \\fi\n"
                              "\\pdfpagewidth=\\wd\\drawing \\pdfpageheight=\\ht\\drawing "
                              "\\hoffset=-1in \\voffset=-1in\n"
                              "\\shipout\\box\\drawing\n"
                              "\\end{document}\n");
    return g_string_free_to_bytes(file);
}
