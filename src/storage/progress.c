#include "storage/progress.h"

#include "base/i18n.h"
#include "base/platform/whole-file.h"
#include "document/page-keys.h"
#include "document/table.h"
#include "lesson/exercise.h"

#include <errno.h>

#define HEAD_GROUP "Progress"
#define PROGRESS_VERSION 1
#define DIGEST_LENGTH 16

struct _Progress {
    GObject parent;
    char *path;
    GKeyFile *keys; /* a group for each lesson, and in it a key for each page */
    bool is_unsaved, is_newer_version;
};

G_DEFINE_FINAL_TYPE(Progress, progress, G_TYPE_OBJECT)

static const char *const progress_names[] = {"", "seen", "helped", "solved"};

Progress *progress_new(const char *path)
{
    Progress *self = g_object_new(PROGRESS_TYPE, NULL);
    self->path = g_strdup(path);
    return self;
}

Progress *progress_get_default(void)
{
    static Progress *own;
    if (!own) {
        g_autofree char *path = g_build_filename(g_get_user_data_dir(), "upstar", "progress", NULL);
        own = progress_new(path);
    }
    return own;
}

char *progress_lesson_name(const Document *document, GFile *file)
{
    g_autofree char *id = document_value(document, DOCUMENT_HEAD, KEY_ID);
    if (id && *id)
        return g_uri_escape_string(id, "/", false);
    g_autofree char *uri = file ? g_file_get_uri(file) : NULL;
    return uri ? g_uri_escape_string(uri, "/:%", false) : NULL;
}

static bool add_key(GString *text, const Document *document, int page, const char *key)
{
    g_autofree char *value = document_stored_value(document, page, key);
    if (value)
        g_string_append_printf(text, "%s=%s\n", key, value);
    return value != NULL;
}

char *progress_page_name(const Document *document, int page)
{
    /* Saving writes these out even where they were left to their defaults. */
    static const char *const usual[][2] = {{KEY_FIRST, "Left"}, {KEY_CONVENTION, "normal"}};
    static const char *const keys[] = {KEY_ASK, KEY_GOAL, KEY_YOU,   KEY_MOVES,
                                       "Day",   "Number", "Select1", "Select2"};
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++) {
        g_autofree char *value = document_value(document, page, usual[i][0]);
        g_string_append_printf(text, "%s\n", value ? value : usual[i][1]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        add_key(text, document, page, keys[i]);
    for (int part = 1; part <= TABLE_MOST_PARTS; part++) {
        g_autofree char *key = g_strdup_printf(KEY_PART "%d", part);
        if (!add_key(text, document, page, key))
            break;
    }
    /* Several pages may talk about one position. */
    if (!page_asks(document, page))
        add_key(text, document, page, KEY_TITLE);
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);
    digest[DIGEST_LENGTH] = '\0';
    return digest;
}

static PageProgress progress_from_name(const char *name)
{
    PageProgress reached = PROGRESS_SOLVED;
    while (reached > PROGRESS_NEW && g_strcmp0(name, progress_names[reached]) != 0)
        reached--;
    return reached;
}

/* GKeyFile gives up at the first bad line, and one such line should cost no more than itself. */
static void read_lines(Progress *self, char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!g_ascii_isgraph(text[i]))
            text[i] = '\n';
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    const char *group = NULL;
    for (char **each = lines; *each; each++) {
        char *line = *each, *sign = strchr(line, '=');
        if (line[0] == '[') {
            char *end = line + 1 + strcspn(line + 1, "[]");
            group = end > line + 1 && *end == ']' ? line + 1 : NULL;
            *end = '\0';
        } else if (group && sign) {
            *sign = '\0';
            if (g_str_equal(group, HEAD_GROUP) && g_str_equal(line, "Version"))
                self->is_newer_version = g_ascii_strtoll(sign + 1, NULL, 10) > PROGRESS_VERSION;
            else if (*line && !line[strspn(line, "0123456789abcdef")] &&
                     progress_from_name(sign + 1))
                g_key_file_set_value(self->keys, group, line, sign + 1);
        }
    }
}

static void forget(Progress *self)
{
    g_clear_pointer(&self->keys, g_key_file_unref);
    self->keys = g_key_file_new();
    g_key_file_set_integer(self->keys, HEAD_GROUP, "Version", PROGRESS_VERSION);
}

static void load(Progress *self)
{
    g_autofree char *text = NULL;
    size_t length;
    forget(self);
    self->is_newer_version = false;
    if (g_file_test(self->path, G_FILE_TEST_IS_REGULAR) &&
        g_file_get_contents(self->path, &text, &length, NULL))
        read_lines(self, text, length);
}

static PageProgress look_up(Progress *self, const char *lesson, const char *page)
{
    if (!self->keys)
        load(self);
    g_autofree char *name = g_key_file_get_value(self->keys, lesson, page, NULL);
    return progress_from_name(name);
}

PageProgress progress_of_page(Progress *self, const char *lesson, const Document *document,
                              int page)
{
    if (!lesson)
        return PROGRESS_NEW;
    g_autofree char *name = progress_page_name(document, page);
    return look_up(self, lesson, name);
}

LessonTally progress_tally(Progress *self, const char *lesson, const Document *document)
{
    LessonTally tally = {.pages = document_page_count(document), .first_undone = -1};
    for (int page = 0; page < tally.pages; page++) {
        PageProgress reached = progress_of_page(self, lesson, document, page);
        bool asks = page_asks(document, page);
        bool done = reached >= (asks ? PROGRESS_HELPED : PROGRESS_SEEN);
        tally.seen += reached >= PROGRESS_SEEN;
        tally.done += done;
        tally.questions += asks;
        tally.answered += asks && done;
        if (!done && tally.first_undone < 0)
            tally.first_undone = page;
    }
    return tally;
}

/* Another copy of the program may have written since. */
static void refresh(Progress *self)
{
    if (!self->is_unsaved)
        load(self);
}

static bool write_file(Progress *self, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(self->path);
    if (self->is_newer_version)
        return error_input(error, _("The record of progress belongs to a newer Upstar."));
    if (g_mkdir_with_parents(folder, 0700) != 0)
        return error_input(error, "%s", g_strerror(errno));
    g_autofree char *text = g_key_file_to_data(self->keys, NULL, NULL);
    return whole_file_write(self->path, text, strlen(text), error);
}

static bool commit(Progress *self, GError **error)
{
    bool saved = write_file(self, error);
    self->is_unsaved = !saved;
    g_signal_emit_by_name(self, "changed");
    return saved;
}

bool progress_record(Progress *self, const char *lesson, const Document *document, int page,
                     PageProgress reached, GError **error)
{
    if (!lesson || reached <= progress_of_page(self, lesson, document, page))
        return true;
    g_autofree char *name = progress_page_name(document, page);
    refresh(self);
    reached = MAX(reached, look_up(self, lesson, name));
    g_key_file_set_value(self->keys, lesson, name, progress_names[reached]);
    return commit(self, error);
}

bool progress_reset(Progress *self, const char *lesson, GError **error)
{
    if (!lesson)
        return true;
    refresh(self);
    g_key_file_remove_group(self->keys, lesson, NULL);
    return commit(self, error);
}

bool progress_reset_all(Progress *self, GError **error)
{
    refresh(self);
    forget(self);
    return commit(self, error);
}

static void progress_finalize(GObject *object)
{
    Progress *self = UPSTAR_PROGRESS(object);
    g_clear_pointer(&self->keys, g_key_file_unref);
    g_free(self->path);
    G_OBJECT_CLASS(progress_parent_class)->finalize(object);
}

static void progress_class_init(ProgressClass *class)
{
    G_OBJECT_CLASS(class)->finalize = progress_finalize;
    g_signal_new("changed", PROGRESS_TYPE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void progress_init(G_GNUC_UNUSED Progress *self)
{
}
