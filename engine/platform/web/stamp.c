// The page fills in the game's sprites and sounds as they arrive, which is no edit to reload for.
// The linker's --wrap puts this in front of the usual mw_disk_stamp.
#include <stdint.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
uint64_t __real_mw_disk_stamp(const char *path);
uint64_t __wrap_mw_disk_stamp(const char *path);

uint64_t __wrap_mw_disk_stamp(const char *path)
{
    const char game[] = "/game/";
    return strncmp(path, game, sizeof game - 1) == 0 ? 1 : __real_mw_disk_stamp(path);
}
// NOLINTEND(bugprone-reserved-identifier)
