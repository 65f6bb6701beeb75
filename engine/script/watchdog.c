// The POSIX watchdog: one timer that signals for every so much CPU time that the process uses.
#include "script/watchdog.h"

#include "script/limits.h"

#include <errno.h>
#include <pthread.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum {
    PERIOD_MS = 20,
    // A guest that is still running this long after it was told to stop never will.
    GIVE_UP_MS = 10000,
};

// What the signal handler needs.
static struct {
    MwState *volatile state;
    pthread_t thread;
    double since;
    bool installed, ticking;
} watchdog; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

double mw_watchdog_seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void give_up(void)
{
    static const char message[] = "mazewright: a script could not be stopped; remove the mod that "
                                  "was added last\n";
    ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
    (void)written;
    _exit(1);
}

static void inspect(MwState *state)
{
    double now = mw_watchdog_seconds();
    if (state->renewed && !state->overdue) {
        state->renewed = false;
        watchdog.since = now;
    }
    double overdue_ms = (now - watchdog.since - state->cpu_limit - state->cpu_grace) * 1000;
    if (overdue_ms > GIVE_UP_MS)
        give_up();
    if (overdue_ms > 0) {
        state->overdue = true;
        mw_limits_interrupt(state);
    }
}

static void on_timer(int signal)
{
    MwState *state = watchdog.state;
    if (!state)
        return;
    int saved = errno;
    if (pthread_equal(pthread_self(), watchdog.thread))
        inspect(state);
    else
        pthread_kill(watchdog.thread, signal);
    errno = saved;
}

// A child process does not inherit the timer.
static void after_fork(void)
{
    watchdog.ticking = false;
}

static void start_timer(void)
{
    if (!watchdog.installed) {
        struct sigaction action = {.sa_handler = on_timer, .sa_flags = SA_RESTART};
        sigemptyset(&action.sa_mask);
        sigaction(SIGVTALRM, &action, NULL);
        pthread_atfork(NULL, NULL, after_fork);
        watchdog.installed = true;
    }
    // Whoever launched the game may have left the signal blocked.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGVTALRM);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);

    struct timeval period = {.tv_usec = PERIOD_MS * 1000L};
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_interval = period, .it_value = period}, NULL);
    watchdog.thread = pthread_self();
    watchdog.ticking = true;
}

void mw_watchdog_start(MwState *state)
{
    if (!watchdog.ticking)
        start_timer();
    state->renewed = true;
    watchdog.state = state;
}

void mw_watchdog_stop(void)
{
    watchdog.state = NULL;
}
