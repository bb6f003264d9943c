#include "solve/conventions/grove.h"

#include "base/i18n.h"
#include "rules/games/loopy.h"
#include "solve/conventions/region-key.h"
#include "solve/solver-private.h"

#define MOST_MOVES 65535 /* for one player in one region */
#define FIRST_CELLS 256

/* What a kept position and its key take, beyond a few times the key's length. */
#define POSITION_OVERHEAD 320

/* A region, or the canonical form of a value. */
typedef struct {
    uint32_t number;
    Position *position; /* NULL for a value */
    Value value;
    bool is_listed[2];
    uint32_t counts[2];
    const Bag *options[2];
} GroveTree;

/* A bag is a list of trees by falling number. Equal tails are shared. */
typedef struct {
    GroveTree *tree;
    Bag rest;
    BagNotes notes;
} BagCell;

struct Grove {
    Store *store;
    Budget *budget;
    Arena arena;
    BagCell *cells;
    size_t cell_count, cell_room;
    uint32_t tree_count;
    WordMap bags;        /* by a tree's number and the rest */
    WordMap values;      /* to the bag of that one tree, */
    GHashTable *regions; /* and so from region_key() */
    GPtrArray *positions;
    GHashTable *forms; /* by bag, for bag_form() */
    size_t charged;    /* for the last three */
};

static void grove_free(Grove *grove)
{
    arena_clear(&grove->arena);
    word_map_clear(&grove->bags);
    word_map_clear(&grove->values);
    g_hash_table_unref(grove->regions);
    g_ptr_array_unref(grove->positions);
    g_hash_table_unref(grove->forms);
    budget_refund(grove->budget, grove->charged);
    g_free(grove->cells);
    g_free(grove);
}

Grove *solver_grove(Solver *solver)
{
    if (solver->grove != NULL)
        return solver->grove;
    Budget *budget = solver->budget;
    Grove *grove = g_new(Grove, 1);
    *grove = (Grove){
        .store = solver->store,
        .budget = budget,
        .arena = arena_make(budget),
        .cells = g_new0(BagCell, FIRST_CELLS),
        .cell_count = 1,
        .cell_room = FIRST_CELLS,
        .bags = word_map_make(budget),
        .values = word_map_make(budget),
        .regions =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        .positions = g_ptr_array_new_with_free_func((GDestroyNotify)position_unref),
        .forms = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)form_unref),
    };
    grove->cells[EMPTY_BAG].notes = (BagNotes){.is_impartial = true, .is_nim = true};
    solver->free_grove = grove_free;
    return solver->grove = grove;
}

Store *grove_store(const Grove *grove)
{
    return grove->store;
}

BagNotes *bag_notes(Grove *grove, Bag bag)
{
    return &grove->cells[bag].notes;
}

static bool charge(Grove *grove, size_t size)
{
    if (!budget_charge(grove->budget, size))
        return false;
    grove->charged += size;
    return true;
}

static bool make_room(Grove *grove)
{
    if (grove->cell_count < grove->cell_room)
        return true;
    size_t more = grove->cell_room / 2;
    if (!charge(grove, more * sizeof(BagCell)))
        return false;
    BagCell *cells = grove->cell_room + more < UINT32_MAX
                         ? g_try_renew(BagCell, grove->cells, grove->cell_room + more)
                         : NULL;
    if (cells == NULL) {
        budget_give_up(grove->budget, HALT_MEMORY);
        return false;
    }
    grove->cells = cells;
    grove->cell_room += more;
    return true;
}

/* No tree of the rest may have a greater number. */
static Bag prepend(Grove *grove, GroveTree *tree, Bag rest)
{
    Bag bag = EMPTY_BAG;
    uint64_t key = word_pair(tree->number, rest);
    if (word_map_find(&grove->bags, key, &bag) || budget_halted(grove->budget) || !make_room(grove))
        return bag;
    bool is_nim = tree->position == NULL && value_as_nimber(grove->store, tree->value, NULL);
    bool is_impartial = tree->position != NULL ? tree->position->ruleset->impartial : is_nim;
    const BagNotes *others = bag_notes(grove, rest);
    bag = grove->cell_count++;
    grove->cells[bag] = (BagCell){
        tree,
        rest,
        {.is_impartial = is_impartial && others->is_impartial, .is_nim = is_nim && others->is_nim}};
    word_map_put(&grove->bags, key, bag);
    return bag;
}

static Bag merge(Grove *grove, Bag a, Bag b)
{
    if (a == EMPTY_BAG || b == EMPTY_BAG || !budget_tick(grove->budget))
        return a == EMPTY_BAG ? b : a;
    BagCell first = grove->cells[a], second = grove->cells[b];
    return first.tree->number >= second.tree->number
               ? prepend(grove, first.tree, merge(grove, first.rest, b))
               : prepend(grove, second.tree, merge(grove, a, second.rest));
}

/* The tree must be in the bag. */
static Bag without(Grove *grove, Bag bag, const GroveTree *tree)
{
    BagCell cell = grove->cells[bag];
    if (cell.tree == tree || !budget_tick(grove->budget))
        return cell.rest;
    return prepend(grove, cell.tree, without(grove, cell.rest, tree));
}

static Bag plant(Grove *grove, const Position *position, Value value)
{
    GroveTree *tree = arena_alloc(&grove->arena, sizeof *tree);
    if (tree == NULL)
        return EMPTY_BAG;
    *tree = (GroveTree){.number = grove->tree_count++, .value = value};
    if (position != NULL) {
        tree->position = position_ref(position);
        g_ptr_array_add(grove->positions, tree->position);
    }
    return prepend(grove, tree, EMPTY_BAG);
}

Bag bag_of_value(Grove *grove, Value g)
{
    Bag bag = EMPTY_BAG;
    if (g == VALUE_ZERO || word_map_find(&grove->values, g, &bag))
        return bag;
    bag = plant(grove, NULL, g);
    word_map_put(&grove->values, g, bag);
    return bag;
}

static Bag bag_of_region(Grove *grove, const Position *region)
{
    Store *store = grove->store;
    if (region->ruleset == &ruleset_nim)
        return bag_of_value(grove, value_from_nimber(store, region->heaps.sizes.at[0]));
    if (region->ruleset == &ruleset_game_tree && form_is_canonical(region->form))
        return bag_of_value(grove, form_value(store, region->form));

    g_autoptr(GBytes) key = region_key(region);
    size_t size = g_bytes_get_size(key);
    void *known;
    if (!budget_spend(grove->budget, 16 + (int32_t)size))
        return EMPTY_BAG;
    if (g_hash_table_lookup_extended(grove->regions, key, NULL, &known))
        return GPOINTER_TO_UINT(known);
    if (!position_has_move(region, LEFT) && !position_has_move(region, RIGHT))
        return EMPTY_BAG;
    if (!charge(grove, POSITION_OVERHEAD + 4 * size))
        return EMPTY_BAG;
    Bag bag = plant(grove, region, VALUE_ZERO);
    if (!budget_halted(grove->budget))
        g_hash_table_insert(grove->regions, g_steal_pointer(&key), GUINT_TO_POINTER(bag));
    return bag;
}

static Bag bag_of_position(Grove *grove, const Position *position)
{
    g_autoptr(Regions) regions = position_regions(position);
    Bag bag = EMPTY_BAG;
    for (int i = 0; i < regions->count; i++)
        bag = merge(grove, bag, bag_of_region(grove, regions->positions[i]));
    return bag;
}

Bag bag_of_sum(Grove *grove, const Sum *sum)
{
    if (sum_is_loopy(sum))
        budget_reject(grove->budget, _("A loopy game is played only under the normal convention"));
    Bag bag = EMPTY_BAG;
    for (int i = 0; i < sum->count && budget_tick(grove->budget); i++)
        bag = merge(grove, bag, bag_of_position(grove, sum->parts[i]));
    return bag;
}

Dyadic bag_nim_sum(Grove *grove, Bag bag, bool *has_large_heap)
{
    Dyadic sum = DYADIC_ZERO, heap = DYADIC_ZERO;
    *has_large_heap = false;
    for (; bag != EMPTY_BAG; bag = grove->cells[bag].rest) {
        value_as_nimber(grove->store, grove->cells[bag].tree->value, &heap);
        sum = dyadic_xor(store_dyadics(grove->store), sum, heap);
        *has_large_heap |= dyadic_less(DYADIC_ONE, heap);
    }
    return sum;
}

typedef struct {
    Grove *grove;
    const Position *position;
    Player player;
    GArray *options;
} Listing;

static bool list_move(Move move, void *data)
{
    Listing *listing = data;
    Budget *budget = listing->grove->budget;
    if (listing->options->len == MOST_MOVES)
        budget_refuse(budget, _("Under this convention a region may have at most %d moves"),
                      MOST_MOVES);
    g_autoptr(Position) next = position_play(listing->position, listing->player, move);
    Bag option = bag_of_position(listing->grove, next);
    g_array_append_val(listing->options, option);
    return budget_spend(budget, 16) && !budget_halted(budget);
}

static int compare_bags(const void *a, const void *b)
{
    Bag first = *(const Bag *)a, second = *(const Bag *)b;
    return (first > second) - (first < second);
}

/* The oldest bags come first, as the likeliest to be known. */
static void keep_options(Grove *grove, GroveTree *tree, Player player, GArray *options)
{
    g_array_sort(options, compare_bags);
    Bag *bags = (Bag *)options->data;
    uint32_t count = 0;
    for (guint i = 0; i < options->len; i++)
        if (count == 0 || bags[i] != bags[count - 1])
            bags[count++] = bags[i];
    tree->options[player] = arena_copy(&grove->arena, bags, count * sizeof(Bag));
    tree->counts[player] = count;
    tree->is_listed[player] = !budget_halted(grove->budget);
}

static bool list_options(Grove *grove, GroveTree *tree, Player player)
{
    if (tree->is_listed[player])
        return true;
    g_autoptr(GArray) options = g_array_new(false, false, sizeof(Bag));
    if (tree->position != NULL) {
        position_each_move(tree->position, player, list_move,
                           &(Listing){grove, tree->position, player, options});
    } else {
        Options values = value_options(grove->store, tree->value, player);
        for (size_t i = 0; i < values.count && budget_tick(grove->budget); i++) {
            Bag option = bag_of_value(grove, values.at[i]);
            g_array_append_val(options, option);
        }
    }
    keep_options(grove, tree, player, options);
    return tree->is_listed[player];
}

bool bag_each_option(Grove *grove, Bag bag, Player player, BagVisitor visit, void *data)
{
    const GroveTree *previous = NULL;
    for (Bag at = bag; at != EMPTY_BAG; at = grove->cells[at].rest) {
        GroveTree *tree = grove->cells[at].tree;
        if (tree == previous)
            continue;
        previous = tree;
        if (!list_options(grove, tree, player))
            return false;
        Bag rest = tree->counts[player] > 0 ? without(grove, bag, tree) : EMPTY_BAG;
        for (uint32_t i = 0; i < tree->counts[player]; i++) {
            Bag option = merge(grove, rest, tree->options[player][i]);
            if (!budget_spend(grove->budget, 2) || budget_halted(grove->budget) ||
                !visit(grove, option, data))
                return false;
        }
    }
    return true;
}

static bool collect_form(Grove *grove, Bag option, void *forms)
{
    g_ptr_array_add(forms, bag_form(grove, option));
    return true;
}

static Form *make_form(Grove *grove, Bag bag)
{
    BagCell cell = grove->cells[bag];
    if (bag == EMPTY_BAG || !budget_tick(grove->budget))
        return form_from_value(grove->store, VALUE_ZERO);
    if (cell.rest == EMPTY_BAG && cell.tree->position == NULL)
        return form_from_value(grove->store, cell.tree->value);

    g_autoptr(GPtrArray) forms = g_ptr_array_new_full(8, (GDestroyNotify)form_unref);
    bag_each_option(grove, bag, LEFT, collect_form, forms);
    size_t left_count = forms->len;
    bag_each_option(grove, bag, RIGHT, collect_form, forms);
    charge(grove, forms->len * sizeof(Form *));
    Form *const *at = (Form *const *)forms->pdata;
    Form *form = form_new(at, left_count, at + left_count, forms->len - left_count);
    form_check_depth(form, grove->budget);
    return form;
}

Form *bag_form(Grove *grove, Bag bag)
{
    Form *form = g_hash_table_lookup(grove->forms, GUINT_TO_POINTER(bag));
    if (form != NULL)
        return form_ref(form);
    form = make_form(grove, bag);
    if (!budget_halted(grove->budget) && charge(grove, POSITION_OVERHEAD))
        g_hash_table_insert(grove->forms, GUINT_TO_POINTER(bag), form_ref(form));
    return form;
}
