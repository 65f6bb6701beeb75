// Zip archives, however they were made. Names come out as tidy UTF-8 paths, without a folder that
// wraps everything and without what macOS adds. Errors give the cause, not the archive's name.
#ifndef MW_VFS_ARCHIVE_H
#define MW_VFS_ARCHIVE_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
    MW_ARCHIVE_SIZE_LIMIT = 512 << 20, // bytes, packed or unpacked
    MW_ARCHIVE_FILE_LIMIT = 64 << 20,  // bytes in one file
    MW_ARCHIVE_ENTRY_LIMIT = 20000,
};

#define MW_ARCHIVE_CROWDED "the archive has over %d entries, which is the limit"

typedef struct MwArchiveFile {
    char *name;
    uint64_t size;
    uint64_t index; // in the zip
} MwArchiveFile;

typedef struct MwArchive {
    struct zip *zip;
    MwArchiveFile *files; // sorted by name; folders are implied
    size_t count;
} MwArchive;

// Whether a file ends with a zip, and if so how many bytes come before it.
bool mw_archive_is_appended(const char *path, uint64_t *start);

MwArchive *mw_archive_open(const char *path, MwError *error);
void mw_archive_close(MwArchive *archive);

// Makes `folder` the top of the archive, and forgets everything outside it.
void mw_archive_enter(MwArchive *archive, const char *folder);

// The position of the first file whose name does not sort before `name`.
size_t mw_archive_seek(const MwArchive *archive, const char *name);

// Unpacks a whole file into `bytes`, or nowhere if that is NULL, and checks its CRC.
bool mw_archive_read(MwArchive *archive, const MwArchiveFile *file, void *bytes, MwError *error);

// Checks the CRC of every file.
bool mw_archive_verify(MwArchive *archive, MwError *error);

#endif
