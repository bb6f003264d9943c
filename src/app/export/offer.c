#include "app/export/offer.h"

#include "app/laboratory/laboratory.h"
#include "app/numbers/numbers-view.h"
#include "base/i18n.h"
#include "rules/games/loopy.h"

const char *offer_name(int which)
{
    return which == OFFER_PART         ? "part"
           : which == OFFER_COMPARISON ? "comparison"
                                       : motif_kind_name((MotifKind)which);
}

int offer_from_name(const char *name)
{
    int which = 0;
    while (which < OFFER_COUNT && !g_str_equal(name, offer_name(which)))
        which++;
    return which;
}

/* Takes the motif, and puts it foremost. */
static void put(Offer *offer, int which, Motif *motif)
{
    motif_free(offer->motifs[which]);
    offer->motifs[which] = motif;
    offer->foremost = which;
}

static void offer_game(Offer *offer, const Subject *subject)
{
    if (!subject->sum)
        return;
    if (subject->convention != CONVENTION_NORMAL)
        offer->why_no_values = _("Values, thermographs and game trees belong to normal play.");
    else if (subject->reveal < REVEAL_VALUES)
        offer->why_no_values =
            _("Values, the thermograph and the game tree are hidden until Reveal shows values.");
    if (!offer->why_no_values && !sum_is_loopy(subject->sum)) {
        put(offer, MOTIF_TREE, motif_new(MOTIF_TREE, subject->sum));
        put(offer, MOTIF_THERMOGRAPH, motif_new(MOTIF_THERMOGRAPH, subject->sum));
    }
    put(offer, MOTIF_BOARD, motif_new(MOTIF_BOARD, subject->sum));
}

static void offer_comparison(Offer *offer, const char *other)
{
    if (!other || !offer->motifs[MOTIF_THERMOGRAPH])
        return;
    offer->motifs[OFFER_COMPARISON] = motif_copy(offer->motifs[MOTIF_THERMOGRAPH]);
    offer->motifs[OFFER_COMPARISON]->other = g_strdup(other);
}

static void offer_table(Offer *offer, Session *session)
{
    const Sum *table = session_shown(session);
    offer->part = session_active(session);
    put(offer, MOTIF_BOARD, motif_new(MOTIF_BOARD, table));
    if (table->count < 2 || offer->part == NO_PART)
        return;
    g_autoptr(Sum) part = sum_of(table->parts[offer->part]);
    offer->motifs[OFFER_PART] = motif_new(MOTIF_BOARD, part);
    offer->describes_part = session_selected(session) == offer->part;
    if (offer->describes_part)
        offer->foremost = OFFER_PART;
}

/* A page names its highlight and rounds the number line's magnification; a figure has them as
 * shown. */
static void add_details(Motif *motif, GtkWidget *view)
{
    if (UPSTAR_IS_NUMBERS_VIEW(view))
        motif_set_lens(motif, numbers_view_lens(UPSTAR_NUMBERS_VIEW(view)));
    if (motif->kind != MOTIF_LATTICE)
        return;
    const LatticeScene *scene =
        lattice_view_scene(LATTICE_VIEW(laboratory_page(UPSTAR_LABORATORY(view))));
    if (scene->chart && scene->highlighted)
        motif->highlighted =
            g_bytes_new(scene->highlighted, day_size(scene->chart->day) * sizeof(bool));
}

Offer offer_gather(const Stage *stage)
{
    Offer offer = {.foremost = OFFER_COUNT};
    GtkWidget *view = stage_view(stage);
    bool is_why = why_view_is_open(stage->why);
    g_autoptr(Page) page = stage_capture(stage, NULL);
    g_autoptr(Motif) shown = page ? motif_of_page(page) : NULL;

    if (is_why && shown)
        offer_game(&offer, &(Subject){.sum = shown->sum, .reveal = REVEAL_VALUES});
    else
        offer_game(&offer, context_subject(session_context(stage->session)));
    if (!is_why)
        offer_comparison(&offer, side_panel_compared(stage->panel));
    if (!is_why && view == adw_view_stack_get_child_by_name(stage->views, "board"))
        offer_table(&offer, stage->session);

    if (!is_why && !shown && UPSTAR_IS_NUMBERS_VIEW(view))
        shown = motif_new(MOTIF_NUMBERS, NULL);
    if (shown && shown->kind != MOTIF_BOARD && shown->day <= DAY_LAST) {
        int which = (int)shown->kind;
        if (!is_why)
            add_details(shown, view);
        put(&offer, which, g_steal_pointer(&shown));
    }
    return offer;
}

void offer_clear(Offer *offer)
{
    for (int which = 0; which < OFFER_COUNT; which++)
        g_clear_pointer(&offer->motifs[which], motif_free);
}
