// What is mounted where. Private to this library.
#ifndef MW_VFS_MOUNTS_H
#define MW_VFS_MOUNTS_H

#include "vfs/archive.h"
#include "vfs/vfs.h"

typedef enum MwMountKind {
    MW_MOUNT_FOLDER,
    MW_MOUNT_ARCHIVE,
    MW_MOUNT_FILE, // read straight from the disk, and no part of tree.h
} MwMountKind;

typedef struct MwMount {
    struct MwMount *next;
    MwMountKind kind;
    MwPath prefix;
    MwPath source;      // absolute
    MwArchive *archive; // if it is one
} MwMount;

struct MwVfs {
    MwMount *mounts; // in the order in which they are searched
    MwPath game_folder;
    bool fused;
};

// Mounts `archive`, which was opened from `source`, beneath all else. Closes it on failure.
bool mw_vfs_mount_archive(MwVfs *vfs, MwArchive *archive, const char *source, const char *prefix,
                          MwError *error);

// The mount with the longest prefix that the tidy `path` starts with, or NULL.
const MwMount *mw_vfs_mount_of(const MwVfs *vfs, const char *path);

#endif
