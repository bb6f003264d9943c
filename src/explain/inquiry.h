/* What to explain. An inquiry belongs to no store, and may be passed between threads. */
#pragma once

#include "rules/sum.h"

typedef enum {
    WHY_CANONICAL_FORM,
    WHY_COMPARISON,
    WHY_STOPS,
    WHY_THERMOGRAPH,
    WHY_WHICH_PART,
    WHY_UPS,
    WHY_COPIES,
    WHY_NIM,
    WHY_MEX,
    WHY_STALK,
    WHY_COLON,
    WHY_FUSION,
    WHY_COUNT,
} WhyTopic;

#define WHY_BIT(topic) (1U << (topic))

/* For programs, as "canonical-form". */
const char *why_topic_key(WhyTopic topic);
bool why_topic_from_key(const char *key, WhyTopic *topic);
/* Translated. */
const char *why_topic_title(WhyTopic topic);

#define INQUIRY_MOST_CHOICES 256

typedef struct {
    WhyTopic topic;
    Sum *subject;

    /* WHY_COMPARISON: the second game, or 0 if NULL. WHY_CANONICAL_FORM: a gift horse, or NULL. */
    Sum *other;
    /* Who is given the gift horse. In WHY_WHICH_PART, who is to move. */
    Player player;

    /* WHY_CANONICAL_FORM. The choices are made first, each an index into the simplifications then
     * possible. If `by_hand`, the derivation then stops at a STEP_CHOOSE, unless none is left. */
    bool by_hand;
    unsigned choice_count;
    uint16_t choices[INQUIRY_MOST_CHOICES];

    /* 0 for the whole derivation, summarised if it is long; otherwise that part of it. */
    unsigned part;
    /* Longer values are folded. 0 suits a window. */
    unsigned most_characters;
} Inquiry;

/* Takes a reference of its own. The other fields are 0; the inquiry owns what is put in them. */
Inquiry *inquiry_new(WhyTopic topic, const Sum *subject);
Inquiry *inquiry_copy(const Inquiry *inquiry);
void inquiry_free(Inquiry *inquiry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inquiry, inquiry_free)
