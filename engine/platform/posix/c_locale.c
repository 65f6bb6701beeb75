#include "platform/c_locale.h"

#include <locale.h>

MwLocale *mw_locale_new(void)
{
    return (MwLocale *)newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

void mw_locale_free(MwLocale *locale)
{
    if (locale)
        freelocale((locale_t)locale);
}

MwLocale *mw_locale_use(MwLocale *locale)
{
    return (MwLocale *)uselocale((locale_t)locale);
}
