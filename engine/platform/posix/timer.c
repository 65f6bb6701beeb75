#include "platform/timer.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

// What the signal handler needs.
static struct {
    void (*interrupt)(void);
    pthread_t thread;
} timer; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

double mw_timer_seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void on_signal(int signal)
{
    int saved = errno;
    if (pthread_equal(pthread_self(), timer.thread))
        timer.interrupt();
    else
        pthread_kill(timer.thread, signal);
    errno = saved;
}

void mw_timer_start(void (*interrupt)(void), int period_ms)
{
    if (timer.interrupt)
        return;
    timer.interrupt = interrupt;
    timer.thread = pthread_self();
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGVTALRM, &action, NULL);

    // Whoever launched the game may have left the signal blocked.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGVTALRM);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);

    struct timeval period = {.tv_usec = period_ms * 1000L};
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_interval = period, .it_value = period}, NULL);
}

void mw_timer_abandon(const char *message)
{
    ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written;
    _exit(1);
}
