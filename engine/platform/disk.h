// Real files.
#ifndef MW_PLATFORM_DISK_H
#define MW_PLATFORM_DISK_H

#include "base/error.h"
#include "platform/paths.h"

#include <stddef.h>
#include <stdint.h>

// The largest file that is read whole, in bytes.
enum {
    MW_FILE_LIMIT = 256 << 20
};

typedef enum MwFileKind {
    MW_FILE_NONE,
    MW_FILE_REGULAR,
    MW_FILE_FOLDER,
    MW_FILE_OTHER, // a device or a pipe
} MwFileKind;

// Follows links.
MwFileKind mw_disk_kind(const char *path);

bool mw_disk_is_link(const char *path);

// The absolute path of an existing file, with links resolved.
bool mw_disk_resolve(MwPath *absolute, const char *path, MwError *error);

// A whole file or pipe, followed by a NUL that `size` does not count. The caller frees it.
char *mw_disk_read(const char *path, size_t *size, MwError *error);

// The names in a folder, sorted.
bool mw_disk_list(const char *path, MwNames *names, MwError *error);

// A number that changes when the file does, or anything under it if it is a folder, to the
// nanosecond where the disk allows. 0 if there is no such file.
uint64_t mw_disk_stamp(const char *path);

// Replaces a file by temporary file, fsync and rename: whenever the process dies or the disk fills,
// `path` holds all of the old bytes or all of the new. The temporary file is
// .NAME.RANDOM.part. A device or a pipe is simply written to.
bool mw_disk_write(const char *path, const void *bytes, size_t size, MwError *error);
bool mw_disk_write_program(const char *path, const void *bytes, size_t size, MwError *error);

// As atomic, but it does not wait for the disk, so a power cut may spoil the file.
bool mw_disk_write_hastily(const char *path, const void *bytes, size_t size, MwError *error);

// Makes a folder and any missing parents. Unless `shared`, only their owner may enter them, as XDG
// asks of a user's data.
bool mw_disk_make_folder(const char *path, bool shared, MwError *error);

// Renames, replacing a file at `to`.
bool mw_disk_rename(const char *from, const char *to, MwError *error);

// Removes a file or an empty folder. It is no error if there is none.
bool mw_disk_remove(const char *path, MwError *error);

// An open file, or -1. It has no position: each read names its offset.
typedef int MwDiskFile;

MwDiskFile mw_disk_open(const char *path, uint64_t *size, MwError *error);
bool mw_disk_read_at(MwDiskFile file, uint64_t offset, void *bytes, size_t size);
void mw_disk_close(MwDiskFile file);

// Takes the lock that the file `path` stands for, waiting up to two seconds for another process to
// let go. Closing the file, or dying, releases it.
MwDiskFile mw_disk_lock(const char *path, MwError *error);

#endif
