#include "base/error.h"

#include "base/i18n.h"

typedef struct {
    int column;
} UpstarErrorPrivate;

static void upstar_error_private_init(UpstarErrorPrivate *private)
{
    private->column = 0;
}

static void upstar_error_private_copy(const UpstarErrorPrivate *from, UpstarErrorPrivate *to)
{
    *to = *from;
}

static void upstar_error_private_clear(G_GNUC_UNUSED UpstarErrorPrivate *private)
{
}

G_DEFINE_EXTENDED_ERROR(UpstarError, upstar_error)

bool error_at(GError **error, UpstarErrorCode code, int column, const char *format, ...)
{
    if (error == NULL)
        return false;
    va_list arguments;
    va_start(arguments, format);
    GError *made = g_error_new_valist(UPSTAR_ERROR, code, format, arguments);
    va_end(arguments);
    error_set_column(made, column);
    g_propagate_error(error, made);
    return false;
}

int error_column(const GError *error)
{
    if (error == NULL || error->domain != UPSTAR_ERROR)
        return 0;
    return upstar_error_get_private(error)->column;
}

void error_set_column(GError *error, int column)
{
    if (error != NULL && error->domain == UPSTAR_ERROR)
        upstar_error_get_private(error)->column = column;
}

char *error_describe(const GError *error)
{
    if (error_column(error) == 0)
        return g_strdup(error->message);
    return g_strdup_printf(_("Column %d: %s"), error_column(error), error->message);
}
