// The packaged filesystem: the game at "scripts/" and "assets/", and each mod under its own prefix.
//
// Folders and zips resolve names alike. A name matches exactly or, failing that, in any letter case
// and Unicode form; a backslash separates like a slash. No path or link leads out of a mount.
#ifndef MW_VFS_VFS_H
#define MW_VFS_VFS_H

#include "base/error.h"
#include "platform/disk.h"

#include <stddef.h>
#include <stdint.h>

typedef struct MwVfs MwVfs;

// Finds and mounts the game: `data` (a zip or a folder) unless it is NULL, else a zip appended to
// the executable, else mazewright.zip beside the executable or where it is installed. `argv0` may
// be NULL. If `data` holds a game.lua and no engine, it is mounted at "game/", beside that archive.
// A process has one MwVfs at a time.
MwVfs *mw_vfs_open(const char *argv0, const char *data, MwError *error);
void mw_vfs_close(MwVfs *vfs);

// Whether the game came from a zip appended to the executable.
bool mw_vfs_is_fused(const MwVfs *vfs);

// Whether the game is a full copy of version 0.1.0, whose modules are under scripts/core/.
bool mw_vfs_has_core(MwVfs *vfs);

// The real folder that counts as "beside the game".
const char *mw_vfs_game_folder(const MwVfs *vfs);

// Shows a real folder, zip or single file at `prefix`, in place of what was mounted there. A zip is
// read through once, so that a damaged one is refused here and not in the middle of a game.
bool mw_vfs_mount(MwVfs *vfs, const char *source, const char *prefix, MwError *error);
void mw_vfs_unmount(MwVfs *vfs, const char *prefix);

// A whole file, followed by a NUL that `size` does not count. The caller frees it.
char *mw_vfs_read(MwVfs *vfs, const char *path, size_t *size, MwError *error);

MwFileKind mw_vfs_kind(MwVfs *vfs, const char *path);

// The names in a folder, sorted.
bool mw_vfs_list(MwVfs *vfs, const char *path, MwNames *names, MwError *error);

// A number that changes when the real file behind `path` does (for a file in a zip, the zip), or
// anything under it if it is a folder. 0 if there is no such file.
uint64_t mw_vfs_stamp(MwVfs *vfs, const char *path);

#endif
