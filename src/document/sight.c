#include "document/sight.h"

#include "base/i18n.h"
#include "document/fields.h"
#include "document/page-keys.h"
#include "survey/day.h"

#include <gmp.h>

#define USUAL_DAY 2
#define MOST_STEPS 1000000
#define MOST_ZOOM 100000

static const char *const view_names[] = {"board", "lattice", "numbers", "why", "tree", NULL};
static const char *const tab_names[] = {"tree", "scales", "arithmetic", NULL};
static const char *const mode_names[] = {"edit", "play", NULL};
static const char *const colour_names[] = {"order", "outcome",       "temperature",  "birthday",
                                           "mean",  "atomic-weight", "reduced-form", NULL};
static const char *const truth_names[] = {"false", "true", NULL};

bool sight_colouring_from_name(const char *name, int *colouring)
{
    for (*colouring = 0; colour_names[*colouring]; ++*colouring)
        if (g_str_equal(name, colour_names[*colouring]))
            return true;
    return false;
}

void sight_clear(Sight *sight)
{
    for (int i = 0; i < 2; i++) {
        g_free(sight->selected[i]);
        g_free(sight->bounds[i]);
        g_free(sight->operands[i]);
    }
    g_free(sight->formula);
    g_free(sight->compared);
    g_free(sight->highlight);
    g_free(sight->middle);
    g_free(sight->number);
    g_free(sight->tab);
    g_free(sight->other);
    g_free(sight->choices);
    g_free(sight->unfolded);
    *sight = (Sight){0};
}

/* Reading */

typedef struct {
    const Document *document;
    int index;
    GError **error;
} SightReader;

/* A blank value is as good as none. */
static char *text_of(const SightReader *reader, const char *key)
{
    char *text = document_value(reader->document, reader->index, key);
    if (text && !*text)
        g_clear_pointer(&text, g_free);
    return text;
}

static bool locate(const SightReader *reader, const char *key)
{
    document_locate_error(reader->document, reader->index, key, reader->error);
    return false;
}

static bool refuse_word(const SightReader *reader, const char *key, const char *const *names)
{
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    /* Translators: %s is a list of words that stay in English. */
    error_at(reader->error, UPSTAR_ERROR_INPUT, 0, _("This must be one of: %s."), list);
    return locate(reader, key);
}

/* A missing key is the first of the names. */
static bool read_word(const SightReader *reader, const char *key, const char *const *names,
                      int *choice)
{
    g_autofree char *text = text_of(reader, key);
    for (int i = 0; names[i]; i++)
        if (!text || g_ascii_strcasecmp(text, names[i]) == 0) {
            *choice = i;
            return true;
        }
    return refuse_word(reader, key, names);
}

static bool read_truth(const SightReader *reader, const char *key, bool *truth)
{
    int choice = 0;
    bool is_read = read_word(reader, key, truth_names, &choice);
    *truth = choice;
    return is_read;
}

/* A missing key leaves the number alone. */
static bool read_count(const SightReader *reader, const char *key, int least, int most, int *count)
{
    g_autofree char *text = text_of(reader, key);
    int64_t number = *count;
    if (text && !fields_number(text, least, most, &number)) {
        error_at(reader->error, UPSTAR_ERROR_INPUT, 0,
                 _("This must be a whole number from %d to %d."), least, most);
        return locate(reader, key);
    }
    *count = (int)number;
    return true;
}

/* People count steps from 1. */
static bool read_step(const SightReader *reader, const char *key, Sight *sight)
{
    int number = 1;
    bool is_read = read_count(reader, key, 1, MOST_STEPS, &number);
    sight->step = number - 1;
    return is_read;
}

static bool read_list(const SightReader *reader, const char *key, ItemReader check, char **text)
{
    *text = text_of(reader, key);
    int wrong = *text ? fields_each(*text, check, &(WhyRequest){0}) : 0;
    if (!wrong)
        return true;
    error_at(reader->error, UPSTAR_ERROR_INPUT, 0, _("Item %d of the list is wrong."), wrong);
    return locate(reader, key);
}

static bool read_board(const SightReader *reader, Sight *sight)
{
    int mode = 0;
    bool is_read = read_word(reader, KEY_MODE, mode_names, &mode);
    sight->is_playing = mode;
    sight->compared = text_of(reader, KEY_COMPARE_WITH);
    return is_read && read_count(reader, KEY_COMPARED_PART, 1, MOST_STEPS, &sight->compared_part);
}

static bool read_lattice(const SightReader *reader, Sight *sight)
{
    sight->day = USUAL_DAY;
    sight->compared = text_of(reader, KEY_COMPARE_WITH);
    sight->highlight = text_of(reader, KEY_HIGHLIGHT);
    sight->selected[0] = text_of(reader, KEY_SELECT "1");
    sight->selected[1] = text_of(reader, KEY_SELECT "2");
    if (sight->selected[1] && !sight->selected[0]) {
        error_at(reader->error, UPSTAR_ERROR_INPUT, 0,
                 _("This key is missing, though later ones need it."));
        return locate(reader, KEY_SELECT "1");
    }
    return read_count(reader, KEY_DAY, 0, DAY_LAST + 1, &sight->day) &&
           read_word(reader, KEY_COLOUR, colour_names, &sight->colouring);
}

static bool read_middle(const SightReader *reader, Sight *sight)
{
    sight->middle = text_of(reader, KEY_MIDDLE);
    if (!sight->middle)
        return true;
    mpq_t middle;
    mpq_init(middle);
    bool is_dyadic = strlen(sight->middle) <= MOST_ZOOM &&
                     mpq_set_str(middle, sight->middle, 10) == 0 &&
                     mpz_popcount(mpq_denref(middle)) == 1;
    mpq_clear(middle);
    if (is_dyadic)
        return read_count(reader, KEY_ZOOM, -MOST_ZOOM, MOST_ZOOM, &sight->zoom);
    error_at(reader->error, UPSTAR_ERROR_INPUT, 0,
             _("This must be a dyadic fraction, such as -3/8."));
    return locate(reader, KEY_MIDDLE);
}

static bool read_numbers(const SightReader *reader, Sight *sight)
{
    int tab = 0;
    sight->number = text_of(reader, KEY_NUMBER);
    sight->bounds[LEFT] = text_of(reader, KEY_ABOVE);
    sight->bounds[RIGHT] = text_of(reader, KEY_BELOW);
    if (!read_word(reader, KEY_TAB, tab_names, &tab))
        return false;
    sight->tab = tab > 0 ? g_strdup(tab_names[tab]) : NULL;
    sight->operands[0] = text_of(reader, KEY_X);
    sight->operands[1] = text_of(reader, KEY_Y);
    return read_middle(reader, sight) && read_truth(reader, KEY_PRODUCT, &sight->is_product) &&
           read_step(reader, KEY_CELL, sight);
}

static bool add_choice(char **words, int count, void *data)
{
    WhyRequest *request = data;
    int64_t choice;
    if (count != 1 || request->choice_count == WHY_MOST_CHOICES ||
        !fields_number(words[0], 0, UINT16_MAX, &choice))
        return false;
    request->choices[request->choice_count++] = (uint16_t)choice;
    return true;
}

static bool read_side(const SightReader *reader, Player *side)
{
    const char *const names[] = {page_player_name(LEFT), page_player_name(RIGHT), NULL};
    g_autofree char *text = text_of(reader, KEY_SIDE);
    *side = LEFT;
    return !text || page_player_from_name(text, side) || refuse_word(reader, KEY_SIDE, names);
}

static bool read_why(const SightReader *reader, Sight *sight)
{
    const char *topics[WHY_COUNT + 1] = {NULL};
    for (WhyTopic each = 0; each < WHY_COUNT; each++)
        topics[each] = why_topic_key(each);
    int topic = 0;
    if (!read_word(reader, KEY_TOPIC, topics, &topic) || !read_side(reader, &sight->side) ||
        !read_step(reader, KEY_WHY_STEP, sight) ||
        !read_count(reader, KEY_STRETCH, 0, MOST_STEPS, &sight->stretch) ||
        !read_truth(reader, KEY_BY_HAND, &sight->by_hand))
        return false;
    sight->topic = (WhyTopic)topic;
    sight->other = text_of(reader, KEY_OTHER);
    return read_list(reader, KEY_CHOICES, add_choice, &sight->choices);
}

static bool is_path(char **words, int count, G_GNUC_UNUSED void *data)
{
    for (int i = 0; i < count; i++) {
        bool lists_more = i == count - 1 && g_str_equal(words[i] + 1, "+");
        if (!strchr("LR", words[i][0]) ||
            !(lists_more || fields_number(words[i] + 1, 1, G_MAXINT, &(int64_t){0})))
            return false;
    }
    return true;
}

static bool read_tree(const SightReader *reader, Sight *sight)
{
    return read_truth(reader, KEY_CANONICAL, &sight->is_canonical) &&
           read_truth(reader, KEY_SHARED, &sight->is_shared) &&
           read_list(reader, KEY_UNFOLDED, is_path, &sight->unfolded);
}

bool sight_read(Sight *sight, const Document *document, int index, GError **error)
{
    static bool (*const read[VIEW_COUNT])(const SightReader *, Sight *) = {
        [VIEW_BOARD] = read_board, [VIEW_LATTICE] = read_lattice, [VIEW_NUMBERS] = read_numbers,
        [VIEW_WHY] = read_why,     [VIEW_TREE] = read_tree,
    };
    SightReader reader = {document, index, error};
    int view = VIEW_BOARD;
    *sight = (Sight){0};
    if (!read_word(&reader, KEY_VIEW, view_names, &view))
        return false;
    sight->view = (PageView)view;
    g_autofree char *formula = text_of(&reader, KEY_FORMULA);
    sight->formula = formula ? fields_unescape(formula) : NULL;
    return read[view](&reader, sight);
}

PageView page_view_of(const Document *document, int index)
{
    int view = VIEW_BOARD;
    read_word(&(SightReader){document, index, NULL}, KEY_VIEW, view_names, &view);
    return (PageView)view;
}

/* Writing */

static void write_count(GKeyFile *keys, const char *group, const char *key, bool wanted, int count)
{
    g_autofree char *text = g_strdup_printf("%d", count);
    page_key_set(keys, group, key, wanted ? text : NULL);
}

void sight_write(const Sight *sight, GKeyFile *keys, const char *group)
{
    bool lattice = sight->view == VIEW_LATTICE, numbers = sight->view == VIEW_NUMBERS;
    bool why = sight->view == VIEW_WHY, tree = sight->view == VIEW_TREE;
    page_key_set(keys, group, KEY_VIEW, sight->view != VIEW_BOARD ? view_names[sight->view] : NULL);
    write_count(keys, group, KEY_DAY, lattice, sight->day);
    write_count(keys, group, KEY_CELL, numbers && sight->step > 0, sight->step + 1);
    write_count(keys, group, KEY_WHY_STEP, why && sight->step > 0, sight->step + 1);
    write_count(keys, group, KEY_STRETCH, why && sight->stretch > 0, sight->stretch);
    write_count(keys, group, KEY_COMPARED_PART, sight->compared && sight->compared_part > 0,
                sight->compared_part);
    write_count(keys, group, KEY_ZOOM, numbers && sight->middle, sight->zoom);
    g_autofree char *formula = sight->formula ? fields_escape(sight->formula) : NULL;
    const struct {
        const char *key;
        bool wanted;
        const char *value;
    } texts[] = {
        {KEY_FORMULA, true, formula},
        {KEY_COMPARE_WITH, lattice || sight->view == VIEW_BOARD, sight->compared},
        {KEY_HIGHLIGHT, lattice, sight->highlight},
        {KEY_MIDDLE, numbers, sight->middle},
        {KEY_MODE, sight->view == VIEW_BOARD && sight->is_playing, "play"},
        {KEY_COLOUR, lattice && sight->colouring > 0, colour_names[sight->colouring]},
        {KEY_SELECT "1", lattice, sight->selected[0]},
        {KEY_SELECT "2", lattice, sight->selected[1]},
        {KEY_NUMBER, numbers, sight->number},
        {KEY_ABOVE, numbers, sight->bounds[LEFT]},
        {KEY_BELOW, numbers, sight->bounds[RIGHT]},
        {KEY_TAB, numbers, sight->tab},
        {KEY_X, numbers, sight->operands[0]},
        {KEY_Y, numbers, sight->operands[1]},
        {KEY_PRODUCT, numbers && sight->is_product, "true"},
        {KEY_TOPIC, why, why_topic_key(sight->topic)},
        {KEY_OTHER, why, sight->other},
        {KEY_SIDE, why && sight->side == RIGHT, page_player_name(RIGHT)},
        {KEY_BY_HAND, why && sight->by_hand, "true"},
        {KEY_CHOICES, why, sight->choices},
        {KEY_CANONICAL, tree && sight->is_canonical, "true"},
        {KEY_SHARED, tree && sight->is_shared, "true"},
        {KEY_UNFOLDED, tree, sight->unfolded},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        page_key_set(keys, group, texts[i].key, texts[i].wanted ? texts[i].value : NULL);
}

WhyRequest *sight_request(const Sight *sight, const Sum *subject)
{
    WhyRequest *request = why_request_new(sight->topic, subject);
    request->player = sight->side;
    request->by_hand = sight->by_hand;
    request->part = sight->stretch;
    if (sight->choices)
        fields_each(sight->choices, add_choice, request);
    return request;
}

void sight_set_request(Sight *sight, const WhyRequest *request)
{
    GString *choices = g_string_new(NULL);
    for (unsigned i = 0; i < request->choice_count; i++)
        g_string_append_printf(choices, "%u;", request->choices[i]);
    g_free(sight->choices);
    sight->choices = g_string_free(choices, request->choice_count == 0);
    sight->view = VIEW_WHY;
    sight->topic = request->topic;
    sight->side = request->player;
    sight->by_hand = request->by_hand;
    sight->stretch = (int)request->part;
}
