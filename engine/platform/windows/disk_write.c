// Changing real files, on Windows.
#include "platform/disk.h"

#include "platform/system.h"
#include "platform/windows/wide.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>
#include <wchar.h>

// The static functions leave the cause of a failure for GetLastError.

static bool write_and_close(HANDLE file, const char *bytes, size_t size, bool durable)
{
    if (file == INVALID_HANDLE_VALUE)
        return false;

    bool ok = true;
    for (size_t done = 0; ok && done < size;) {
        DWORD count = 0;
        ok = WriteFile(file, bytes + done, (DWORD)min(size - done, 1U << 24), &count, NULL);
        done += count;
    }
    ok = ok && (!durable || FlushFileBuffers(file));
    DWORD cause = GetLastError();
    CloseHandle(file);
    SetLastError(cause);
    return ok;
}

// Since Windows 10 a file that is open, as a mounted zip is, can be replaced in this way alone.
static bool move_onto_open_file(const char *from, const MwWidePath *to)
{
    enum {
        RENAME_INFO_EX = 22,
        REPLACE_AS_POSIX_DOES = 3,
    };
    struct {
        DWORD flags;
        HANDLE folder;
        DWORD size;
        MwWidePath name;
    } request = {REPLACE_AS_POSIX_DOES, NULL, (DWORD)(wcslen(to->text) * sizeof(wchar_t)), *to};

    HANDLE file = mw_wide_open(from, DELETE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    bool moved = SetFileInformationByHandle(file, (FILE_INFO_BY_HANDLE_CLASS)RENAME_INFO_EX,
                                            &request, sizeof request);
    CloseHandle(file);
    return moved;
}

static bool move(const char *from, const char *to, bool durable)
{
    MwWidePath old_name;
    MwWidePath new_name;
    if (!mw_wide_path(&old_name, from) || !mw_wide_path(&new_name, to))
        return false;

    // A virus scanner or an indexer holds a new file for a moment.
    double deadline = mw_platform_clock() + 1;
    DWORD flags = MOVEFILE_REPLACE_EXISTING | (durable ? MOVEFILE_WRITE_THROUGH : 0);
    while (!MoveFileExW(old_name.text, new_name.text, flags)) {
        DWORD cause = GetLastError();
        bool busy = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION;
        if (busy && move_onto_open_file(from, &new_name))
            break;
        if (!busy || mw_platform_clock() > deadline) {
            SetLastError(cause);
            return false;
        }
        Sleep(10);
    }
    return true;
}

static bool replace(const char *path, const void *bytes, size_t size, bool durable)
{
    // Renaming onto a link would replace the link, where the user means the file behind it.
    MwPath target;
    MwPath temporary;
    SetLastError(ERROR_FILENAME_EXCED_RANGE);
    if (!mw_path_set(&target, "%s", path) ||
        (mw_disk_is_link(path) && !mw_disk_resolve(&target, path, NULL)))
        return false;
    mw_platform_use_slashes(target.text);

    const char *slash = strrchr(target.text, '/');
    const char *name = slash ? slash + 1 : target.text;
    // Half a character would make the name invalid.
    int length = (int)min(strlen(name), 200);
    while ((name[length] & 0xc0) == 0x80 && length > 0)
        length--;
    if (!mw_path_set(&temporary, "%.*s.%.*s.%016" PRIx64 ".part", (int)(name - target.text),
                     target.text, length, name, mw_platform_entropy())) {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return false;
    }

    HANDLE file = mw_wide_open(temporary.text, GENERIC_WRITE, CREATE_NEW, 0);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    if (write_and_close(file, bytes, size, durable) && move(temporary.text, target.text, durable))
        return true;
    DWORD cause = GetLastError();
    mw_disk_remove(temporary.text, NULL);
    SetLastError(cause);
    return false;
}

static bool write_file(const char *path, const void *bytes, size_t size, bool durable,
                       MwError *error)
{
    MwFileKind kind = mw_disk_kind(path);
    if (kind == MW_FILE_FOLDER)
        return mw_fail(error, "cannot write %s: it is a folder", path);
    bool ok = kind == MW_FILE_OTHER
                  ? write_and_close(mw_wide_open(path, GENERIC_WRITE, OPEN_EXISTING, 0), bytes,
                                    size, false)
                  : replace(path, bytes, size, durable);
    return ok || mw_wide_fail(error, "write", path);
}

bool mw_disk_write(const char *path, const void *bytes, size_t size, MwError *error)
{
    return write_file(path, bytes, size, true, error);
}

bool mw_disk_write_hastily(const char *path, const void *bytes, size_t size, MwError *error)
{
    return write_file(path, bytes, size, false, error);
}

bool mw_disk_write_program(const char *path, const void *bytes, size_t size, MwError *error)
{
    return write_file(path, bytes, size, true, error);
}

// From the end backwards, since a drive or a server's share can be asked about but not made.
static bool make_folder(char *path)
{
    if (mw_disk_kind(path) == MW_FILE_FOLDER)
        return true;
    char *slash = strrchr(path, '/');
    if (slash && slash != path) {
        *slash = '\0';
        bool made = make_folder(path);
        *slash = '/';
        if (!made)
            return false;
    }

    MwWidePath wide;
    if (mw_wide_path(&wide, path) && CreateDirectoryW(wide.text, NULL))
        return true;
    DWORD cause = GetLastError();
    bool there = mw_disk_kind(path) == MW_FILE_FOLDER;
    SetLastError(cause);
    return there;
}

// A folder takes its permissions from its parent, and %APPDATA% is private already.
bool mw_disk_make_folder(const char *path, bool shared, MwError *error)
{
    (void)shared;
    MwPath copy;
    if (!path[0] || !mw_path_set(&copy, "%s", path))
        return mw_fail(error, "cannot make the folder \"%s\": that is no usable name", path);
    mw_platform_use_slashes(copy.text);
    return make_folder(copy.text) || mw_wide_fail(error, "make the folder", path);
}

bool mw_disk_rename(const char *from, const char *to, MwError *error)
{
    MwPath both = {""};
    mw_path_set(&both, "%s to %s", from, to);
    return move(from, to, true) || mw_wide_fail(error, "rename", both.text);
}

bool mw_disk_remove(const char *path, MwError *error)
{
    MwWidePath wide;
    if (!mw_wide_path(&wide, path))
        return mw_wide_fail(error, "remove", path);
    DWORD attributes = GetFileAttributesW(wide.text);
    bool is_folder = attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
    return (is_folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text)) ||
           GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND ||
           mw_wide_fail(error, "remove", path);
}

MwDiskFile mw_disk_lock(const char *path, MwError *error)
{
    HANDLE file = mw_wide_open(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, 0);
    if (file == INVALID_HANDLE_VALUE) {
        mw_wide_fail(error, "write", path);
        return -1;
    }

    // Polling, because a blocking lock would let a suspended copy of the game freeze this one.
    double deadline = mw_platform_clock() + 2;
    while (mw_platform_clock() < deadline) {
        // On a filesystem without locks, writes are still atomic: go on.
        if (LockFile(file, 0, 0, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION)
            return HandleToLong(file);
        Sleep(1);
    }
    CloseHandle(file);
    mw_error_set(error, "cannot lock %s: another copy of the game holds it", path);
    return -1;
}
