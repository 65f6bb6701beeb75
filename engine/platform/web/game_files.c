// What is known of the game's own files without asking Emscripten's filesystem, which is slow. The
// linker's --wrap puts these in front of the functions of disk.h.
#include "bridge.h"

#include "platform/disk.h"

#include <string.h>

static bool is_the_games(const char *path)
{
    const char folder[] = "/game/";
    return strncmp(path, folder, sizeof folder - 1) == 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier)
MwFileKind __real_mw_disk_kind(const char *path);
MwFileKind __wrap_mw_disk_kind(const char *path);
bool __real_mw_disk_is_link(const char *path);
bool __wrap_mw_disk_is_link(const char *path);
uint64_t __real_mw_disk_stamp(const char *path);
uint64_t __wrap_mw_disk_stamp(const char *path);

MwFileKind __wrap_mw_disk_kind(const char *path)
{
    return is_the_games(path) ? (MwFileKind)mw_js_kind(path) : __real_mw_disk_kind(path);
}

bool __wrap_mw_disk_is_link(const char *path)
{
    return !is_the_games(path) && __real_mw_disk_is_link(path);
}

// The page fills in pictures and sounds as they arrive, which is no edit to reload for.
uint64_t __wrap_mw_disk_stamp(const char *path)
{
    return is_the_games(path) ? 1 : __real_mw_disk_stamp(path);
}
// NOLINTEND(bugprone-reserved-identifier)
