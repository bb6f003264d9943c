#include "document/view-state.h"

#include "base/i18n.h"
#include "document/fields.h"
#include "document/page-keys.h"
#include "survey/day.h"

#include <math.h>

#define USUAL_DAY 2
#define MOST_STEPS 1000000
#define MOST_ZOOM 100000

static const char *const kind_names[] = {"board",  "thermograph", "tree", "lattice", "numbers",
                                         "scales", "arithmetic",  "step", NULL};

/* The values of the key View, and the kind that each stands for. */
static const ViewKind page_kinds[] = {VIEW_BOARD, VIEW_LATTICE, VIEW_NUMBER_TREE, VIEW_WHY,
                                      VIEW_TREE};
static const char *const view_names[] = {"board", "lattice", "numbers", "why", "tree", NULL};
static const char *const tab_names[] = {"tree", "scales", "arithmetic", NULL};
static const char *const mode_names[] = {"edit", "play", NULL};
static const char *const colour_names[] = {"order", "outcome",       "temperature",  "birthday",
                                           "mean",  "atomic-weight", "reduced-form", NULL};
static const char *const truth_names[] = {"false", "true", NULL};

static int index_of(const char *name, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        if (g_str_equal(name, names[i]))
            return i;
    return -1;
}

bool view_colouring_from_name(const char *name, int *colouring)
{
    *colouring = index_of(name, colour_names);
    return *colouring >= 0;
}

const char *view_kind_name(ViewKind kind)
{
    return kind_names[kind];
}

bool view_kind_from_name(const char *name, ViewKind *kind)
{
    int index = index_of(name, kind_names);
    *kind = index < 0 ? VIEW_COUNT : (ViewKind)index;
    return index >= 0;
}

static Sum *keep(const Sum *sum)
{
    return sum ? sum_ref(sum) : NULL;
}

ViewState *view_state_new(ViewKind kind, const Sum *sum)
{
    return view_state_copy(&(ViewState){kind, .sum = (Sum *)sum, .with_values = kind == VIEW_TREE});
}

/* Where each string is, for copying and freeing. */
#define TEXTS_OF(state)                                                                        \
    {                                                                                          \
        &(state)->formula, &(state)->compared, &(state)->highlight, &(state)->selected[0],     \
            &(state)->selected[1], &(state)->number, &(state)->bounds[0], &(state)->bounds[1], \
            &(state)->operands[0], &(state)->operands[1], &(state)->middle, &(state)->other,   \
            &(state)->choices, &(state)->unfolded, &(state)->title                             \
    }

ViewState *view_state_copy(const ViewState *state)
{
    ViewState *copy = g_memdup2(state, sizeof *state);
    char **texts[] = TEXTS_OF(copy);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_strdup(*texts[i]);
    copy->sum = keep(state->sum);
    copy->selected_values[0] = keep(state->selected_values[0]);
    copy->selected_values[1] = keep(state->selected_values[1]);
    copy->highlighted = state->highlighted ? g_bytes_ref(state->highlighted) : NULL;
    return copy;
}

void view_state_clear(ViewState *state)
{
    char **texts[] = TEXTS_OF(state);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(*texts[i]);
    sum_unref(state->sum);
    sum_unref(state->selected_values[0]);
    sum_unref(state->selected_values[1]);
    g_bytes_unref(state->highlighted);
    *state = (ViewState){0};
}

void view_state_free(ViewState *state)
{
    if (state)
        view_state_clear(state);
    g_free(state);
}

void view_state_set_middle(ViewState *state, mpq_srcptr middle, double zoom)
{
    size_t digits = mpz_sizeinbase(mpq_numref(middle), 10) + mpz_sizeinbase(mpq_denref(middle), 10);
    g_free(state->middle);
    state->middle = mpq_get_str(g_malloc(digits + 3), 10, middle);
    state->zoom = zoom;
}

/* Reading */

typedef struct {
    const Document *document;
    int index;
    GError **error;
} ViewReader;

/* A blank value is as good as none. */
static char *text_of(const ViewReader *reader, const char *key)
{
    char *text = document_value(reader->document, reader->index, key);
    if (text && !*text)
        g_clear_pointer(&text, g_free);
    return text;
}

static bool locate(const ViewReader *reader, const char *key)
{
    document_locate_error(reader->document, reader->index, key, reader->error);
    return false;
}

static bool refuse_word(const ViewReader *reader, const char *key, const char *const *names)
{
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    /* Translators: %s is a list of words that stay in English. */
    error_at(reader->error, UPSTAR_ERROR_INPUT, 0, _("This must be one of: %s."), list);
    return locate(reader, key);
}

/* A missing key is the first of the names. */
static bool read_word(const ViewReader *reader, const char *key, const char *const *names,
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

static bool read_truth(const ViewReader *reader, const char *key, bool *truth)
{
    int choice = 0;
    bool is_read = read_word(reader, key, truth_names, &choice);
    *truth = choice;
    return is_read;
}

/* A missing key leaves the number alone. */
static bool read_count(const ViewReader *reader, const char *key, int least, int most, int *count)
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
static bool read_step(const ViewReader *reader, const char *key, ViewState *state)
{
    int number = 1;
    bool is_read = read_count(reader, key, 1, MOST_STEPS, &number);
    state->step = number - 1;
    return is_read;
}

static bool read_list(const ViewReader *reader, const char *key, ItemReader check, char **text)
{
    *text = text_of(reader, key);
    int wrong = *text ? fields_each(*text, check, &(WhyRequest){0}) : 0;
    if (!wrong)
        return true;
    error_at(reader->error, UPSTAR_ERROR_INPUT, 0, _("Item %d of the list is wrong."), wrong);
    return locate(reader, key);
}

static bool read_board(const ViewReader *reader, ViewState *state)
{
    int mode = 0;
    bool is_read = read_word(reader, KEY_MODE, mode_names, &mode);
    state->is_playing = mode;
    state->compared = text_of(reader, KEY_COMPARE_WITH);
    return is_read && read_count(reader, KEY_COMPARED_PART, 1, MOST_STEPS, &state->compared_part);
}

static bool read_lattice(const ViewReader *reader, ViewState *state)
{
    state->day = USUAL_DAY;
    state->compared = text_of(reader, KEY_COMPARE_WITH);
    state->highlight = text_of(reader, KEY_HIGHLIGHT);
    state->selected[0] = text_of(reader, KEY_SELECT "1");
    state->selected[1] = text_of(reader, KEY_SELECT "2");
    if (state->selected[1] && !state->selected[0]) {
        error_at(reader->error, UPSTAR_ERROR_INPUT, 0,
                 _("This key is missing, though later ones need it."));
        return locate(reader, KEY_SELECT "1");
    }
    return read_count(reader, KEY_DAY, 0, DAY_LAST + 1, &state->day) &&
           read_word(reader, KEY_COLOUR, colour_names, &state->colouring);
}

static bool read_middle(const ViewReader *reader, ViewState *state)
{
    state->middle = text_of(reader, KEY_MIDDLE);
    if (!state->middle)
        return true;
    mpq_t middle;
    mpq_init(middle);
    bool is_dyadic = strlen(state->middle) <= MOST_ZOOM &&
                     mpq_set_str(middle, state->middle, 10) == 0 &&
                     mpz_popcount(mpq_denref(middle)) == 1;
    mpq_clear(middle);
    if (is_dyadic) {
        int zoom = 0;
        bool is_read = read_count(reader, KEY_ZOOM, -MOST_ZOOM, MOST_ZOOM, &zoom);
        state->zoom = zoom;
        return is_read;
    }
    error_at(reader->error, UPSTAR_ERROR_INPUT, 0,
             _("This must be a dyadic fraction, such as -3/8."));
    return locate(reader, KEY_MIDDLE);
}

static bool read_numbers(const ViewReader *reader, ViewState *state)
{
    int tab = 0;
    state->number = text_of(reader, KEY_NUMBER);
    state->bounds[LEFT] = text_of(reader, KEY_ABOVE);
    state->bounds[RIGHT] = text_of(reader, KEY_BELOW);
    if (!read_word(reader, KEY_TAB, tab_names, &tab))
        return false;
    state->kind = VIEW_NUMBER_TREE + tab;
    state->operands[0] = text_of(reader, KEY_X);
    state->operands[1] = text_of(reader, KEY_Y);
    return read_middle(reader, state) && read_truth(reader, KEY_PRODUCT, &state->is_product) &&
           read_step(reader, KEY_CELL, state);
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

static bool read_side(const ViewReader *reader, Player *side)
{
    const char *const names[] = {page_player_name(LEFT), page_player_name(RIGHT), NULL};
    g_autofree char *text = text_of(reader, KEY_SIDE);
    *side = LEFT;
    return !text || page_player_from_name(text, side) || refuse_word(reader, KEY_SIDE, names);
}

static bool read_why(const ViewReader *reader, ViewState *state)
{
    const char *topics[WHY_COUNT + 1] = {NULL};
    for (WhyTopic each = 0; each < WHY_COUNT; each++)
        topics[each] = why_topic_key(each);
    int topic = 0;
    if (!read_word(reader, KEY_TOPIC, topics, &topic) || !read_side(reader, &state->side) ||
        !read_step(reader, KEY_WHY_STEP, state) ||
        !read_count(reader, KEY_STRETCH, 0, MOST_STEPS, &state->stretch) ||
        !read_truth(reader, KEY_BY_HAND, &state->by_hand))
        return false;
    state->topic = (WhyTopic)topic;
    state->other = text_of(reader, KEY_OTHER);
    return read_list(reader, KEY_CHOICES, add_choice, &state->choices);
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

static bool read_tree(const ViewReader *reader, ViewState *state)
{
    return read_truth(reader, KEY_CANONICAL, &state->is_canonical) &&
           read_truth(reader, KEY_SHARED, &state->is_shared) &&
           read_list(reader, KEY_UNFOLDED, is_path, &state->unfolded);
}

bool view_state_read(ViewState *state, const Document *document, int index, GError **error)
{
    static bool (*const read[VIEW_COUNT])(const ViewReader *, ViewState *) = {
        [VIEW_BOARD] = read_board, [VIEW_LATTICE] = read_lattice, [VIEW_NUMBER_TREE] = read_numbers,
        [VIEW_WHY] = read_why,     [VIEW_TREE] = read_tree,
    };
    ViewReader reader = {document, index, error};
    int view = 0;
    *state = (ViewState){0};
    if (!read_word(&reader, KEY_VIEW, view_names, &view))
        return false;
    state->kind = page_kinds[view];
    g_autofree char *formula = text_of(&reader, KEY_FORMULA);
    state->formula = formula ? fields_unescape(formula) : NULL;
    return read[state->kind](&reader, state);
}

ViewKind page_view_of(const Document *document, int index)
{
    int view = 0;
    read_word(&(ViewReader){document, index, NULL}, KEY_VIEW, view_names, &view);
    return page_kinds[view];
}

/* Writing */

static void write_count(GKeyFile *keys, const char *group, const char *key, bool wanted, int count)
{
    g_autofree char *text = g_strdup_printf("%d", count);
    page_key_set(keys, group, key, wanted ? text : NULL);
}

void view_state_write(const ViewState *state, GKeyFile *keys, const char *group)
{
    bool lattice = state->kind == VIEW_LATTICE, numbers = view_is_numbers(state->kind);
    bool why = state->kind == VIEW_WHY, tree = state->kind == VIEW_TREE;
    int view = G_N_ELEMENTS(page_kinds) - 1;
    while (view > 0 && page_kinds[view] != (numbers ? VIEW_NUMBER_TREE : state->kind))
        view--;
    int tab = numbers ? state->kind - VIEW_NUMBER_TREE : 0;
    page_key_set(keys, group, KEY_VIEW, view > 0 ? view_names[view] : NULL);
    write_count(keys, group, KEY_DAY, lattice, state->day);
    write_count(keys, group, KEY_CELL, numbers && state->step > 0, state->step + 1);
    write_count(keys, group, KEY_WHY_STEP, why && state->step > 0, state->step + 1);
    write_count(keys, group, KEY_STRETCH, why && state->stretch > 0, state->stretch);
    write_count(keys, group, KEY_COMPARED_PART, state->compared && state->compared_part > 0,
                state->compared_part);
    write_count(keys, group, KEY_ZOOM, numbers && state->middle, (int)lround(state->zoom));
    g_autofree char *formula = state->formula ? fields_escape(state->formula) : NULL;
    const struct {
        const char *key;
        bool wanted;
        const char *value;
    } texts[] = {
        {KEY_FORMULA, true, formula},
        {KEY_COMPARE_WITH, lattice || state->kind == VIEW_BOARD, state->compared},
        {KEY_HIGHLIGHT, lattice, state->highlight},
        {KEY_MIDDLE, numbers, state->middle},
        {KEY_MODE, state->kind == VIEW_BOARD && state->is_playing, "play"},
        {KEY_COLOUR, lattice && state->colouring > 0, colour_names[state->colouring]},
        {KEY_SELECT "1", lattice, state->selected[0]},
        {KEY_SELECT "2", lattice, state->selected[1]},
        {KEY_NUMBER, numbers, state->number},
        {KEY_ABOVE, numbers, state->bounds[LEFT]},
        {KEY_BELOW, numbers, state->bounds[RIGHT]},
        {KEY_TAB, tab > 0, tab_names[tab]},
        {KEY_X, numbers, state->operands[0]},
        {KEY_Y, numbers, state->operands[1]},
        {KEY_PRODUCT, numbers && state->is_product, "true"},
        {KEY_TOPIC, why, why_topic_key(state->topic)},
        {KEY_OTHER, why, state->other},
        {KEY_SIDE, why && state->side == RIGHT, page_player_name(RIGHT)},
        {KEY_BY_HAND, why && state->by_hand, "true"},
        {KEY_CHOICES, why, state->choices},
        {KEY_CANONICAL, tree && state->is_canonical, "true"},
        {KEY_SHARED, tree && state->is_shared, "true"},
        {KEY_UNFOLDED, tree, state->unfolded},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        page_key_set(keys, group, texts[i].key, texts[i].wanted ? texts[i].value : NULL);
}

WhyRequest *view_state_request(const ViewState *state, const Sum *subject)
{
    WhyRequest *request = why_request_new(state->topic, subject);
    request->player = state->side;
    request->by_hand = state->by_hand;
    request->part = state->stretch;
    if (state->choices)
        fields_each(state->choices, add_choice, request);
    return request;
}

void view_state_set_request(ViewState *state, const WhyRequest *request)
{
    GString *choices = g_string_new(NULL);
    for (unsigned i = 0; i < request->choice_count; i++)
        g_string_append_printf(choices, "%u;", request->choices[i]);
    g_free(state->choices);
    state->choices = g_string_free(choices, request->choice_count == 0);
    state->kind = VIEW_WHY;
    state->topic = request->topic;
    state->side = request->player;
    state->by_hand = request->by_hand;
    state->stretch = (int)request->part;
}
