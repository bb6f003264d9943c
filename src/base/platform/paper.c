#include "base/platform/paper.h"

#include <langinfo.h>

#define LETTER_MILLIMETRES 216

bool paper_is_letter(void)
{
#ifdef __GLIBC__
    /* The C library returns this number in place of a pointer. */
    union {
        const char *text;
        unsigned number;
    } width = {nl_langinfo(_NL_PAPER_WIDTH)};
    return width.number == LETTER_MILLIMETRES;
#else
    return false;
#endif
}
