#include "platform/system.h"

// Here a backslash is a letter of a name like any other.
void mw_platform_use_slashes(char *path)
{
    (void)path;
}
