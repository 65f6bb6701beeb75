// What mw_disk_stamp needs of each system. Private to the library.
#ifndef MW_PLATFORM_DISK_STAMP_H
#define MW_PLATFORM_DISK_STAMP_H

#include "platform/disk.h"

// Gives a file's kind, and a hash of its time, its size and its identity, which shows a file
// replaced by another of the same size and age. Unless `follow`, a link is never a folder.
MwFileKind mw_stamp_file(const char *path, bool follow, uint64_t *stamp);

#endif
