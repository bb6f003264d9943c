#include "draw/heaps/boards.h"

#include "rules/ruleset.h"

const Painter *heap_painter(const Position *position)
{
    const Ruleset *ruleset = position->ruleset;
    if (ruleset->heap_pairs)
        return &cake_painter;
    if (ruleset == &ruleset_wythoff)
        return &wythoff_painter;
    return ruleset->terms == TERMS_OCTAL || ruleset->code.count ? &row_painter : &stack_painter;
}
