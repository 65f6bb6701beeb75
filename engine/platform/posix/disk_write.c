// Changing real files, on POSIX.
#include "platform/disk.h"

#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

// The static functions set errno on failure.

static bool write_and_close(int file, const char *bytes, size_t size, bool durable)
{
    if (file < 0)
        return false;

    bool ok = true;
    for (size_t done = 0; ok && done < size;) {
        ssize_t count = write(file, bytes + done, size - done);
        if (count >= 0)
            done += (size_t)count;
        else
            ok = errno == EINTR;
    }
    if (ok && (!durable || fsync(file) == 0))
        return close(file) == 0;

    int cause = errno;
    close(file);
    errno = cause;
    return false;
}

// Makes a rename survive a power cut. Not every filesystem can, and the data is in place anyway.
static void sync_folder(const char *path)
{
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool replace(const char *path, const void *bytes, size_t size, mode_t mode, bool durable)
{
    // Renaming onto a link would replace the link, where the user means the file behind it.
    MwPath target;
    MwPath temporary;
    if (!mw_disk_resolve(&target, path, NULL) && !mw_path_set(&target, "%s", path)) {
        errno = ENAMETOOLONG;
        return false;
    }
    MwPath folder = target;
    mw_path_parent(&folder);
    const char *slash = strrchr(target.text, '/');
    if (!mw_path_set(&temporary, "%s/.%.200s.%016" PRIx64 ".part", folder.text,
                     slash ? slash + 1 : target.text, mw_platform_entropy())) {
        errno = ENAMETOOLONG;
        return false;
    }

    int file = open(temporary.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file < 0)
        return false;
    // A private file stays private. If this fails, the filesystem has no permissions to keep.
    struct stat old;
    if (stat(target.text, &old) == 0)
        fchmod(file, (old.st_mode & 0777) | (mode & S_IXUSR));
    if (write_and_close(file, bytes, size, durable) && rename(temporary.text, target.text) == 0) {
        if (durable)
            sync_folder(folder.text);
        return true;
    }
    int cause = errno;
    unlink(temporary.text);
    errno = cause;
    return false;
}

static bool write_file(const char *path, const void *bytes, size_t size, mode_t mode, bool durable,
                       MwError *error)
{
    bool ok = mw_disk_kind(path) == MW_FILE_OTHER
                  ? write_and_close(open(path, O_WRONLY | O_CLOEXEC), bytes, size, false)
                  : replace(path, bytes, size, mode, durable);
    const char *advice = errno == EFBIG ? "; raise the limit on a file's size (ulimit -f)" : "";
    return ok || mw_fail(error, "cannot write %s: %s%s", path, strerror(errno), advice);
}

bool mw_disk_write(const char *path, const void *bytes, size_t size, MwError *error)
{
    return write_file(path, bytes, size, 0666, true, error);
}

bool mw_disk_write_hastily(const char *path, const void *bytes, size_t size, MwError *error)
{
    return write_file(path, bytes, size, 0666, false, error);
}

bool mw_disk_write_program(const char *path, const void *bytes, size_t size, MwError *error)
{
    return write_file(path, bytes, size, 0777, true, error);
}

bool mw_disk_make_folder(const char *path, bool shared, MwError *error)
{
    MwPath part;
    size_t length = strlen(path);
    if (length == 0 || !mw_path_set(&part, "%s", path))
        return mw_fail(error, "cannot make the folder \"%s\": that is no usable name", path);

    for (size_t end = 1; end <= length; end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        part.text[end] = '\0';
        if (mkdir(part.text, shared ? 0777 : 0700) != 0) {
            int cause = errno == EEXIST ? ENOTDIR : errno;
            if (mw_disk_kind(part.text) != MW_FILE_FOLDER)
                return mw_fail(error, "cannot make the folder %s: %s", path, strerror(cause));
        }
        part.text[end] = path[end];
    }
    return true;
}

bool mw_disk_rename(const char *from, const char *to, MwError *error)
{
    return rename(from, to) == 0 ||
           mw_fail(error, "cannot rename %s to %s: %s", from, to, strerror(errno));
}

bool mw_disk_remove(const char *path, MwError *error)
{
    return remove(path) == 0 || errno == ENOENT ||
           mw_fail(error, "cannot remove %s: %s", path, strerror(errno));
}

MwDiskFile mw_disk_lock(const char *path, MwError *error)
{
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
        mw_error_set(error, "cannot write %s: %s", path, strerror(errno));
        return -1;
    }

    // Polling, because a blocking lock would let a suspended copy of the game freeze this one.
    const struct timespec pause = {.tv_nsec = 1000000};
    double deadline = mw_platform_clock() + 2;
    while (mw_platform_clock() < deadline) {
        struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        // On a filesystem without locks, writes are still atomic: go on.
        if (fcntl(file, F_SETLK, &whole) == 0 || (errno != EACCES && errno != EAGAIN))
            return file;
        nanosleep(&pause, NULL);
    }
    close(file);
    mw_error_set(error, "cannot lock %s: another copy of the game holds it", path);
    return -1;
}
