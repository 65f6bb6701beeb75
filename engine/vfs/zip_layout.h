// The two things about a zip's layout that libzip does not tell. Private to this library.
#ifndef MW_VFS_ZIP_LAYOUT_H
#define MW_VFS_ZIP_LAYOUT_H

#include "platform/disk.h"

typedef struct MwZipLayout {
    uint64_t start;     // of the zip in the file: not 0 if it is appended to an executable
    uint64_t directory; // of the central directory in the file
    uint64_t entries;
} MwZipLayout;

// False if the file does not end with a zip's end record.
bool mw_zip_find_layout(MwDiskFile file, uint64_t size, MwZipLayout *layout);

// Whether the two copies of each file's name agree. No checksum covers names, and libzip's own
// consistency check also refuses sound archives, such as those edited in Windows Explorer.
bool mw_zip_names_agree(MwDiskFile file, const MwZipLayout *layout);

#endif
