// The mounts, laid over one another as one tree of files. This is all that is asked of PhysicsFS
// (with/physfs.c) or of what stands in for it (without/physfs.c). Private to this library.
//
// A path is tidy and spelt exactly. The first mount that has it answers; a link is not there at
// all. Errors give the cause alone.
#ifndef MW_VFS_TREE_H
#define MW_VFS_TREE_H

#include "vfs/mounts.h"

#define MW_TREE_DAMAGED "its archive is damaged, or was changed while the game ran"
#define MW_TREE_TOO_BIG "it is over the limit of %d MiB for one file"

bool mw_tree_open(const char *argv0, MwError *error);
void mw_tree_close(void);

// Called before a folder or archive joins the list of mounts, first or last, and as it leaves.
bool mw_tree_attach(MwMount *mount, bool last, MwError *error);
void mw_tree_detach(const MwMount *mount);

MwFileKind mw_tree_kind(const MwVfs *vfs, const char *path);

// Adds what a folder holds in any mount, in any order, and perhaps more than once.
bool mw_tree_list(const MwVfs *vfs, const char *path, MwNames *names, MwError *error);

// A whole file, followed by a NUL that `size` does not count. The caller frees it.
char *mw_tree_read(const MwVfs *vfs, const char *path, size_t *size, MwError *error);

#endif
