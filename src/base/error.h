/* The one GError domain. An error may carry the column of the input that caused it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define UPSTAR_ERROR (upstar_error_quark())
GQuark upstar_error_quark(void);

typedef enum {
    UPSTAR_ERROR_INPUT,
    UPSTAR_ERROR_SIZE, /* past a stated limit */
    UPSTAR_ERROR_TIME,
    UPSTAR_ERROR_MEMORY,
    UPSTAR_ERROR_CANCELLED,
} UpstarErrorCode;

/* Like g_set_error(). Columns count characters from 1; 0 is none. Returns false. */
bool error_at(GError **error, UpstarErrorCode code, int column, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The commonest case: bad input, with no column. */
#define error_input(error, ...) error_at(error, UPSTAR_ERROR_INPUT, 0, __VA_ARGS__)

/* 0 for an error that has no column or is of another domain. */
int error_column(const GError *error);
void error_set_column(GError *error, int column);

/* The message, led by the column if there is one. Free with g_free(). */
char *error_describe(const GError *error);
