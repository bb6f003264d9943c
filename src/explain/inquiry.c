#include "explain/inquiry.h"

#include "base/i18n.h"

static const struct {
    const char *key, *title;
} topics[WHY_COUNT] = {
    [WHY_CANONICAL_FORM] = {"canonical-form", N_("Canonical form")},
    [WHY_COMPARISON] = {"comparison", N_("Comparison")},
    [WHY_STOPS] = {"stops", N_("Stops")},
    [WHY_THERMOGRAPH] = {"thermograph", N_("Thermograph")},
    [WHY_WHICH_PART] = {"which-part", N_("Which part to move in")},
    [WHY_UPS] = {"ups", N_("Counting ups")},
    [WHY_COPIES] = {"copies", N_("Many copies")},
    [WHY_NIM] = {"nim", N_("Binary columns")},
    [WHY_MEX] = {"mex", N_("The mex rule")},
    [WHY_STALK] = {"stalk", N_("A stalk as a numeral")},
    [WHY_COLON] = {"colon", N_("The colon principle")},
    [WHY_FUSION] = {"fusion", N_("Fusion")},
};

const char *why_topic_key(WhyTopic topic)
{
    return topics[topic].key;
}

bool why_topic_from_key(const char *key, WhyTopic *topic)
{
    for (WhyTopic each = 0; each < WHY_COUNT; each++) {
        if (g_str_equal(key, topics[each].key)) {
            *topic = each;
            return true;
        }
    }
    return false;
}

const char *why_topic_title(WhyTopic topic)
{
    return _(topics[topic].title);
}

Inquiry *inquiry_new(WhyTopic topic, const Sum *subject)
{
    return inquiry_copy(&(Inquiry){.topic = topic, .subject = (Sum *)subject});
}

Inquiry *inquiry_copy(const Inquiry *inquiry)
{
    Inquiry *copy = g_memdup2(inquiry, sizeof *inquiry);
    sum_ref(copy->subject);
    if (copy->other)
        sum_ref(copy->other);
    return copy;
}

void inquiry_free(Inquiry *inquiry)
{
    if (!inquiry)
        return;
    sum_unref(inquiry->subject);
    sum_unref(inquiry->other);
    g_free(inquiry);
}
