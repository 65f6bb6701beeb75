// Making archives.
#ifndef MW_VFS_PACK_H
#define MW_VFS_PACK_H

#include "base/error.h"

#include <stddef.h>

typedef struct MwPackFile {
    const char *name; // UTF-8, with "/" between its parts
    const void *bytes;
    size_t size;
    bool program; // whether it can be run once it is unpacked
} MwPackFile;

// Writes a zip, atomically. Its bytes depend on the names, contents and order of `files` alone.
// Unless `engine` is NULL, that executable goes first, less any game already appended to it, and
// the result can be run.
bool mw_pack(const char *path, const MwPackFile *files, size_t count, const char *engine,
             MwError *error);

#endif
