#include "draw/heaps/grip.h"

#include "rules/ruleset.h"

#define HEAP_STRIDE ((int64_t)2 * HEAPS_MOST + 1)

int64_t grip_target(GripKind kind, int heap, int index)
{
    return (index * HEAP_STRIDE + heap) * GRIP_KINDS + kind;
}

Grip grip_of(int64_t target)
{
    int64_t rest = target / GRIP_KINDS;
    if (target < 0 || rest / HEAP_STRIDE > G_MAXINT16)
        return (Grip){GRIP_NONE, 0, 0};
    return (Grip){target % GRIP_KINDS, (int)(rest % HEAP_STRIDE), (int)(rest / HEAP_STRIDE)};
}

void grip_add(Figure *figure, Target target, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    target.name = name;
    figure_add_target(figure, target);
}
