#include "platform/system.h"

#include "base/hash.h"
#include "platform/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#define DATA_UNDER_HOME "Library/Application Support"
#define OPENER "open"
#else
#define DATA_UNDER_HOME ".local/share"
#define OPENER "xdg-open"
#endif

extern char **environ;

char **mw_platform_start(char **arguments)
{
    signal(SIGXFSZ, SIG_IGN);
    return arguments;
}

bool mw_platform_executable(MwPath *path, const char *argv0, MwError *error)
{
#if defined(__APPLE__)
    MwPath launched;
    uint32_t size = MW_PATH_SIZE;
    if (_NSGetExecutablePath(launched.text, &size) == 0)
        return mw_disk_resolve(path, launched.text, error);
#endif
    return mw_disk_resolve(path, "/proc/self/exe", NULL) ||
           (argv0 && mw_disk_resolve(path, argv0, NULL)) ||
           mw_fail(error, "cannot find the executable's own folder; start it by its full path");
}

bool mw_platform_data_home(MwPath *path, MwError *error)
{
    // The XDG specification says to ignore a relative path.
    const char *chosen = getenv("XDG_DATA_HOME");
    if (chosen && chosen[0] == '/' && mw_path_set(path, "%s", chosen))
        return true;

    const char *home = getenv("HOME");
    if (!home || !home[0]) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : NULL;
    }
    return (home && mw_path_set(path, "%s/" DATA_UNDER_HOME, home)) ||
           mw_fail(error, "cannot find your home folder; set HOME, or give --user DIR");
}

int mw_platform_with_any_home(int (*call)(const char *), const char *argument)
{
    MwPath home;
    const char *set = getenv("HOME");
    bool was_set = set && mw_path_set(&home, "%s", set);
    setenv("HOME", "/", 1);
    int result = call(argument);
    if (was_set)
        setenv("HOME", home.text, 1);
    else
        unsetenv("HOME");
    return result;
}

bool mw_platform_has_gpu(void)
{
#ifdef __linux__
    // Mesa's render nodes, NVIDIA's own driver, and Windows seen from WSL.
    const char *const devices[] = {"/dev/dri/renderD128", "/dev/dri/renderD129", "/dev/nvidiactl",
                                   "/dev/dxg"};
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++)
        if (mw_disk_kind(devices[i]) != MW_FILE_NONE)
            return true;
    return false;
#else
    return true;
#endif
}

int mw_platform_run(const char *const *words)
{
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0)
        return -1;
    pid_t child = 0;
    bool started =
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) == 0 &&
        posix_spawn(&child, words[0], &actions, NULL, (char *const *)words, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    if (!started)
        return -1;

    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR)
            return -1;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool mw_platform_show_folder(const char *path, MwError *error)
{
    MwPath folder;
    if (!mw_disk_resolve(&folder, path, error))
        return false;

    // The shell leaves the opener running in the background, so there is no child to reap later.
    const char *script = "command -v " OPENER " && { " OPENER " \"$0\" & }";
    const char *words[] = {"/bin/sh", "-c", script, folder.text, NULL};
    return mw_platform_run(words) == 0 ||
           mw_fail(error, "cannot open %s: " OPENER " is not installed", path);
}

bool mw_platform_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

double mw_platform_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

uint64_t mw_platform_entropy(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t facts[4] = {0, (uint64_t)now.tv_sec, (uint64_t)now.tv_nsec, (uint64_t)getpid()};

    FILE *source = fopen("/dev/urandom", "rb");
    if (source) {
        if (fread(facts, sizeof *facts, 1, source) != 1)
            facts[0] = 0;
        fclose(source);
    }
    return mw_hash(facts, sizeof facts);
}
