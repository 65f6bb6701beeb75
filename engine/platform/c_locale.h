// Holds one thread to the C locale for a while, whatever a library has made the process's.
#ifndef MW_PLATFORM_C_LOCALE_H
#define MW_PLATFORM_C_LOCALE_H

typedef struct MwLocale MwLocale;

// The C locale, or NULL if there is no memory for it.
MwLocale *mw_locale_new(void);
void mw_locale_free(MwLocale *locale);

// Makes it the calling thread's, and gives the one to use again afterwards.
MwLocale *mw_locale_use(MwLocale *locale);

#endif
