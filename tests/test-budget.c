/* What a budget counts besides its own blocks, and the caps that the system sets. */
#include "base/deep-thread.h"
#include "base/platform/memory-cap.h"
#include "number/meter.h"
#include "support/fixture.h"
#include "value/form.h"

#include <glib/gstdio.h>

static void test_numbers_take_memory(void)
{
    Budget budget;
    budget_init(&budget, MEBIBYTE);
    meter_charge_to(&budget);
    mpz_t n;
    for (int i = 0; i < 10; i++) {
        mpz_init2(n, 4 * MEBIBYTE);
        mpz_clear(n);
    }
    g_assert_false(budget_halted(&budget));
    mpz_init(n);
    mpz_setbit(n, 16 * MEBIBYTE);
    g_assert_cmpint(budget.halt, ==, HALT_MEMORY);
    g_assert_cmpuint(mpz_scan1(n, 0), ==, 16 * MEBIBYTE);

    budget_start(&budget, 0);
    mpz_clear(n);
    g_assert_true(budget_has_room(&budget, MEBIBYTE));
    g_assert_false(budget_has_room(&budget, MEBIBYTE + 1));
    meter_charge_to(NULL);
}

static void *print_a_power(void *data)
{
    mpz_t n;
    mpz_init(n);
    mpz_ui_pow_ui(n, 3, 100000);
    g_autofree char *digits = mpz_get_str(g_malloc(50000), 10, n);
    mpz_clear(n);
    return data;
}

static void test_numbers_take_work(void)
{
    Budget budget;
    budget_init(&budget, 0);
    meter_charge_to(&budget);
    budget_begin_slice(&budget, 100);
    deep_thread_call(print_a_power, NULL);
    g_assert_cmpuint(budget_ticks(&budget), ==, 0);
    print_a_power(NULL);
    g_assert_cmpint(budget.halt, ==, HALT_SLICE);
    meter_charge_to(NULL);
}

static void test_no_arithmetic_after_a_halt(void)
{
    g_autoptr(Fixture) f = fixture_new();
    DyadicPool *pool = store_dyadics(f->store);
    Dyadic x = dyadic_shift(pool, DYADIC_ONE, 1000);
    size_t used = f->budget.memory_used;
    budget_give_up(&f->budget, HALT_TIME);
    dyadic_add(pool, x, DYADIC_ONE);
    dyadic_negate(pool, x);
    dyadic_multiply(pool, x, x);
    dyadic_shift(pool, x, 100);
    dyadic_xor(pool, x, DYADIC_ONE);
    g_assert_cmpuint(f->budget.memory_used, ==, used);
    budget_start(&f->budget, 0);
}

static Value work_on_big_numbers(Store *store)
{
    DyadicPool *pool = store_dyadics(store);
    Value large = value_from_number(store, dyadic_shift(pool, DYADIC_INT(3), 3000));
    Value small = value_from_number(store, dyadic_shift(pool, DYADIC_INT(5), -3000));
    Value g = value_from_options(store, (Options){&large, 1}, (Options){&small, 1});
    Value h = value_from_options(store, (Options){&g, 1}, (Options){&small, 1});
    Value sum = value_add(store, value_add(store, g, h), value_add(store, h, small));
    return value_subtract(store, sum, value_from_number(store, value_stop(store, sum, LEFT)));
}

static void test_a_halt_in_big_numbers_spoils_nothing(void)
{
    g_autoptr(Fixture) clean = fixture_new();
    meter_charge_to(&clean->budget);
    g_autoptr(Form) right = form_from_value(clean->store, work_on_big_numbers(clean->store));
    uint64_t all = budget_ticks(&clean->budget);
    for (uint64_t ticks = 1; ticks < all; ticks += 1 + all / 1000) {
        g_autoptr(Fixture) f = fixture_new();
        meter_charge_to(&f->budget);
        Slice slice = budget_begin_slice(&f->budget, ticks);
        work_on_big_numbers(f->store);
        budget_end_slice(&f->budget, slice);
        Value again = work_on_big_numbers(f->store);
        g_assert_cmpuint(again, ==, form_value(f->store, right));
        meter_charge_to(NULL);
    }
}

/* Returns how many bytes below `top` it got. */
static size_t descend(Budget *budget, uintptr_t top)
{
    volatile size_t depth = top - (uintptr_t)__builtin_frame_address(0);
    if (budget_tick(budget))
        depth = descend(budget, top);
    return depth;
}

static void *fill_the_stack(void *data)
{
    Budget budget;
    budget_init(&budget, 2 * MEBIBYTE);
    Slice slice = budget_begin_slice(&budget, UINT64_MAX);
    size_t depth = descend(&budget, (uintptr_t)__builtin_frame_address(0));
    g_assert_cmpuint(depth, >, MEBIBYTE);
    g_assert_cmpuint(depth, <, 3 * MEBIBYTE);
    g_assert_false(budget_has_room(&budget, 1));
    g_assert_cmpint(budget_end_slice(&budget, slice), ==, HALT_MEMORY);
    g_assert_true(budget_has_room(&budget, MEBIBYTE));
    return data;
}

static void test_stack_is_memory(void)
{
    deep_thread_call(fill_the_stack, NULL);
}

static void test_control_groups(void)
{
#define V1(group) "sys/fs/cgroup/memory" group "/memory.limit_in_bytes"
#define V2(group) "sys/fs/cgroup" group "/memory.max"
    static const struct {
        uint64_t cap;
        const char *files[4][2];
    } systems[] = {
        {UINT64_MAX, {{NULL}}},
        {700, {{V2(""), "700\n"}}},
        {UINT64_MAX, {{"proc/self/cgroup", "0::/a\n"}, {V2("/a"), "max\n"}, {V2("/b"), "1\n"}}},
        {300, {{"proc/self/cgroup", "0::/a/b\n"}, {V2("/a/b"), "500\n"}, {V2("/a"), "300\n"}}},
        {500, {{"proc/self/cgroup", "1:name=systemd:/x\n0::/a:b\n"}, {V2("/a:b"), "500\n"}}},
        {5000000000,
         {{"proc/self/cgroup", "5:cpu:/c\n4:blkio,memory:/a/b\n0::/\n"},
          {V1("/a/b"), "9223372036854771712\n"},
          {V1("/a"), "5000000000\n"},
          {V1("/c"), "1\n"}}},
        {900, {{"proc/self/cgroup", "4:memory:/docker/unseen\n"}, {V1(""), "900\n"}}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(systems); i++) {
        g_autofree char *root = g_strdup_printf("%s/%zu", g_get_user_cache_dir(), i);
        for (int k = 0; k < 4 && systems[i].files[k][0] != NULL; k++) {
            g_autofree char *path = g_build_filename(root, systems[i].files[k][0], NULL);
            g_autofree char *folder = g_path_get_dirname(path);
            g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
            g_assert_true(g_file_set_contents(path, systems[i].files[k][1], -1, NULL));
        }
        g_assert_cmpuint(memory_group_cap(root), ==, systems[i].cap);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/budget/numbers-take-memory", test_numbers_take_memory);
    g_test_add_func("/budget/numbers-take-work", test_numbers_take_work);
    g_test_add_func("/budget/no-arithmetic-after-a-halt", test_no_arithmetic_after_a_halt);
    g_test_add_func("/budget/halt-in-big-numbers", test_a_halt_in_big_numbers_spoils_nothing);
    g_test_add_func("/budget/stack-is-memory", test_stack_is_memory);
    g_test_add_func("/budget/control-groups", test_control_groups);
    return g_test_run();
}
