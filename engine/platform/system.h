// The process and the desktop.
#ifndef MW_PLATFORM_SYSTEM_H
#define MW_PLATFORM_SYSTEM_H

#include "base/error.h"
#include "platform/paths.h"

#include <stdint.h>
#include <stdio.h>

// Readies the process, and gives the arguments of main() in UTF-8. From here on the standard
// streams reach the terminal, if there is one, and passing `ulimit -f` only fails the write.
char **mw_platform_start(char **arguments);

// The engine and its scripts part a path with slashes alone. This rewrites one that came from
// outside, on a system where backslashes part it too.
void mw_platform_use_slashes(char *path);

// The absolute path of the running executable. `argv0`, which may be NULL, is the last resort.
bool mw_platform_executable(MwPath *path, const char *argv0, MwError *error);

// Where this user's programs keep their data: $XDG_DATA_HOME, ~/.local/share or %APPDATA%.
bool mw_platform_data_home(MwPath *path, MwError *error);

// Gives `call(argument)`, made while HOME names a folder that exists. Only POSIX has or needs it.
int mw_platform_with_any_home(int (*call)(const char *), const char *argument);

// Where Debian, Fedora, Arch, macOS and Windows keep their fonts, with the small ones first.
enum {
    MW_SYSTEM_FONTS = 17
};
extern const char *const mw_system_fonts[MW_SYSTEM_FONTS];

// The first of those that is installed, or NULL.
const char *mw_platform_font(void);

// Whether the machine has a graphics device. It makes no context to find out: learning that way
// that OpenGL is only emulated would take longer than the rest of the launch.
bool mw_platform_has_gpu(void);

// Runs the program at the path `words[0]`, discarding its standard output, and waits. `words` ends
// with NULL. Gives its exit status, or -1 if it did not start or was killed.
int mw_platform_run(const char *const *words);

// Opens an existing folder in the desktop's file manager, without waiting for it.
bool mw_platform_show_folder(const char *path, MwError *error);

bool mw_platform_is_terminal(FILE *stream);

// Seconds since some fixed moment. It never goes back.
double mw_platform_clock(void);

// 64 bits that differ on every call and launch.
uint64_t mw_platform_entropy(void);

#endif
