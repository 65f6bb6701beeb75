// Where a zip lies in its file, which libzip does not tell. Private to this library.
#ifndef MW_VFS_ZIP_LAYOUT_H
#define MW_VFS_ZIP_LAYOUT_H

#include "platform/disk.h"

// The fixed part of each record. Offsets within them are those of PKWARE's APPNOTE.TXT, 4.3.
enum {
    MW_ZIP_LOCAL_SIZE = 30,
    MW_ZIP_CENTRAL_SIZE = 46,
    MW_ZIP_END_SIZE = 22,
};

// Positions are in the file.
typedef struct MwZipLayout {
    uint64_t start, end;               // `start` is not 0 if the zip is appended to an executable
    uint64_t directory, directory_end; // of the central directory
    uint64_t entries;
    bool split;  // whether it is one of several parts
    bool padded; // whether the file goes on after it
} MwZipLayout;

// The little-endian number in `width` bytes.
uint64_t mw_zip_field(const uint8_t *bytes, int width);

// False if there is no zip's end record at or near the end of the file.
bool mw_zip_find_layout(MwDiskFile file, uint64_t size, MwZipLayout *layout);

// Finds the layout, and refuses what a reader would take long over or get wrong.
bool mw_zip_survey(MwDiskFile file, uint64_t size, MwZipLayout *layout, MwError *error);

#endif
