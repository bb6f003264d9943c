#include "draw/figure/embed.h"

#include "draw/figure/render.h"

void figure_embed_path(Figure *figure, const Figure *inner, const Element *path, Style style)
{
    const Step *steps = figure_steps(inner, path);
    for (const Step *step = steps; step < steps + path->path.step_count; step++) {
        if (step->kind == STEP_MOVE)
            figure_move_to(figure, step->to);
        else if (step->kind == STEP_LINE)
            figure_line_to(figure, step->to);
        else if (step->kind == STEP_CURVE)
            figure_curve_to(figure, step->controls[0], step->controls[1], step->to);
        else
            figure_close(figure);
    }
    figure_draw(figure, style);
}

static void copy_text(Figure *figure, const Element *text)
{
    figure_save(figure);
    figure_translate(figure, text->text.at.x, text->text.at.y);
    figure_rotate(figure, text->text.angle);
    figure_text(figure, (Point){0}, text->text.string, text->text.style);
    figure_restore(figure);
}

void figure_embed(Figure *figure, const Figure *inner)
{
    size_t count;
    const Element *elements = figure_elements(inner, &count);
    for (const Element *element = elements; element < elements + count; element++) {
        switch (element->kind) {
        case ELEMENT_PATH:
            figure_embed_path(figure, inner, element, element->path.style);
            break;
        case ELEMENT_TEXT:
            copy_text(figure, element);
            break;
        case ELEMENT_GROUP:
            figure_save(figure);
            figure_fade(figure, element->fade);
            break;
        case ELEMENT_GROUP_END:
            figure_restore(figure);
            break;
        }
    }
}

void figure_embed_in(Figure *figure, const Figure *inner, Box box, double most_scale)
{
    Fit fit = fit_box(figure_bounds(inner), box.width, box.height, most_scale);
    figure_save(figure);
    figure_translate(figure, box.x + fit.offset.x, box.y + fit.offset.y);
    figure_scale(figure, fit.scale, fit.scale);
    figure_embed(figure, inner);
    figure_restore(figure);
}
