// The POSIX watchdog: one timer that signals for every so much CPU time that the process uses.
#include "script/watchdog.h"

#include "script/limits.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum {
    PERIOD_MS = 20
};

// What the signal handler needs.
static struct {
    MwState *volatile state;
    pthread_t thread;
    double since;
    bool ticking;
} watchdog; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

double mw_watchdog_seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Only one step of Lua's that never ends leads here, so its stack is at rest and can be read.
static void give_up(const MwState *state)
{
    MwPlace place;
    mw_blame_clear(&place);
    mw_blame_locate(state->running, &place);

    char where[sizeof place.file + 16] = "";
    if (place.file[0])
        snprintf(where, sizeof where, "%s:%d: ", place.file, place.line);
    char message[sizeof where + 80];
    snprintf(message, sizeof message,
             "mazewright: %sa script could not be stopped; mend or remove its mod\n", where);
    ssize_t written = write(STDERR_FILENO, message, strlen(message));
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
    double overdue = now - watchdog.since - state->cpu_limit - state->cpu_grace;
    if (overdue > MW_GIVE_UP_SECONDS)
        give_up(state);
    if (overdue > 0) {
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

static void start_timer(void)
{
    watchdog.thread = pthread_self();
    watchdog.ticking = true;
    struct sigaction action = {.sa_handler = on_timer, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGVTALRM, &action, NULL);

    // Whoever launched the game may have left the signal blocked.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGVTALRM);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);

    struct timeval period = {.tv_usec = PERIOD_MS * 1000L};
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_interval = period, .it_value = period}, NULL);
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
