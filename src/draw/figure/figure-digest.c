#include "draw/figure/figure.h"

#include <string.h>

static uint64_t mix(uint64_t digest, double number)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    digest = (digest ^ bits) * 0xff51afd7ed558ccd;
    return digest ^ digest >> 32;
}

static uint64_t mix_all(uint64_t digest, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        digest = mix(digest, numbers[i]);
    return digest;
}

#define MIX(digest, ...) \
    mix_all(digest, (double[]){__VA_ARGS__}, G_N_ELEMENTS(((double[]){__VA_ARGS__})))

static uint64_t digest_path(uint64_t digest, const Figure *figure, const Element *element)
{
    Style style = element->path.style;
    digest = MIX(digest, style.fill, style.stroke, style.width, style.dash, style.gap, style.fade);
    const Step *steps = figure_steps(figure, element);
    for (const Step *step = steps; step < steps + element->path.step_count; step++)
        digest = MIX(digest, step->kind, step->to.x, step->to.y, step->controls[0].x,
                     step->controls[0].y, step->controls[1].x, step->controls[1].y);
    return digest;
}

static uint64_t digest_text(uint64_t digest, const Element *element)
{
    TextStyle style = element->text.style;
    for (const char *c = element->text.string; *c; c++)
        digest = mix(digest, *c);
    return MIX(digest, style.ink, style.size, style.horizontal, style.vertical, style.bold,
               style.fade, element->text.at.x, element->text.at.y, element->text.angle);
}

uint64_t figure_digest(const Figure *figure, const Element *element)
{
    uint64_t digest = mix(1, element->kind);
    switch (element->kind) {
    case ELEMENT_PATH:
        return digest_path(digest, figure, element);
    case ELEMENT_TEXT:
        return digest_text(digest, element);
    default:
        return mix(digest, element->fade);
    }
}
