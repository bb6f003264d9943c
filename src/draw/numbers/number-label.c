#include "draw/numbers/number-label.h"

#include "notation/write-surreal.h"

#define DIGITS "0123456789"
#define MOST_DIGITS 9
#define MOST_CHARACTERS 26
#define LONGEST_DENOMINATOR 4 /* in digits; a longer power of 2 is shown as one */
#define EXPONENT_SHARE 0.72
#define FRACTION_SHARE 0.82 /* of the size of the type */

typedef struct {
    bool is_negative;
    char *above, *below; /* only the first, unless it is a fraction */
} Parts;

static void parts_clear(Parts *parts)
{
    g_free(parts->above);
    g_free(parts->below);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parts, parts_clear)

static char *fold_digits(const char *digits, size_t count)
{
    if (count <= MOST_DIGITS)
        return g_strndup(digits, count);
    return g_strdup_printf("%.3s…%.4s", digits, digits + count - 4);
}

static char *fold_denominator(const char *digits)
{
    if (digits[strspn(digits, DIGITS)] != '\0') /* it came folded */
        return strstr(digits, "…") ? fold_digits(digits, strlen(digits)) : g_strdup(digits);
    mpz_t n;
    mpz_init_set_str(n, digits, 10);
    char *text = strlen(digits) > LONGEST_DENOMINATOR && mpz_popcount(n) == 1
                     ? g_strdup_printf("2^(%lu)", mpz_scan1(n, 0))
                     : fold_digits(digits, strlen(digits));
    mpz_clear(n);
    return text;
}

/* Returns the width of the text with its exponents raised, and draws it from `at` if that is given.
 */
static double set_text(Figure *figure, const Point *at, const char *text, TextStyle style)
{
    style.horizontal = ANCHOR_START;
    const char *caret = strchr(text, '^');
    const char *end = caret != NULL ? notation_end_of_exponent(caret + 1) : NULL;
    g_autofree char *base = g_strndup(text, end != NULL ? (size_t)(caret - text) : strlen(text));
    double width = figure_measure(figure, base, style).width;
    if (at != NULL)
        figure_text(figure, *at, base, style);
    if (end == NULL)
        return width;

    int bracket = caret[1] == '(';
    g_autofree char *exponent =
        g_strndup(caret + 1 + bracket, end - caret - 1 - 2 * (ptrdiff_t)bracket);
    TextStyle small = style;
    small.size *= EXPONENT_SHARE;
    Point next = at != NULL ? (Point){at->x + width, at->y - 0.3 * style.size} : (Point){0, 0};
    width += set_text(figure, at != NULL ? &next : NULL, exponent, small);
    next = at != NULL ? (Point){at->x + width, at->y} : next;
    return *end == '\0' ? width : width + set_text(figure, at != NULL ? &next : NULL, end, style);
}

static void centre_text(Figure *figure, Point centre, const char *text, TextStyle style)
{
    /* Anchored by its middle, it stays centred when TeX sets it in other type. */
    if (strchr(text, '^') == NULL) {
        style.horizontal = ANCHOR_CENTRE;
        figure_text(figure, centre, text, style);
        return;
    }
    centre.x -= set_text(figure, NULL, text, style) / 2;
    set_text(figure, &centre, text, style);
}

/* In bytes. It may have lost its middle. */
static size_t integer_length(const char *text)
{
    size_t start = strspn(text, DIGITS), past = start + strlen("…");
    size_t end = g_str_has_prefix(text + start, "…") ? strspn(text + past, DIGITS) : 0;
    return end > 0 ? past + end : start;
}

static bool is_denominator(const char *text)
{
    return (*text != '\0' && text[integer_length(text)] == '\0') ||
           (*text == '2' && text[1 + strspn(text + 1, "⁰¹²³⁴⁵⁶⁷⁸⁹")] == '\0');
}

static Parts parts_of(const char *number)
{
    bool is_negative = g_str_has_prefix(number, "−");
    const char *top = is_negative ? g_utf8_next_char(number) : number;
    size_t count = integer_length(top);
    if (count > 0 && top[count] == '\0')
        return (Parts){is_negative, fold_digits(top, count), NULL};
    const char *bottom = top + count + 1;
    if (count == 0 || top[count] != '/' || !is_denominator(bottom))
        return (Parts){false, notation_shorten(g_strdup(number), MOST_CHARACTERS, NULL), NULL};
    return (Parts){is_negative, fold_digits(top, count), fold_denominator(bottom)};
}

static TextStyle part_style(const Parts *parts, TextStyle style)
{
    style.size *= parts->below != NULL ? FRACTION_SHARE : 1;
    return style;
}

static double sign_width(const Parts *parts, TextStyle style)
{
    return parts->is_negative ? 0.85 * style.size : 0;
}

static Box measure_parts(Figure *figure, const Parts *parts, TextStyle style)
{
    style = part_style(parts, style);
    double width = set_text(figure, NULL, parts->above, style);
    if (parts->below != NULL)
        width = MAX(width, set_text(figure, NULL, parts->below, style)) + 2;
    return box_around((Point){0, 0}, width + sign_width(parts, style),
                      style.size * (parts->below != NULL ? 2.3 : 1.25));
}

Box number_label_measure(Figure *figure, const char *number, TextStyle style)
{
    g_auto(Parts) parts = parts_of(number);
    return measure_parts(figure, &parts, style);
}

void number_label(Figure *figure, Point centre, const char *number, TextStyle style)
{
    g_auto(Parts) parts = parts_of(number);
    double width = measure_parts(figure, &parts, style).width;
    style = part_style(&parts, style);
    double sign = sign_width(&parts, style), left = centre.x - width / 2;
    double x = centre.x + sign / 2, rise = 0.62 * style.size;
    if (parts.is_negative)
        figure_text(figure, (Point){left + sign / 2 - 0.5, centre.y}, "−", style);
    if (parts.below == NULL) {
        centre_text(figure, (Point){x, centre.y}, parts.above, style);
        return;
    }
    centre_text(figure, (Point){x, centre.y - rise}, parts.above, style);
    centre_text(figure, (Point){x, centre.y + rise}, parts.below, style);
    figure_line(figure, (Point){left + sign + 1, centre.y}, (Point){left + width - 1, centre.y},
                (Style){.stroke = style.ink ?: INK_TEXT, .width = 0.9, .fade = style.fade});
}

Box number_plate_measure(Figure *figure, const char *number, TextStyle style)
{
    Box label = number_label_measure(figure, number, style);
    double height = MAX(label.height + 6, 2 * style.size);
    return box_around((Point){0, 0}, MAX(label.width + 10, 1.8 * style.size), height);
}

Box number_plate(Figure *figure, Point centre, const char *number, Style plate, TextStyle style)
{
    Box size = number_plate_measure(figure, number, style);
    Box box = box_around(centre, size.width, size.height);
    figure_box(figure, box, 0.7 * style.size, plate);
    number_label(figure, centre, number, style);
    return box;
}

Box number_plate_selected(Figure *figure, Point centre, const char *number, double size)
{
    return number_plate(figure, centre, number, (Style){.fill = INK_ACCENT},
                        (TextStyle){.ink = INK_PAPER, .size = size, .bold = true});
}
