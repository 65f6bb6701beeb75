// Reading real files, on Windows. An MwDiskFile is a handle, of which only 32 bits ever matter.
#include "platform/disk.h"

#include "base/hash.h"
#include "platform/disk_stamp.h"
#include "platform/windows/wide.h"

#include <stdlib.h>
#include <wchar.h>

// For asking about a file or a folder, which takes no permission to read it.
static HANDLE open_to_ask(const char *path, DWORD flags)
{
    return mw_wide_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags);
}

static MwFileKind ask(const char *path, DWORD flags, BY_HANDLE_FILE_INFORMATION *facts)
{
    *facts = (BY_HANDLE_FILE_INFORMATION){0};
    HANDLE file = open_to_ask(path, flags);
    if (file == INVALID_HANDLE_VALUE)
        return MW_FILE_NONE;
    bool on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    if (!on_disk)
        return MW_FILE_OTHER;
    return facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? MW_FILE_FOLDER : MW_FILE_REGULAR;
}

MwFileKind mw_disk_kind(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts;
    return ask(path, 0, &facts);
}

bool mw_disk_is_link(const char *path)
{
    MwWidePath wide;
    WIN32_FIND_DATAW entry;
    HANDLE search =
        mw_wide_path(&wide, path) ? FindFirstFileW(wide.text, &entry) : INVALID_HANDLE_VALUE;
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    // The files of OneDrive are reparse points too, but stand for no other name.
    return entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(entry.dwReserved0);
}

bool mw_disk_resolve(MwPath *absolute, const char *path, MwError *error)
{
    HANDLE file = open_to_ask(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return mw_wide_fail(error, "find", path);
    MwWidePath wide;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, MW_PATH_SIZE, 0);
    CloseHandle(file);

    // Some RAM disks and shared folders cannot say, and have no links anyway.
    bool found = (length > 0 && length < MW_PATH_SIZE) || mw_wide_path(&wide, path);
    return (found && mw_narrow_path(absolute, wide.text)) || mw_wide_fail(error, "find", path);
}

char *mw_disk_read(const char *path, size_t *size, MwError *error)
{
    HANDLE file = mw_wide_open(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) {
        mw_wide_fail(error, "read", path);
        // Windows would only say that access is denied.
        if (mw_disk_kind(path) == MW_FILE_FOLDER)
            mw_error_set(error, "cannot read %s: it is a folder", path);
        return NULL;
    }

    // Reads to the end, as a pipe has no size to ask for.
    char *bytes = NULL;
    size_t used = 0;
    size_t capacity = 0;
    bool ended = false;
    while (!ended && used <= MW_FILE_LIMIT) {
        if (used == capacity) {
            capacity = capacity >= MW_FILE_LIMIT ? capacity + 1 : capacity ? 2 * capacity : 4096;
            char *grown = realloc(bytes, capacity);
            if (!grown)
                break;
            bytes = grown;
        }
        DWORD count = 0;
        if (!ReadFile(file, bytes + used, (DWORD)(capacity - used), &count, NULL) &&
            GetLastError() != ERROR_BROKEN_PIPE)
            break;
        used += count;
        ended = count == 0;
    }

    if (ended) {
        bytes[used] = '\0';
        *size = used;
    } else {
        if (used > MW_FILE_LIMIT)
            mw_error_set(error, "cannot read %s: it is over %d MiB", path, MW_FILE_LIMIT >> 20);
        else
            mw_wide_fail(error, "read", path);
        free(bytes);
        bytes = NULL;
    }
    CloseHandle(file);
    return bytes;
}

bool mw_disk_list(const char *path, MwNames *names, MwError *error)
{
    MwPath pattern;
    MwWidePath wide;
    if (!path[0] || !mw_path_set(&pattern, "%s/*", path))
        return mw_fail(error, "cannot list \"%s\": that is no usable name", path);
    if (!mw_wide_path(&wide, pattern.text))
        return mw_wide_fail(error, "list", path);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide.text, &entry);
    // An empty drive does not even hold ".".
    if (search == INVALID_HANDLE_VALUE)
        return (GetLastError() == ERROR_FILE_NOT_FOUND && mw_disk_kind(path) == MW_FILE_FOLDER) ||
               mw_wide_fail(error, "list", path);

    bool ok = true;
    do {
        MwPath name;
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            ok = mw_narrow_path(&name, entry.cFileName) && mw_names_add(names, name.text);
    } while (ok && FindNextFileW(search, &entry));
    FindClose(search);
    mw_names_sort(names);
    return ok || mw_fail(error, "cannot list %s: out of memory", path);
}

MwFileKind mw_stamp_file(const char *path, bool follow, uint64_t *stamp)
{
    BY_HANDLE_FILE_INFORMATION file;
    MwFileKind kind = ask(path, follow ? 0 : FILE_FLAG_OPEN_REPARSE_POINT, &file);
    DWORD facts[] = {file.ftLastWriteTime.dwLowDateTime, file.ftLastWriteTime.dwHighDateTime,
                     file.nFileSizeLow, file.nFileIndexLow, file.nFileIndexHigh};
    *stamp = mw_hash(facts, sizeof facts);
    return kind == MW_FILE_FOLDER && !follow && mw_disk_is_link(path) ? MW_FILE_OTHER : kind;
}

MwDiskFile mw_disk_open(const char *path, uint64_t *size, MwError *error)
{
    LARGE_INTEGER length;
    HANDLE file = mw_wide_open(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (file != INVALID_HANDLE_VALUE && GetFileSizeEx(file, &length)) {
        *size = (uint64_t)length.QuadPart;
        return HandleToLong(file);
    }
    mw_wide_fail(error, "read", path);
    mw_disk_close(HandleToLong(file));
    return -1;
}

bool mw_disk_read_at(MwDiskFile file, uint64_t offset, void *bytes, size_t size)
{
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD count = 0;
    return size == 0 ||
           (ReadFile(LongToHandle(file), bytes, (DWORD)size, &count, &place) && count == size);
}

void mw_disk_close(MwDiskFile file)
{
    if (file >= 0)
        CloseHandle(LongToHandle(file));
}
