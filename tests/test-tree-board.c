#include "draw/tree/layout.h"
#include "support/fixture.h"
#include "support/gesture.h"

static Position *tree_of(Fixture *fixture, Value g)
{
    g_autoptr(Form) form = form_from_value(fixture->store, g);
    return position_new_tree(form);
}

static void test_options_slant_apart(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    for (int round = 0; round < 200; round++) {
        g_autoptr(Position) position =
            tree_of(fixture, fixture_random_value(fixture, 1 + round % 4));
        g_autoptr(GArray) tree = tree_layout(position->form);
        for (int i = 1; i < (int)tree->len; i++) {
            const TreeNode *node = tree_node(tree, i), *previous = tree_node(tree, i - 1);
            double slant = node->at.x - tree_node(tree, node->parent)->at.x;
            g_assert_cmpfloat(node->player == LEFT ? -slant : slant, >=, TREE_SLOT / 2);
            if (previous->depth == node->depth)
                g_assert_cmpfloat(node->at.x - previous->at.x, >=, TREE_SLOT);
        }
    }
}

static void test_labels_wait_for_reveal(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_autoptr(Position) position = tree_of(fixture, VALUE_UP);
    g_autoptr(Figure) shown = board_figure(position, &(Look){.show_values = true});
    g_assert_nonnull(gesture_find(shown, "The present position, worth ↑"));
    g_assert_nonnull(gesture_find(shown, "Red’s option 1, worth ∗"));
    g_autoptr(Figure) hidden = board_figure(position, NULL);
    g_assert_nonnull(gesture_find(hidden, "Red’s option 1"));
}

static void test_braces_keep_the_values_that_state_them(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_autoptr(Form) one = form_from_value(fixture->store, VALUE_ONE);
    g_autoptr(Form) star = form_from_value(fixture->store, VALUE_STAR);
    g_autoptr(Form) literal = form_new(&one, 1, &star, 1);
    g_autoptr(Position) canonical = tree_of(fixture, form_value(fixture->store, literal));
    g_autoptr(Figure) plain = board_figure(canonical, NULL);
    g_assert_nonnull(gesture_find(plain, "The present position"));
    g_assert_nonnull(gesture_find(plain, "Red’s option 1, worth ∗"));

    g_autoptr(Form) nested = form_new(&literal, 1, &one, 1);
    g_autoptr(Position) unreduced = position_new_tree(nested);
    g_autoptr(Figure) figure = board_figure(unreduced, NULL);
    g_assert_nonnull(gesture_find(figure, "The present position"));
    g_assert_nonnull(gesture_find(figure, "Blue’s option 1"));
    g_assert_nonnull(gesture_find(figure, "Red’s option 1, worth 1"));
}

static void test_huge_nimber(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_autoptr(Position) position = tree_of(fixture, value_from_nimber(fixture->store, 1000000000));
    g_autoptr(Figure) figure =
        board_figure(position, &(Look){.mode = BOARD_PLAY, .show_values = true});
    g_assert_cmpfloat(figure_bounds(figure).width, <, 16 * TREE_SLOT);

    const Painter *painter = board_painter(position);
    Pick pick = {1, {gesture_find(figure, "Red’s other options")->id, 5000}};
    g_assert_cmpint(painter->choose(position, LEFT, &pick).kind, ==, PICKED_NONE);
    g_assert_cmpint(painter->choose(position, RIGHT, &pick).most, ==, 1000000000);
    pick.count = 2;
    Picked choice = painter->choose(position, RIGHT, &pick);
    g_assert_cmpint(choice.move.from, ==, 4999);
    Pick again = painter->pick_of(position, RIGHT, choice.move);
    g_assert_cmpmem(again.steps, sizeof again.steps, pick.steps, sizeof pick.steps);
}

static void test_editing(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_autoptr(Position) position = tree_of(fixture, VALUE_ZERO);
    gesture_click(&position, "Add an option for Blue", "The present position");
    g_assert_cmpuint(form_value(fixture->store, position->form), ==, VALUE_ONE);
    gesture_click(&position, "Add an option for Red", "The present position");
    gesture_click(&position, "Add an option for Red", "Red’s option 1");
    gesture_click(&position, "Add an option for Blue", "Red’s option 1");
    g_assert_cmpuint(form_value(fixture->store, position->form), ==, VALUE_UP);
    g_assert_false(gesture_click(&position, "Erase", "The present position"));
    gesture_click(&position, "Erase", "Red’s option 1");
    g_assert_cmpuint(form_value(fixture->store, position->form), ==, VALUE_ONE);
}

static void test_options_are_counted_without_a_store(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    Store *store = fixture->store;
    for (int i = 0; i < 7 * 7 * 4; i++) {
        Dyadic number = dyadic_shift(store_dyadics(store), DYADIC_INT(i % 7 - 3), -1);
        Value g =
            value_from_nus(store, (Nus){number, DYADIC_INT(i / 7 % 7 - 3), DYADIC_INT(i / 49)});
        g_autoptr(Form) form = form_from_value(store, g);
        for (Player player = LEFT; player <= RIGHT; player++)
            g_assert_cmpuint(form_option_count(form, player), ==,
                             value_options(store, g, player).count);
    }
}

static void test_a_long_text_is_written_ahead(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    Store *store = fixture->store;
    Dyadic number = dyadic_shift(store_dyadics(store), DYADIC_INT(-1), 400000);
    g_autoptr(Position) position = tree_of(fixture, value_from_number(store, number));
    g_autoptr(Sum) sum = sum_of(position);
    g_autofree char *afresh = sum_text(sum);
    g_assert_false(sum_text_is_quick(sum));
    g_assert_true(sum_write_ahead(sum, store_budget(store)));
    g_assert_true(sum_text_is_quick(sum));
    g_autofree char *kept = sum_text(sum);
    g_assert_cmpstr(kept, ==, afresh);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tree/options-slant-apart", test_options_slant_apart);
    g_test_add_func("/tree/labels-wait-for-reveal", test_labels_wait_for_reveal);
    g_test_add_func("/tree/braces-keep-their-values", test_braces_keep_the_values_that_state_them);
    g_test_add_func("/tree/huge-nimber", test_huge_nimber);
    g_test_add_func("/tree/editing", test_editing);
    g_test_add_func("/tree/options-are-counted", test_options_are_counted_without_a_store);
    g_test_add_func("/tree/written-ahead", test_a_long_text_is_written_ahead);
    return g_test_run();
}
