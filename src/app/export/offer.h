/* The figures that can be made of what is on screen, without giving away what is not revealed. */
#pragma once

#include "app/pages/stage.h"
#include "export/motif.h"

/* The first of these are the kinds of motif. A board is then the whole table. */
enum { OFFER_PART = MOTIF_KIND_COUNT, OFFER_COMPARISON, OFFER_COUNT };

typedef struct {
    Motif *motifs[OFFER_COUNT]; /* NULL for each that is not on offer */
    int foremost;               /* the one in view; OFFER_COUNT if there are none */
    int part;                   /* that of OFFER_PART, from 0 */
    bool describes_part;        /* the thermograph and the tree are of that part too */
    const char *why_no_values;  /* a translated sentence; NULL if values may be shown */
} Offer;

Offer offer_gather(const Stage *stage);
void offer_clear(Offer *offer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Offer, offer_clear)

/* That of the kind of motif, "part" or "comparison". */
const char *offer_name(int which);
/* OFFER_COUNT if there is none such. */
int offer_from_name(const char *name);
