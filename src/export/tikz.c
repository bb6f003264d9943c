/* A figure as a tikzpicture. Each colour and style is named once at the top, to be changed there.
 */
#include "export/back-ends.h"

#include "draw/figure/coat.h"
#include "export/tex-text.h"
#include "export/tikz-shapes.h"

#include <math.h>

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
    const Impression *impression;
    GString *colours, *styles, *body;
    GHashTable *style_names; /* by their options */
    bool is_defined[INK_COUNT];
    int style_counts[INK_COUNT];
} Scribe;

static void put_ink_name(GString *source, Ink ink)
{
    if (ink < INK_FIRST_TINT && ink_names[ink])
        g_string_append(source, ink_names[ink]);
    else
        g_string_append_printf(source, "tint%d", (int)ink);
}

static void put_measure(GString *options, const char *before, double number, const char *after)
{
    tikz_put_number(g_string_append(options, before), number);
    g_string_append(options, after);
}

/* `key` is fill, draw or text. */
static void put_ink(Scribe *scribe, GString *options, const char *key, Ink ink, double fade)
{
    Colour colour = palette_colour(scribe->impression->palette, ink);
    if (!scribe->is_defined[ink]) {
        scribe->is_defined[ink] = true;
        put_ink_name(g_string_append(scribe->colours, "  \\definecolor{upstar-"), ink);
        g_string_append_printf(scribe->colours, "}{HTML}{%06X}\n", colour_rgb(colour));
    }
    g_string_append_printf(options, "%s%s=upstar-", options->len > 0 ? ", " : "", key);
    put_ink_name(options, ink);
    if (colour.alpha * (1 - fade) < 1) {
        g_string_append_printf(options, ", %s", key);
        put_measure(options, " opacity=", colour.alpha * (1 - fade), "");
    }
}

/* A style is called after its main ink and a number. */
static const char *name_style(Scribe *scribe, Ink ink, const char *options)
{
    const char *known = g_hash_table_lookup(scribe->style_names, options);
    if (known)
        return known;
    GString *name = g_string_new(NULL);
    put_ink_name(name, ink);
    g_string_append_printf(name, " %d", ++scribe->style_counts[ink]);
    g_string_append_printf(scribe->styles, "    %s/.style={%s},\n", name->str, options);
    char *kept = g_string_free(name, false);
    g_hash_table_insert(scribe->style_names, g_strdup(options), kept);
    return kept;
}

static void put_stroke(Scribe *scribe, GString *options, Coat coat)
{
    double points = scribe->impression->unit * POINTS_PER_MILLIMETRE;
    put_ink(scribe, options, "draw", coat.stroke, coat.fade);
    put_measure(options, ", line width=", coat.width * points, "pt");
    if (coat.gap * points >= 0.01) {
        put_measure(options, ", dash pattern=on ", coat.dash * points, "pt");
        put_measure(options, " off ", coat.gap * points, "pt");
    }
}

static void write_coat(Scribe *scribe, const Element *path, Coat coat)
{
    g_autoptr(GString) options = g_string_new(NULL);
    if (coat.fill != INK_NONE)
        put_ink(scribe, options, "fill", coat.fill, coat.fade);
    if (coat.stroke != INK_NONE)
        put_stroke(scribe, options, coat);
    if (options->len == 0)
        return;
    Ink ink = coat.fill != INK_NONE ? coat.fill : coat.stroke;
    g_string_append_printf(scribe->body, "  \\path[%s] ", name_style(scribe, ink, options->str));
    tikz_put_path(scribe->body, scribe->impression,
                  figure_steps(scribe->impression->illustration->figure, path),
                  path->path.step_count);
    g_string_append(scribe->body, ";\n");
}

static void write_path(Scribe *scribe, const Element *path)
{
    Coat coat = coat_of(scribe->impression->palette, path->path.style);
    write_coat(scribe, path, coat);
    if (coat.hollow > 0)
        write_coat(
            scribe, path,
            (Coat){.stroke = INK_PAPER, .width = coat.hollow, .dash = coat.dash, .gap = coat.gap});
}

static void write_text(Scribe *scribe, const Element *element, bool is_title)
{
    static const char *const anchors[] = {
        [ANCHOR_CENTRE] = "base", [ANCHOR_START] = "base west", [ANCHOR_END] = "base east"};
    static const double middles[] = {[ANCHOR_START] = HALF_LINE, [ANCHOR_END] = -HALF_LINE};
    TextStyle style = element->text.style;
    double angle = element->text.angle;
    double points = style.size * scribe->impression->unit * POINTS_PER_MILLIMETRE;

    g_autoptr(GString) options = g_string_new(NULL);
    put_ink(scribe, options, "text", style.ink, style.fade);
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
    g_string_append_printf(scribe->body, "  \\node[%s] at ",
                           name_style(scribe, style.ink, options->str));
    tikz_put_point(scribe->body, scribe->impression, at);
    g_string_append(scribe->body, " {");
    (is_title ? tex_put_prose : tex_put_label)(scribe->body, element->text.string);
    g_string_append(scribe->body, "};\n");
}

static void write_elements(Scribe *scribe)
{
    const Illustration *illustration = scribe->impression->illustration;
    size_t count;
    const Element *elements = figure_elements(illustration->figure, &count);
    for (size_t i = 0; i < count; i++) {
        switch (elements[i].kind) {
        case ELEMENT_PATH:
            write_path(scribe, &elements[i]);
            break;
        case ELEMENT_TEXT:
            write_text(scribe, &elements[i], i >= illustration->title_element);
            break;
        case ELEMENT_GROUP:
            put_measure(scribe->body,
                        "  \\begin{scope}[transparency group, opacity=", 1 - elements[i].fade,
                        "]\n");
            break;
        case ELEMENT_GROUP_END:
            g_string_append(scribe->body, "  \\end{scope}\n");
            break;
        }
    }
}

static void put_picture(GString *file, const Impression *impression)
{
    g_autoptr(GString) colours = g_string_new(NULL), styles = g_string_new(NULL),
                       body = g_string_new(NULL);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Scribe scribe = {impression, colours, styles, body, .style_names = names};
    write_elements(&scribe);

    g_string_append_printf(
        file,
        "\\begin{tikzpicture}[x=1mm, y=1mm, line cap=round, line join=round, inner sep=0pt,\n"
        "    transform shape]\n"
        "%s  \\tikzset{\n"
        "    node font=\\fontsize{%d}{12}\\selectfont,\n"
        "%s  }\n",
        colours->str, FONT_POINTS, styles->str);
    put_measure(file, "  \\useasboundingbox (0,0) rectangle (", impression->size.x, ",");
    put_measure(file, "", impression->size.y, ");\n");
    g_string_append(file, body->str);
    g_string_append(file, "\\end{tikzpicture}%\n");
}

GBytes *impression_as_tikz(const Impression *impression, bool is_document)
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
    put_picture(file, impression);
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
