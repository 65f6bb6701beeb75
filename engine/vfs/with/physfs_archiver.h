// Puts archive.h in place of PhysicsFS's own archivers, whose zip reader checks no CRC and loses
// files with untidy names. Private to this library.
#ifndef MW_VFS_WITH_PHYSFS_ARCHIVER_H
#define MW_VFS_WITH_PHYSFS_ARCHIVER_H

#include "vfs/archive.h"

// Call once after PHYSFS_init.
bool mw_archiver_install(void);

// Adds the archive to PhysicsFS's search path as `name`, first or last. It must stay open until it
// is unmounted. Its files can only be read whole.
bool mw_archiver_mount(MwArchive *archive, const char *name, const char *prefix, bool last);

#endif
