// Windows has no signals. A second thread stops the watched one, and runs the handler in its stead.
#include "platform/timer.h"

#include "platform/windows/wide.h"

#include <string.h>

static struct {
    void (*interrupt)(void);
    int period_ms;
    HANDLE watched;
    DWORD watcher;
} timer; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static double seconds_of(HANDLE thread)
{
    FILETIME unused;
    FILETIME kernel = {0};
    FILETIME user = {0};
    GetThreadTimes(thread, &unused, &unused, &kernel, &user);
    double high = (double)kernel.dwHighDateTime + user.dwHighDateTime;
    return (high * 0x1p32 + kernel.dwLowDateTime + user.dwLowDateTime) / 1e7;
}

double mw_timer_seconds(void)
{
    return seconds_of(GetCurrentThreadId() == timer.watcher ? timer.watched : GetCurrentThread());
}

static DWORD WINAPI watch(void *unused)
{
    (void)unused;
    double last = 0;
    for (;;) {
        Sleep((DWORD)timer.period_ms);
        double now = seconds_of(timer.watched);
        if (now - last < timer.period_ms / 1000.0 || SuspendThread(timer.watched) == (DWORD)-1)
            continue;
        last = now;
        // Suspending only asks the thread to stop; this waits until it has.
        CONTEXT context = {.ContextFlags = CONTEXT_INTEGER};
        GetThreadContext(timer.watched, &context);
        timer.interrupt();
        ResumeThread(timer.watched);
    }
    return 0;
}

void mw_timer_start(void (*interrupt)(void), int period_ms)
{
    if (timer.interrupt)
        return;
    timer.interrupt = interrupt;
    timer.period_ms = period_ms;
    timer.watched =
        OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT | THREAD_QUERY_INFORMATION, FALSE,
                   GetCurrentThreadId());
    HANDLE watcher = CreateThread(NULL, 0, watch, NULL, CREATE_SUSPENDED, &timer.watcher);
    // Or, on a busy machine, the watched thread could be left stopped for long.
    SetThreadPriority(watcher, THREAD_PRIORITY_HIGHEST);
    ResumeThread(watcher);
    CloseHandle(watcher);
}

void mw_timer_abandon(const char *message)
{
    DWORD count = 0;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), message, (DWORD)strlen(message), &count, NULL);
    // Unlike ExitProcess, it waits for no lock that the stopped thread may hold.
    for (;;)
        TerminateProcess(GetCurrentProcess(), 1);
}
