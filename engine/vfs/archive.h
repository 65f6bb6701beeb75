// Zip archives, however they were made. Names come out as tidy UTF-8 paths, without a folder that
// wraps everything and without what macOS adds. Errors give the cause, not the archive's name.
#ifndef MW_VFS_ARCHIVE_H
#define MW_VFS_ARCHIVE_H

#include "base/error.h"
#include "platform/disk.h"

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
    MwDiskFile file;
    struct MwZip *zip;
    MwArchiveFile *files; // sorted by name; folders are implied
    size_t count;
} MwArchive;

// Whether a file ends with a zip, and if so how many bytes come before it.
bool mw_archive_is_appended(const char *path, uint64_t *start);

MwArchive *mw_archive_open(const char *path, MwError *error);
void mw_archive_close(MwArchive *archive);

// Makes `folder` the top of the archive, and forgets everything outside it.
void mw_archive_enter(MwArchive *archive, const char *folder);

// What is at the tidy path `name`. Sets `file` if that is a file.
MwFileKind mw_archive_find(const MwArchive *archive, const char *name, const MwArchiveFile **file);

// Adds the names in a folder, some perhaps twice. False if memory runs out.
bool mw_archive_list(const MwArchive *archive, const char *folder, MwNames *names);

// Unpacks a whole file into `bytes`, and checks its CRC.
bool mw_archive_read(MwArchive *archive, const MwArchiveFile *file, void *bytes, MwError *error);

// Checks the CRC of every file.
bool mw_archive_verify(MwArchive *archive, MwError *error);

#endif
