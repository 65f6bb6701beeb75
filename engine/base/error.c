#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void mw_error_set(MwError *error, const char *format, ...)
{
    if (!error)
        return;

    MwError fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
}
