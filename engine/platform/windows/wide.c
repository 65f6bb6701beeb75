#include "platform/windows/wide.h"

#include "platform/system.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

// A folder's name must leave room for that of a short file.
enum {
    LONGEST_PLAIN_PATH = MAX_PATH - 13
};

static bool too_long(void)
{
    SetLastError(ERROR_FILENAME_EXCED_RANGE);
    return false;
}

bool mw_wide_path(MwWidePath *wide, const char *path)
{
    // "C:" is what remains of "C:/file", where Windows would take it for a current folder.
    char root[] = {path[0], ':', '/', '\0'};
    if (path[0] && strcmp(path + 1, ":") == 0)
        path = root;

    wchar_t given[MW_PATH_SIZE];
    wchar_t full[MW_PATH_SIZE];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, MW_PATH_SIZE))
        return GetLastError() == ERROR_INSUFFICIENT_BUFFER && too_long();
    DWORD length = GetFullPathNameW(given, MW_PATH_SIZE, full, NULL);
    if (length == 0 || length >= MW_PATH_SIZE)
        return length != 0 && too_long();

    bool plain = length <= LONGEST_PLAIN_PATH || wcsncmp(full, L"\\\\?\\", 4) == 0;
    bool on_server = !plain && full[0] == '\\';
    const wchar_t *prefix = plain ? L"" : on_server ? L"\\\\?\\UNC" : L"\\\\?\\";
    wmemcpy(wide->text, prefix, wcslen(prefix));
    wmemcpy(wide->text + wcslen(prefix), full + on_server, length + 1 - on_server);
    return true;
}

bool mw_narrow_path(MwPath *path, const wchar_t *wide)
{
    bool on_server = wcsncmp(wide, L"\\\\?\\UNC\\", 8) == 0;
    wide += on_server ? 6 : wcsncmp(wide, L"\\\\?\\", 4) == 0 ? 4 : 0;
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path->text, MW_PATH_SIZE, NULL, NULL))
        return too_long();
    if (on_server)
        path->text[0] = '/';
    mw_platform_use_slashes(path->text);
    return true;
}

wchar_t *mw_wide_text(const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = count ? malloc((size_t)count * sizeof *wide) : NULL;
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *mw_narrow_text(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = size ? malloc((size_t)size) : NULL;
    if (text)
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

HANDLE mw_wide_open(const char *path, DWORD access, DWORD creation, DWORD flags)
{
    MwWidePath wide;
    if (!mw_wide_path(&wide, path))
        return INVALID_HANDLE_VALUE;
    return CreateFileW(wide.text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       NULL, creation, flags, NULL);
}

bool mw_wide_fail(MwError *error, const char *verb, const char *path)
{
    DWORD code = GetLastError();
    wchar_t words[256];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  code, 0, words, ARRAYSIZE(words), NULL);
    while (length > 0 && wcschr(L". \r\n", words[length - 1]))
        words[--length] = L'\0';

    char *cause = length ? mw_narrow_text(words) : NULL;
    if (cause)
        mw_error_set(error, "cannot %s %s: %s", verb, path, cause);
    else
        mw_error_set(error, "cannot %s %s: error %lu of Windows", verb, path, code);
    free(cause);
    return false;
}
