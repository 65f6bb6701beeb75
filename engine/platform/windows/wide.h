// Between the engine's UTF-8 and slashes, and the UTF-16 and backslashes of Windows. Private to
// this folder. What fails here leaves its cause for GetLastError, as the system's own functions do.
#ifndef MW_PLATFORM_WINDOWS_WIDE_H
#define MW_PLATFORM_WINDOWS_WIDE_H

#include "platform/paths.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct MwWidePath {
    wchar_t text[MW_PATH_SIZE + 8];
} MwWidePath;

// The absolute path, in the form that is not held to 260 characters if it needs to be.
bool mw_wide_path(MwWidePath *wide, const char *path);
bool mw_narrow_path(MwPath *path, const wchar_t *wide);

// NULL if there is no memory. The caller frees it.
wchar_t *mw_wide_text(const char *text);
char *mw_narrow_text(const wchar_t *wide);

// CreateFileW, for a file or folder that others may go on reading, writing and deleting.
HANDLE mw_wide_open(const char *path, DWORD access, DWORD creation, DWORD flags);

// Sets the error to "cannot VERB PATH: " and the system's words for its last error. Gives false.
bool mw_wide_fail(MwError *error, const char *verb, const char *path);

#endif
