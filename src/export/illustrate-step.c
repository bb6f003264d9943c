#include "export/illustrators.h"

#include "draw/why/picture.h"
#include "engine/jobs/explanation.h"

/* Of the space that a figure has across a page. */
#define ASPECT 1.8

Figure *illustrate_step(const Commission *commission, GError **error)
{
    const Motif *motif = commission->motif;
    g_autoptr(Explanation) explanation = explanation_new(
        commission->solver, commission->interpreter, motif->request, motif->other, error);
    if (!explanation || store_halted(commission->store))
        return NULL;
    const Derivation *derivation = explanation->derivation;
    unsigned step = MIN((unsigned)motif->step, derivation->steps->len - 1);
    return picture_figure(derivation_step(derivation, step)->picture, ASPECT);
}
