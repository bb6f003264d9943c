/* Usage: replay-TARGET FOLDER
 * Runs a fuzz target on each file of a folder, as a test. */
#include "target.h"

static void replay(const void *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *bytes = NULL;
    size_t size = 0;
    g_file_get_contents(path, &bytes, &size, &error);
    g_assert_no_error(error);
    LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(argc, ==, 2);
    target_seconds = 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = g_dir_open(argv[1], 0, &error);
    g_assert_no_error(error);
    for (const char *name; (name = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *test = g_strconcat("/cases/", name, NULL);
        g_test_add_data_func_full(test, g_build_filename(argv[1], name, NULL), replay, g_free);
    }
    return calculator_run_tests();
}
