/* Whatever stops a save, the file is whole or as it was. Each mishap befalls a child process. */
#include "storage/files.h"
#include "support/documents.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { SAVED, REFUSED, NOBODY = 65534 };

typedef struct {
    char *folder, *path;
    GFile *file;
    Document *old, *new;
} Disk;

static Document *document_of_pages(int count)
{
    g_autoptr(GString) text = g_string_new("[Upstar]\nVersion=1\n");
    for (int i = 1; i <= count; i++)
        g_string_append_printf(text, "[Page %d]\nPart1=Nim(%d, %d)\n", i, i, count);
    return parse_document(text->str);
}

static void set_up(Disk *disk, G_GNUC_UNUSED const void *data)
{
    disk->folder = g_dir_make_tmp("upstar-XXXXXX", NULL);
    disk->path = g_build_filename(disk->folder, "lesson.upstar", NULL);
    disk->file = g_file_new_for_path(disk->path);
    disk->old = document_of_pages(100);
    disk->new = document_of_pages(5000);
    g_assert_true(document_save(disk->old, disk->file, NULL));
}

/* Gives how many files there were. */
static int empty_folder(const Disk *disk)
{
    g_autoptr(GDir) listing = g_dir_open(disk->folder, 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(listing)) != NULL; count++) {
        g_autofree char *path = g_build_filename(disk->folder, name, NULL);
        g_unlink(path);
    }
    return count;
}

static void tear_down(Disk *disk, G_GNUC_UNUSED const void *data)
{
    g_chmod(disk->folder, 0700);
    empty_folder(disk);
    g_rmdir(disk->folder);
    g_free(disk->folder);
    g_free(disk->path);
    g_object_unref(disk->file);
    document_unref(disk->old);
    document_unref(disk->new);
}

static bool holds(const Disk *disk, const Document *document)
{
    g_autofree char *text = NULL;
    return g_file_get_contents(disk->path, &text, NULL, NULL) &&
           g_str_equal(text, document_text(document));
}

/* The system kills a process at the byte that passes its limit, or else fails the write. */
static void die_at(rlim_t bytes)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
    signal(SIGXFSZ, SIG_DFL);
}

static void fill_at(rlim_t bytes)
{
    die_at(bytes);
    signal(SIGXFSZ, SIG_IGN);
}

/* Permissions do not bind root. */
static void be_ordinary(G_GNUC_UNUSED rlim_t bytes)
{
    if (geteuid() == 0)
        g_assert_cmpint(setuid(NOBODY), ==, 0);
}

/* Gives the child's status. */
static int save_with(const Disk *disk, void (*mishap)(rlim_t), rlim_t bytes)
{
    pid_t child = fork();
    if (child == 0) {
        mishap(bytes);
        _exit(document_save(disk->new, disk->file, NULL) ? SAVED : REFUSED);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

static void assert_refused(int status)
{
    g_assert_true(WIFEXITED(status));
    g_assert_cmpint(WEXITSTATUS(status), ==, REFUSED);
}

static void test_killed_while_writing(Disk *disk, G_GNUC_UNUSED const void *data)
{
    size_t length = strlen(document_text(disk->new));
    for (size_t written = 0; written < length; written += length / 7) {
        g_assert_true(WIFSIGNALED(save_with(disk, die_at, written)));
        g_assert_true(holds(disk, disk->old));
    }
    g_assert_cmpint(save_with(disk, die_at, length), ==, SAVED);
    g_assert_true(holds(disk, disk->new));
}

/* GIO would write such a file in place. */
static void test_killed_with_two_names(Disk *disk, G_GNUC_UNUSED const void *data)
{
    g_autofree char *other = g_build_filename(disk->folder, "other.upstar", NULL);
    g_assert_cmpint(link(disk->path, other), ==, 0);
    g_assert_true(WIFSIGNALED(save_with(disk, die_at, 1000)));
    g_assert_true(holds(disk, disk->old));
}

static void test_killed_at_any_moment(Disk *disk, G_GNUC_UNUSED const void *data)
{
    for (gulong microseconds = 0; microseconds < 20000; microseconds += 700) {
        pid_t child = fork();
        g_assert_cmpint(child, >=, 0);
        if (child == 0) {
            raise(SIGSTOP);
            for (int i = 0; document_save(i % 2 ? disk->old : disk->new, disk->file, NULL); i++)
                continue;
            _exit(REFUSED);
        }
        int status = 0;
        waitpid(child, &status, WUNTRACED);
        kill(child, SIGCONT);
        g_usleep(microseconds);
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        g_assert_true(holds(disk, disk->old) || holds(disk, disk->new));
    }
}

static void test_no_room(Disk *disk, G_GNUC_UNUSED const void *data)
{
    assert_refused(save_with(disk, fill_at, 1000));
    g_assert_true(holds(disk, disk->old));
    g_assert_cmpint(empty_folder(disk), ==, 1);

    assert_refused(save_with(disk, fill_at, 1000));
    g_assert_cmpint(empty_folder(disk), ==, 0);
}

static void test_read_only_folder(Disk *disk, G_GNUC_UNUSED const void *data)
{
    g_chmod(disk->path, 0666);
    g_chmod(disk->folder, 0555);
    assert_refused(save_with(disk, be_ordinary, 0));
    g_assert_true(holds(disk, disk->old));
}

static void test_read_only_file(Disk *disk, G_GNUC_UNUSED const void *data)
{
    g_chmod(disk->path, 0444);
    g_chmod(disk->folder, 0777);
    assert_refused(save_with(disk, be_ordinary, 0));
    g_assert_true(holds(disk, disk->old));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("GIO_USE_VFS", "local", true);
#define ADD(name, test) g_test_add("/saving/" name, Disk, NULL, set_up, test, tear_down)
    ADD("killed-while-writing", test_killed_while_writing);
    ADD("killed-with-two-names", test_killed_with_two_names);
    ADD("killed-at-any-moment", test_killed_at_any_moment);
    ADD("no-room", test_no_room);
    ADD("read-only-folder", test_read_only_folder);
    ADD("read-only-file", test_read_only_file);
    return g_test_run();
}
