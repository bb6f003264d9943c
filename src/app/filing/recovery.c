#include "app/filing/recovery.h"

#include "base/i18n.h"
#include "document/document-file.h"

#include <glib/gstdio.h>

#define DELAY_MILLISECONDS 500
#define MOST_DELAYS 120
#define GROUP "Recovery"

struct Recovery {
    Filing *filing;
    Context *context;
    char *path;
    char *written; /* what the copy holds */
    guint timer, delays;
    bool has_complained;
};

static bool write_copy(Recovery *self, GError **error)
{
    int page = filing_page_index(self->filing);
    bool has_draft = filing_has_draft(self->filing);
    g_autoptr(Document) document = has_draft
                                       ? filing_snapshot_with_draft(self->filing, &page, error)
                                       : filing_snapshot(self->filing, error);
    if (!document)
        return false;
    GFile *file = has_draft && filing_is_read_only(self->filing) ? NULL : filing_file(self->filing);
    g_autofree char *uri = file ? g_file_get_uri(file) : g_strdup("");
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_set_string(keys, GROUP, "File", uri);
    g_key_file_set_integer(keys, GROUP, "Page", page);
    g_key_file_set_boolean(keys, GROUP, "Unsaved", has_draft || filing_is_unsaved(self->filing));
    if (file && filing_fingerprint(self->filing))
        g_key_file_set_string(keys, GROUP, "OnDisk", filing_fingerprint(self->filing));
    g_key_file_set_string(keys, GROUP, "Document", document_text(document));

    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);
    if (g_strcmp0(text, self->written) == 0)
        return true;
    g_autofree char *folder = g_path_get_dirname(self->path);
    g_mkdir_with_parents(folder, 0700);
    if (!g_file_set_contents_full(self->path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                                  error))
        return false;
    g_free(self->written);
    self->written = g_steal_pointer(&text);
    return true;
}

static void on_timer(void *data)
{
    Recovery *self = data;
    g_autoptr(GError) error = NULL;
    self->timer = 0;
    /* The expression bar has the worker write a long table down. */
    if (!filing_is_quick_to_write(self->filing) && self->delays++ < MOST_DELAYS) {
        self->timer = g_timeout_add_once(DELAY_MILLISECONDS, on_timer, self);
        return;
    }
    self->delays = 0;
    if (filing_is_busy(self->filing) || write_copy(self, &error) || self->has_complained)
        return;
    self->has_complained = true;
    context_toast(self->context, _("The table would not come back after a crash: %s"),
                  error->message);
}

static void on_changed(Recovery *self)
{
    if (!self->timer)
        self->timer = g_timeout_add_once(DELAY_MILLISECONDS, on_timer, self);
}

static bool resume(Recovery *self, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    if (!g_key_file_load_from_file(keys, self->path, G_KEY_FILE_NONE, error))
        return false;
    g_autofree char *text = g_key_file_get_string(keys, GROUP, "Document", error);
    g_autoptr(Document) document = text ? document_parse(text, strlen(text), error) : NULL;
    if (!document)
        return false;
    g_autofree char *uri = g_key_file_get_string(keys, GROUP, "File", NULL);
    g_autoptr(GFile) file = uri && *uri ? g_file_new_for_uri(uri) : NULL;
    bool unsaved = g_key_file_get_boolean(keys, GROUP, "Unsaved", NULL);
    /* With nothing unsaved the file itself is the better copy, as it may have changed since. */
    g_autoptr(Document) saved = file && !unsaved ? document_load(file, NULL) : NULL;
    g_autofree char *on_disk = saved ? NULL : g_key_file_get_string(keys, GROUP, "OnDisk", NULL);
    filing_resume(self->filing, saved ? saved : document,
                  g_key_file_get_integer(keys, GROUP, "Page", NULL), file, on_disk, unsaved);
    if (unsaved)
        context_toast(self->context, _("Your last table has been brought back."));
    return true;
}

Recovery *recovery_new(Filing *filing, Context *context)
{
    Recovery *self = g_new0(Recovery, 1);
    self->filing = filing;
    self->context = context;
    self->path = g_build_filename(g_get_user_state_dir(), "upstar", "recovery", NULL);
    if (g_file_test(self->path, G_FILE_TEST_EXISTS)) {
        g_autoptr(GError) error = NULL;
        if (!resume(self, &error))
            context_toast(context, _("Your last table could not be brought back: %s"),
                          error->message);
        /* Set aside, so that a table that cannot be shown is neither lost nor tried for ever. */
        g_autofree char *old_path = g_strconcat(self->path, ".old", NULL);
        g_rename(self->path, old_path);
        on_changed(self);
    }
    g_signal_connect_swapped(filing, "changed", G_CALLBACK(on_changed), self);
    return self;
}

void recovery_finish(Recovery *recovery)
{
    g_unlink(recovery->path);
    recovery_free(recovery);
}

void recovery_free(Recovery *recovery)
{
    g_signal_handlers_disconnect_by_data(recovery->filing, recovery);
    g_clear_handle_id(&recovery->timer, g_source_remove);
    g_free(recovery->path);
    g_free(recovery->written);
    g_free(recovery);
}
