// Opens a zip for libzip, wherever in its file it starts. Private to this library.
#ifndef MW_VFS_ZIP_SOURCE_H
#define MW_VFS_ZIP_SOURCE_H

#include "base/error.h"

#include <zip.h>

// The error gives the cause alone. Close the result with zip_discard.
zip_t *mw_zip_open(const char *path, MwError *error);

#endif
