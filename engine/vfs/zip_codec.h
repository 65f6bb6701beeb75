// Reading and writing the zip format: all that is asked of libzip (with/libzip*.c) or of what
// stands in for it (without/libzip*.c). Private to this library. Errors give the cause alone.
#ifndef MW_VFS_ZIP_CODEC_H
#define MW_VFS_ZIP_CODEC_H

#include "vfs/pack.h"
#include "vfs/zip_layout.h"

#define MW_ZIP_BROKEN                                                                              \
    "the archive is damaged or incomplete, as after a broken download; get it again"

typedef struct MwZip MwZip;

typedef struct MwZipEntry {
    const char *name; // UTF-8, and the zip's to free
    uint64_t size;
    uint32_t mode;  // as Unix has it, or 0
    int method;     // of compression
    bool supported; // whether that method can be unpacked
    bool encrypted;
} MwZipEntry;

// Opens the zip that has been surveyed in `file`, which must stay open until the zip is closed.
MwZip *mw_zip_open(MwDiskFile file, const MwZipLayout *layout, MwError *error);
void mw_zip_close(MwZip *zip);

bool mw_zip_describe(MwZip *zip, uint64_t index, MwZipEntry *entry, MwError *error);

// Unpacks an entry, which must come to `size` bytes, and checks its CRC.
bool mw_zip_read(MwZip *zip, uint64_t index, void *bytes, size_t size, MwError *error);

// A zip of `files`, after `room` bytes that are left for the caller to fill and that `size` counts.
// The caller frees it.
char *mw_zip_write(const MwPackFile *files, size_t count, size_t room, size_t *size,
                   MwError *error);

#endif
