/* Any value or form, played on its game tree. */
#include "notation/write.h"
#include "rules/ruleset-helpers.h"

#define TEXT_MEMORY_LIMIT (512 * MEBIBYTE)

Position *position_new_tree(const Form *form)
{
    return position_copy(&(Position){&ruleset_game_tree, .form = (Form *)form});
}

static Position *tree_taking(Form *form)
{
    Position *position = position_new_tree(form);
    form_unref(form);
    return position;
}

Position *position_of_value(Store *store, Value g)
{
    return tree_taking(form_from_value(store, g));
}

/* Positions belong to no store, so work on values borrows one for a moment. */
static Store *scratch_store(Budget *budget)
{
    budget_init(budget, TEXT_MEMORY_LIMIT);
    return store_new(budget);
}

static Position *build(G_GNUC_UNUSED Arguments *arguments, GError **error)
{
    error_input(error, _("A game tree is written as its value, such as {1|0}"));
    return NULL;
}

static char *text_of(Store *store, const Form *form)
{
    g_autofree char *written =
        notation_write_form(store, form, NOTATION_ASCII, NOTATION_MOST_BYTES, NULL);
    if (!written)
        return g_strdup("…"); /* too long to write: refused when read, never misread */
    if (!form_is_canonical(form))
        return g_strconcat("form(\"", written, "\")", NULL);
    /* A leading sign must not run into the sign of a sum. */
    return strchr("+-", written[0]) ? g_strconcat("(", written, ")", NULL)
                                    : g_steal_pointer(&written);
}

bool position_write_ahead(const Position *position, Budget *budget)
{
    if (position->ruleset != &ruleset_game_tree || form_kept_text(position->form))
        return true;
    g_autoptr(Store) store = store_new(budget);
    g_autofree char *text = text_of(store, position->form);
    if (!budget_halted(budget))
        form_keep_text(position->form, g_steal_pointer(&text));
    return !budget_halted(budget);
}

static void write_tree(const Position *position, GString *text)
{
    const char *kept = form_kept_text(position->form);
    if (kept) {
        g_string_append(text, kept);
        return;
    }
    Budget budget;
    g_autoptr(Store) scratch = scratch_store(&budget);
    g_autofree char *written = text_of(scratch, position->form);
    g_string_append(text, written);
}

static bool allows(const Position *position, Player player, Move move)
{
    return move.from >= 0 && (uint64_t)move.from < form_option_count(position->form, player) &&
           move.to == 0 && move.amount == 0;
}

static bool each_move(const Position *position, Player player, MoveVisitor visit, void *data)
{
    size_t count = form_option_count(position->form, player);
    for (size_t index = 0; index < count; index++)
        if (!visit((Move){.from = (int64_t)index}, data))
            return false;
    return true;
}

/* Option k of x + ∗n is x + ∗k. */
static bool each_telling_move(const Position *position, Player player, Store *store, Value wanted,
                              MoveVisitor visit, void *data)
{
    if (form_option_count(position->form, player) <= TELLING_NIMBERS_MOST)
        return true;
    int64_t nimbers[TELLING_NIMBERS_MOST];
    int count = telling_nimbers(store, wanted, nimbers);
    for (int i = 0; i < count; i++) {
        Move move = {.from = nimbers[i]};
        if (allows(position, player, move) && !visit(move, data))
            return false;
    }
    return true;
}

static Position *play(const Position *position, Player player, Move move)
{
    return tree_taking(form_option(position->form, player, move.from));
}

static Position *negate(const Position *position)
{
    return tree_taking(form_negate(position->form));
}

static char *describe_move(const Position *position, Player player, Move move)
{
    enum { MOST_CHARACTERS = 24 };
    Budget budget;
    g_autoptr(Store) scratch = scratch_store(&budget);
    g_autoptr(Form) option = form_option(position->form, player, move.from);
    Value value = form_value(scratch, option);
    g_autofree char *written = notation_write_folded(scratch, value, MOST_CHARACTERS, NULL);
    return g_strdup_printf(_("to %s"), written && !store_halted(scratch) ? written : "…");
}

static void split(const Position *position, Sink *sink)
{
    sink_value(sink, form_value(sink->store, position->form));
}

static Value random_value(Store *store, GRand *random, int depth)
{
    if (depth == 0)
        return value_from_int(store, g_rand_int_range(random, -2, 3));
    Value options[2][2];
    Options sides[2];
    for (Player player = LEFT; player <= RIGHT; player++) {
        sides[player] = (Options){options[player], g_rand_int_range(random, 1, 3)};
        for (size_t i = 0; i < sides[player].count; i++)
            options[player][i] = random_value(store, random, g_rand_int_range(random, 0, depth));
    }
    return value_from_options(store, sides[LEFT], sides[RIGHT]);
}

static Position *random_tree(G_GNUC_UNUSED const Ruleset *ruleset, GRand *random)
{
    Budget budget;
    g_autoptr(Store) scratch = scratch_store(&budget);
    Value value = random_value(scratch, random, 3);
    if (value_as_number(scratch, value, NULL))
        return NULL;
    return position_of_value(scratch, value);
}

/* {a | {b | c}} */
static Position *threat(int a, int b, int c)
{
    Budget budget;
    g_autoptr(Store) scratch = scratch_store(&budget);
    Store *store = scratch;
    Value reply = value_from_pair(store, value_from_int(store, b), value_from_int(store, c));
    return position_of_value(store, value_from_pair(store, value_from_int(store, a), reply));
}

static Position *up(void)
{
    return threat(0, 0, 0);
}

static Position *tiny_two(void)
{
    return threat(0, 0, -2);
}

static Position *hot_game(void)
{
    return threat(2, 1, -1);
}

static const Example examples[] = {
    {N_("Up"), .make = up},
    {N_("A hot game"), .make = hot_game},
    {N_("Tiny two"), .make = tiny_two},
    {0},
};

static const Example boards[] = {
    {N_("Classic"), .make = hot_game},
    {0},
};

const Ruleset ruleset_game_tree = {
    .id = "game-tree",
    .usage = "{2|{1|-1}}, form(\"{1|3}\")",
    .title = N_("Game Tree"),
    .rules = N_("Any value is a game. Start at the top of its tree and take turns to step down. "
                "Whoever has no branch to follow loses."),
    .how_to = {N_("Blue follows a branch to the left."), N_("Red follows a branch to the right.")},
    .examples = examples,
    .boards = boards,
    .shape = SHAPE_TREE,
    .build = build,
    .write = write_tree,
    .random = random_tree,
    .each_move = each_move,
    .play = play,
    .negate = negate,
    .describe_move = describe_move,
    .split = split,
    .allows = allows,
    .each_telling_move = each_telling_move,
};
