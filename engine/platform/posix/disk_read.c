// Reading real files, on POSIX.
#include "platform/disk.h"

#include "base/hash.h"
#include "platform/disk_stamp.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#if defined(__APPLE__)
#define st_mtim st_mtimespec
#endif

static MwFileKind kind_of(const struct stat *status)
{
    if (S_ISREG(status->st_mode))
        return MW_FILE_REGULAR;
    return S_ISDIR(status->st_mode) ? MW_FILE_FOLDER : MW_FILE_OTHER;
}

MwFileKind mw_disk_kind(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? kind_of(&status) : MW_FILE_NONE;
}

bool mw_disk_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool mw_disk_resolve(MwPath *absolute, const char *path, MwError *error)
{
    char *resolved = realpath(path, NULL);
    if (!resolved)
        return mw_fail(error, "cannot find %s: %s", path, strerror(errno));
    bool fits = mw_path_set(absolute, "%s", resolved);
    free(resolved);
    return fits || mw_fail(error, "cannot find %s: the path is too long", path);
}

// Reads to the end, as a pipe has no size to ask for. Sets errno on failure.
static char *read_all(int file, size_t *size)
{
    char *bytes = NULL;
    size_t used = 0;
    size_t capacity = 0;
    while (used <= MW_FILE_LIMIT) {
        if (used == capacity) {
            capacity = capacity >= MW_FILE_LIMIT ? capacity + 1 : capacity ? 2 * capacity : 4096;
            char *grown = realloc(bytes, capacity);
            if (!grown)
                break;
            bytes = grown;
        }
        ssize_t count = read(file, bytes + used, capacity - used);
        if (count == 0) {
            bytes[used] = '\0';
            *size = used;
            return bytes;
        }
        if (count > 0)
            used += (size_t)count;
        else if (errno != EINTR)
            break;
    }
    int cause = used > MW_FILE_LIMIT ? EFBIG : errno;
    free(bytes);
    errno = cause;
    return NULL;
}

char *mw_disk_read(const char *path, size_t *size, MwError *error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    char *bytes = file < 0 ? NULL : read_all(file, size);
    if (!bytes && errno == EFBIG)
        mw_error_set(error, "cannot read %s: it is over %d MiB", path, MW_FILE_LIMIT >> 20);
    else if (!bytes)
        mw_error_set(error, "cannot read %s: %s", path, strerror(errno));
    if (file >= 0)
        close(file);
    return bytes;
}

bool mw_disk_list(const char *path, MwNames *names, MwError *error)
{
    DIR *folder = opendir(path);
    if (!folder)
        return mw_fail(error, "cannot list %s: %s", path, strerror(errno));

    bool ok = true;
    for (struct dirent *entry = readdir(folder); ok && entry; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            ok = mw_names_add(names, entry->d_name);
    }
    closedir(folder);
    mw_names_sort(names);
    return ok || mw_fail(error, "cannot list %s: out of memory", path);
}

MwFileKind mw_stamp_file(const char *path, bool follow, uint64_t *stamp)
{
    struct stat status;
    if ((follow ? stat(path, &status) : lstat(path, &status)) != 0)
        return MW_FILE_NONE;
    uint64_t facts[] = {(uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec,
                        (uint64_t)status.st_size, (uint64_t)status.st_ino};
    *stamp = mw_hash(facts, sizeof facts);
    return kind_of(&status);
}

MwDiskFile mw_disk_open(const char *path, uint64_t *size, MwError *error)
{
    struct stat status;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file >= 0 && fstat(file, &status) == 0) {
        *size = (uint64_t)status.st_size;
        return file;
    }
    mw_error_set(error, "cannot read %s: %s", path, strerror(errno));
    mw_disk_close(file);
    return -1;
}

bool mw_disk_read_at(MwDiskFile file, uint64_t offset, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = pread(file, (char *)bytes + done, size - done, (off_t)(offset + done));
        if (count > 0)
            done += (size_t)count;
        else if (count == 0 || errno != EINTR)
            return false;
    }
    return true;
}

void mw_disk_close(MwDiskFile file)
{
    if (file >= 0)
        close(file);
}
