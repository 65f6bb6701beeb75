// The page in place of a desktop. Its files are Emscripten's, in memory.
#include "platform/system.h"

#include "bridge.h"

#include <sys/random.h>

char **mw_platform_start(char **arguments)
{
    return arguments;
}

bool mw_platform_executable(MwPath *path, const char *argv0, MwError *error)
{
    (void)argv0;
    (void)error;
    return mw_path_set(path, "/mazewright");
}

// The page keeps this folder in the browser's storage.
bool mw_platform_data_home(MwPath *path, MwError *error)
{
    (void)error;
    return mw_path_set(path, "/player");
}

bool mw_platform_has_gpu(void)
{
    return mw_js_has_gpu();
}

int mw_platform_run(const char *const *words)
{
    (void)words;
    return -1;
}

bool mw_platform_show_folder(const char *path, MwError *error)
{
    return mw_fail(error, "cannot open %s: a browser has no folders to show", path);
}

bool mw_platform_is_terminal(FILE *stream)
{
    (void)stream;
    return false;
}

double mw_platform_clock(void)
{
    return mw_js_now() / 1000;
}

uint64_t mw_platform_entropy(void)
{
    uint64_t bits = 0;
    getentropy(&bits, sizeof bits);
    return bits;
}
