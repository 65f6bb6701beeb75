// Runs a command, and prints its wall and CPU time in milliseconds and its peak memory in
// megabytes. It exits as the command did.
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return 2;
    double start = milliseconds();
    pid_t child = fork();
    if (child == 0) {
        execvp(argv[1], argv + 1);
        _exit(127);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status))
        return 1;
    double elapsed = milliseconds() - start;

    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    double cpu = 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                 1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    printf("%f %f %f\n", elapsed, cpu, (double)usage.ru_maxrss / 1024);
    return WEXITSTATUS(status);
}
