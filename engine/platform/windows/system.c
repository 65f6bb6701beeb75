#include "platform/system.h"

#include "base/hash.h"
#include "platform/windows/wide.h"

#include <bcrypt.h>
#include <shellapi.h>
#include <shlobj.h>
#include <string.h>

void mw_platform_use_slashes(char *path)
{
    while ((path = strchr(path, '\\')))
        *path = '/';
}

bool mw_platform_executable(MwPath *path, const char *argv0, MwError *error)
{
    (void)argv0;
    MwWidePath wide;
    DWORD length = GetModuleFileNameW(NULL, wide.text, MW_PATH_SIZE);
    return (length > 0 && length < MW_PATH_SIZE && mw_narrow_path(path, wide.text)) ||
           mw_wide_fail(error, "find", "the executable's own folder");
}

bool mw_platform_data_home(MwPath *path, MwError *error)
{
    MwWidePath wide;
    DWORD length = GetEnvironmentVariableW(L"APPDATA", wide.text, MW_PATH_SIZE);
    bool found = (length > 0 && length < MW_PATH_SIZE) ||
                 SHGetFolderPathW(NULL, CSIDL_APPDATA, NULL, SHGFP_TYPE_CURRENT, wide.text) == S_OK;
    return (found && mw_narrow_path(path, wide.text)) ||
           mw_fail(error, "cannot find your data folder; set APPDATA, or give --user DIR");
}

bool mw_platform_has_gpu(void)
{
    return true;
}

bool mw_platform_show_folder(const char *path, MwError *error)
{
    MwWidePath wide;
    SHELLEXECUTEINFOW request = {
        .cbSize = sizeof request,
        .fMask = SEE_MASK_FLAG_NO_UI,
        .lpVerb = L"explore", // "open" would run a program of the same name
        .lpFile = wide.text,
        .nShow = SW_SHOWNORMAL,
    };
    return (mw_wide_path(&wide, path) && ShellExecuteExW(&request)) ||
           mw_wide_fail(error, "open", path);
}

double mw_platform_clock(void)
{
    LARGE_INTEGER now;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (double)now.QuadPart / (double)rate.QuadPart;
}

uint64_t mw_platform_entropy(void)
{
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    uint64_t facts[3] = {0, (uint64_t)now.QuadPart, GetCurrentProcessId()};
    BCryptGenRandom(NULL, (PUCHAR)facts, sizeof *facts, BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    return mw_hash(facts, sizeof facts);
}
