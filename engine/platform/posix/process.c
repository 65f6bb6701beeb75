#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

int mw_process_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MW_MOST_PROCESSES ? MW_MOST_PROCESSES : (int)cores;
}

bool mw_process_start(MwProcess *process, char *const arguments[], MwError *error)
{
    int ends[2];
    if (pipe(ends) != 0)
        return mw_fail(error, "cannot start %s: %s", arguments[0], strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);

    pid_t child = 0;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    int failure = posix_spawn(&child, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (failure) {
        close(ends[0]);
        return mw_fail(error, "cannot start %s: %s", arguments[0], strerror(failure));
    }
    *process = (MwProcess){.id = child, .output = ends[0]};
    return true;
}

size_t mw_process_wait_any(MwProcess *const processes[], size_t count)
{
    struct pollfd watched[MW_MOST_PROCESSES];
    for (size_t i = 0; i < count; i++)
        watched[i] = (struct pollfd){.fd = processes[i]->output, .events = POLLIN};
    while (poll(watched, count, -1) < 0 && errno == EINTR)
        continue;

    for (size_t i = 0; i < count; i++) {
        if (watched[i].revents)
            return i;
    }
    return 0;
}

size_t mw_process_read(MwProcess *process, char *bytes, size_t size)
{
    ssize_t got = 0;
    while ((got = read(process->output, bytes, size)) < 0 && errno == EINTR)
        continue;
    return got < 0 ? 0 : (size_t)got;
}

void mw_process_close(MwProcess *process)
{
    if (!process->id)
        return;
    close(process->output);
    kill((pid_t)process->id, SIGKILL);
    while (waitpid((pid_t)process->id, NULL, 0) < 0 && errno == EINTR)
        continue;
    *process = (MwProcess){0};
}
