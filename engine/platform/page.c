#include "platform/page.h"

#include <stddef.h>

char *mw_page_ask(const char *request)
{
    (void)request;
    return NULL;
}
