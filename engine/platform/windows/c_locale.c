// No library changes the locale of a Windows program, so every thread is always in the C locale.
#include "platform/c_locale.h"

#include <stdlib.h>

MwLocale *mw_locale_new(void)
{
    return malloc(1);
}

void mw_locale_free(MwLocale *locale)
{
    free(locale);
}

MwLocale *mw_locale_use(MwLocale *locale)
{
    return locale;
}
