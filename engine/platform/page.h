// The web page that holds the game, when it runs in a browser.
#ifndef MW_PLATFORM_PAGE_H
#define MW_PLATFORM_PAGE_H

// The page's answer, for the caller to free. NULL if it has none, or if there is no page.
// scripts/types/system.lua lists the requests.
char *mw_page_ask(const char *request);

#endif
