#include "base/i18n.h"
#include "cli/evaluator.h"
#include "cli/output.h"
#include "document/document-file.h"
#include "document/export-file.h"
#include "export/export.h"

#include <stdio.h>
#include <unistd.h>

#define MOST_DPI 2400
#define MOST_DEPTH 300

/* The command's own options, as they were typed. */
typedef struct {
    char *output, *format, *title, *width, *dpi, *depth, *colouring, *against;
    char **selected;
    gboolean for_print, is_standalone, with_values, without_values, with_coordinates;
    gboolean is_canonical, is_shared;
} DrawWishes;

/* What they and the operands come to. */
typedef struct {
    const DrawWishes *wishes;
    bool is_page;
    MotifKind kind;      /* unless it is a page */
    const char *subject; /* an expression or a file; "" for the bare tree of numbers */
    int number;          /* of the day or the page */
    int depth, colouring;
    ExportOptions options;
} Order;

static bool read_width(const char *text, double *millimetres)
{
    static const struct {
        const char *name;
        double millimetres;
    } units[] = {{"mm", 1}, {"cm", 10}, {"in", 25.4}, {"pt", 25.4 / 72.27}};
    char *unit;
    double number = g_ascii_strtod(text, &unit);
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_str_equal(unit + (*unit == ' '), units[i].name))
            *millimetres = number * units[i].millimetres;
    return *millimetres >= EXPORT_LEAST_WIDTH && *millimetres <= EXPORT_MOST_SIDE;
}

static bool writes_to_file(const DrawWishes *wishes)
{
    return wishes->output && !g_str_equal(wishes->output, "-");
}

/* These three return what is wrong, or NULL. */

static const char *read_operands(char **operands, Order *order)
{
    unsigned count = g_strv_length(operands);
    order->is_page = count > 0 && g_str_equal(operands[0], "page");
    if (!order->is_page && (count == 0 || !motif_kind_from_name(operands[0], &order->kind) ||
                            order->kind == MOTIF_STEP || order->kind == MOTIF_ARITHMETIC))
        return _("The figure should be board, thermograph, tree, lattice, numbers, scales or page");
    order->subject = operands[1] ? operands[1] : "";
    if (order->is_page) {
        order->number = 1;
        bool is_read = count == 2 || (count == 3 && read_whole_number(operands[2], 1, G_MAXINT32,
                                                                      &order->number));
        return is_read ? NULL : _("A page is given by a file, and then its number from 1 up");
    }
    if (order->kind == MOTIF_LATTICE)
        return count == 2 && read_whole_number(operands[1], 0, G_MAXINT32, &order->number)
                   ? NULL
                   : _("A lattice is given by the number of its day, such as 2");
    if (count > 2)
        return _("There should be one expression; put it in quotes");
    return count == 2 || order->kind == MOTIF_NUMBERS ? NULL : _("An expression is missing");
}

static const char *read_output(const DrawWishes *wishes, ExportOptions *options)
{
    options->for_print = wishes->for_print;
    if (wishes->format && !export_format_from_name(wishes->format, &options->format))
        return _("The format should be svg, pdf, png, tikz or dot");
    if (!wishes->format && !writes_to_file(wishes))
        return _("Name a file with -o, or a format for standard output with --format");
    if (!wishes->format && !export_format_from_path(wishes->output, &options->format))
        return _("The file should end in .svg, .pdf, .png, .tex or .dot, unless --format is given");
    if ((options->format == EXPORT_PDF || options->format == EXPORT_PNG) &&
        !writes_to_file(wishes) && isatty(STDOUT_FILENO))
        return _("A terminal cannot show this format; name a file with -o");
    if (wishes->is_standalone && options->format != EXPORT_TIKZ)
        return _("--standalone goes only with TikZ");
    if (wishes->is_standalone)
        options->format = EXPORT_TIKZ_DOCUMENT;
    if (wishes->width && !read_width(wishes->width, &options->width))
        return _("The width should be from 5mm to 500cm, in mm, cm, in or pt");
    if (wishes->width && options->format == EXPORT_DOT)
        return _("--width does not go with DOT");
    if (wishes->dpi && !read_whole_number(wishes->dpi, 1, MOST_DPI, &options->dpi))
        return _("The resolution should be a whole number from 1 to 2400");
    return wishes->dpi && options->format != EXPORT_PNG ? _("--dpi goes only with PNG") : NULL;
}

static const char *read_details(const DrawWishes *wishes, Order *order)
{
    bool is_board = !order->is_page && order->kind == MOTIF_BOARD;
    bool is_tree = !order->is_page && order->kind == MOTIF_TREE;
    bool is_lattice = !order->is_page && order->kind == MOTIF_LATTICE;
    if (wishes->with_values && wishes->without_values)
        return _("--values and --no-values contradict each other");
    if ((wishes->with_values || wishes->without_values) && !is_board && !is_tree && !order->is_page)
        return _("--values and --no-values go only with a board, a tree or a page");
    if (wishes->with_coordinates && !is_board && !order->is_page)
        return _("--coordinates goes only with a board or a page");
    if ((wishes->depth || wishes->is_canonical || wishes->is_shared) && !is_tree)
        return _("--depth, --canonical and --shared go only with a tree");
    if ((wishes->selected || wishes->colouring) && !is_lattice)
        return _("--select and --colour-by go only with a lattice");
    if (wishes->against && (order->is_page || order->kind != MOTIF_THERMOGRAPH))
        return _("--against goes only with a thermograph");
    if (order->options.format == EXPORT_DOT && !is_lattice && !order->is_page)
        return _("Only a lattice can be written as DOT");
    if (wishes->depth && !read_whole_number(wishes->depth, 1, MOST_DEPTH, &order->depth))
        return _("The depth should be a whole number from 1 to 300");
    if (wishes->selected && g_strv_length(wishes->selected) > 2)
        return _("At most two values can be selected");
    if (wishes->colouring && !sight_colouring_from_name(wishes->colouring, &order->colouring))
        return _("The colours should be by order, outcome, temperature, birthday, mean, "
                 "atomic-weight or reduced-form");
    return NULL;
}

static Motif *read_page(Evaluator *evaluator, const Order *order, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(order->subject);
    g_autoptr(Document) document = document_load(file, error);
    if (!document)
        return NULL;
    int count = document_page_count(document);
    if (order->number > count) {
        error_at(
            error, UPSTAR_ERROR_INPUT, 0,
            ngettext("The document has only %d page.", "The document has only %d pages.", count),
            count);
        return NULL;
    }
    g_autoptr(Page) page = page_read(document, order->number - 1, evaluator->solver, error);
    if (!page)
        return NULL;
    if (order->wishes->with_values && page->sight.view == VIEW_BOARD &&
        history_convention(page->history) != CONVENTION_NORMAL) {
        error_at(error, UPSTAR_ERROR_INPUT, 0,
                 _("Values, thermographs and game trees belong to normal play."));
        return NULL;
    }
    return motif_of_page(page);
}

/* `culprit` is left at the expression that an error is about. */
static Sum *read_game(Evaluator *evaluator, const char *input, const char **culprit, GError **error)
{
    *culprit = input;
    return evaluator_read_game(evaluator, input, NULL, error);
}

static Motif *read_motif(Evaluator *evaluator, const Order *order, const char **culprit,
                         GError **error)
{
    if (order->is_page)
        return read_page(evaluator, order, error);
    const DrawWishes *wishes = order->wishes;
    g_autoptr(Motif) motif = motif_new(order->kind, NULL);
    motif->is_canonical = wishes->is_canonical;
    motif->is_shared = wishes->is_shared;
    motif->depth = order->depth;
    motif->day = order->number;
    motif->colouring = order->colouring;
    for (int i = 0; wishes->selected && wishes->selected[i]; i++)
        if (!(motif->selected[i] = read_game(evaluator, wishes->selected[i], culprit, error)))
            return NULL;
    if (order->kind == MOTIF_NUMBERS || order->kind == MOTIF_SCALES) {
        *culprit = order->subject;
        motif->number = g_strdup(order->subject);
    } else if (order->kind != MOTIF_LATTICE) {
        motif->sum = read_game(evaluator, order->subject, culprit, error);
        if (!motif->sum)
            return NULL;
    }
    if (wishes->against) {
        *culprit = wishes->against;
        motif->other = g_strdup(wishes->against);
    }
    return g_steal_pointer(&motif);
}

static bool draw(Evaluator *evaluator, const Order *order, const char **culprit, GError **error)
{
    const DrawWishes *wishes = order->wishes;
    g_autoptr(Motif) motif = read_motif(evaluator, order, culprit, error);
    if (!motif)
        return false;
    motif->title = g_strdup(wishes->title);
    motif->with_values = (motif->with_values || wishes->with_values) && !wishes->without_values;
    motif->with_coordinates = wishes->with_coordinates;
    g_autoptr(Illustration) illustration =
        illustration_new(evaluator->solver, evaluator->interpreter, motif, error);
    g_autoptr(GBytes) file =
        illustration ? export_bytes(illustration, &order->options, error) : NULL;
    if (!file)
        return false;

    const char *caveat = export_caveat(illustration, &order->options);
    if (caveat)
        print_note(caveat);
    if (export_overruns_page(illustration, &order->options))
        print_note(_("The figure is wider than the text of a LaTeX article. To make it fit, add "
                     "--width 12cm."));
    size_t length;
    const void *data = g_bytes_get_data(file, &length);
    if (writes_to_file(wishes))
        return export_file_write(wishes->output, data, length, error);
    /* main() reports a failure of standard output. */
    fwrite(data, 1, length, stdout);
    return true;
}

int run_draw(const Subcommand *command, char **arguments)
{
    DrawWishes wishes = {0};
    const GOptionEntry own[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &wishes.output,
         N_("Write this .svg, .pdf, .png, .tex or .dot file, and not standard output"), N_("FILE")},
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &wishes.format,
         N_("Whatever the file is called, write it as svg, pdf, png, tikz or dot"), N_("FORMAT")},
        {"standalone", 0, 0, G_OPTION_ARG_NONE, &wishes.is_standalone,
         N_("Make the TikZ a whole LaTeX document"), NULL},
        {"print", 0, 0, G_OPTION_ARG_NONE, &wishes.for_print, N_("Use black, white and grey"),
         NULL},
        {"title", 0, 0, G_OPTION_ARG_FILENAME, &wishes.title, N_("Set this plain text above it"),
         N_("TEXT")},
        {"width", 0, 0, G_OPTION_ARG_FILENAME, &wishes.width,
         N_("Make it this wide, such as 8cm or 3in"), N_("LENGTH")},
        {"dpi", 0, 0, G_OPTION_ARG_FILENAME, &wishes.dpi,
         N_("The pixels to an inch of a PNG (by default 300)"), N_("N")},
        {"values", 0, 0, G_OPTION_ARG_NONE, &wishes.with_values,
         N_("Label the parts of a board with their values"), NULL},
        {"no-values", 0, 0, G_OPTION_ARG_NONE, &wishes.without_values,
         N_("Leave the values out of a tree"), NULL},
        {"coordinates", 0, 0, G_OPTION_ARG_NONE, &wishes.with_coordinates,
         N_("Name the rows and columns of a board"), NULL},
        {"against", 0, 0, G_OPTION_ARG_FILENAME, &wishes.against,
         N_("Lay the thermograph of this game over the first, dashed"), N_("EXPRESSION")},
        {"depth", 0, 0, G_OPTION_ARG_FILENAME, &wishes.depth,
         N_("Show a tree this many moves deep"), N_("N")},
        {"canonical", 0, 0, G_OPTION_ARG_NONE, &wishes.is_canonical,
         N_("Show the tree of the canonical form"), NULL},
        {"shared", 0, 0, G_OPTION_ARG_NONE, &wishes.is_shared,
         N_("Give each position of a tree one node"), NULL},
        {"select", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &wishes.selected,
         N_("Mark this value in a lattice; with a second, their join and meet"), N_("EXPRESSION")},
        {"colour-by", 0, 0, G_OPTION_ARG_FILENAME, &wishes.colouring,
         N_("What colours a lattice: outcome, temperature, birthday, mean, atomic-weight or "
            "reduced-form"),
         N_("MEASURE")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(Invocation) invocation;
    if (!invocation_parse(&invocation, command, arguments, TAKES_LIMITS, own))
        return STATUS_USAGE;
    Order order = {.wishes = &wishes, .subject = ""};
    const char *fault = read_operands(invocation.operands, &order);
    fault = fault ? fault : read_output(&wishes, &order.options);
    fault = fault ? fault : read_details(&wishes, &order);
    if (fault)
        return usage_error(command, "%s", fault);

    g_autoptr(Evaluator) evaluator = evaluator_new(&invocation);
    g_autoptr(GError) error = NULL;
    const char *culprit = "";
    evaluator_begin(evaluator);
    if (draw(evaluator, &order, &culprit, &error))
        return STATUS_DONE;
    /* The message names the line, and there is no expression at hand to point into. */
    if (order.is_page)
        error_set_column(error, 0);
    print_failure(&invocation, culprit, strlen(culprit), error);
    return STATUS_FAILED;
}
