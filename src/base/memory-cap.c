#include "base/memory-cap.h"

#include <glib.h>
#include <sys/resource.h>
#include <unistd.h>

static guint64 read_cap(const char *group)
{
    g_autofree char *path = g_build_filename("/sys/fs/cgroup", group, "memory.max", NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL) || !g_ascii_isdigit(*text))
        return G_MAXUINT64;
    return g_ascii_strtoull(text, NULL, 10);
}

/* The cap of each group holds for all groups below it. */
static guint64 control_group_cap(void)
{
    guint64 cap = read_cap("/");
    g_autofree char *line = NULL;
    if (!g_file_get_contents("/proc/self/cgroup", &line, NULL, NULL) ||
        !g_str_has_prefix(line, "0::/"))
        return cap;
    char *group = g_strchomp(line + strlen("0::"));
    for (char *slash; (slash = strrchr(group, '/')) != NULL; *slash = '\0') {
        guint64 own = read_cap(group);
        cap = MIN(cap, own);
    }
    return cap;
}

size_t memory_within_cap(size_t limit)
{
    guint64 cap = control_group_cap();
    struct rlimit allowed;
    if (getrlimit(RLIMIT_AS, &allowed) == 0)
        cap = MIN(cap, allowed.rlim_cur);
    if (getrlimit(RLIMIT_DATA, &allowed) == 0)
        cap = MIN(cap, allowed.rlim_cur);
    return MIN(limit, cap / 2);
}

size_t memory_usual_limit(void)
{
    guint64 machine = (guint64)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    return memory_within_cap(MIN(machine / 2, G_MAXSIZE));
}
