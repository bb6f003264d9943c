/* Answers the harness on the socket that UPSTAR_PROBE_SOCKET names. A request is one line,
 *     VERB HORIZON THREAD_WORK [PATH]
 * and is answered when the program is at rest, by a length of four bytes and then that many. */
#include "probe.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <sys/socket.h>
#include <unistd.h>

static int harness;
static GStrv request;

static void reply_at_rest(void)
{
    g_autoptr(GString) reply = g_string_new(NULL);
    if (g_str_equal(request[0], "describe"))
        tree_describe(reply);
    else if (g_str_equal(request[0], "locate"))
        tree_locate(reply, request[3]);
    guint32 length = GUINT32_TO_BE((guint32)reply->len);
    g_string_prepend_len(reply, (const char *)&length, sizeof length);
    send(harness, reply->str, reply->len, MSG_NOSIGNAL);
    g_clear_pointer(&request, g_strfreev);
}

static gboolean on_request(int socket, G_GNUC_UNUSED GIOCondition condition,
                           G_GNUC_UNUSED void *data)
{
    char line[512] = "";
    if (read(socket, line, sizeof line - 1) <= 0)
        return G_SOURCE_REMOVE;
    request = g_strsplit(g_strchomp(line), " ", 0);
    if (g_str_equal(request[0], "follow"))
        rest_restart_work();
    Patience patience = {.horizon = (int)g_ascii_strtoll(request[1], NULL, 10),
                         .thread_work = (int)g_ascii_strtoll(request[2], NULL, 10)};
    rest_await(patience, reply_at_rest);
    return G_SOURCE_CONTINUE;
}

__attribute__((constructor)) static void install(void)
{
    harness = (int)g_ascii_strtoll(g_getenv("UPSTAR_PROBE_SOCKET"), NULL, 10);
    fcntl(harness, F_SETFD, FD_CLOEXEC);
    g_unsetenv("LD_PRELOAD"); /* for the program's children */
    g_unix_fd_add(harness, G_IO_IN, on_request, NULL);
    rest_install();
    tree_install();
}
