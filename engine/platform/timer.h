// The CPU time of a thread, and a timer that interrupts it as it spends that time.
#ifndef MW_PLATFORM_TIMER_H
#define MW_PLATFORM_TIMER_H

// A browser has no such timer, and whoever needs one must keep looking at the time instead.
#ifdef __EMSCRIPTEN__
#define MW_TIMER_INTERRUPTS 0
#else
#define MW_TIMER_INTERRUPTS 1
#endif

// Seconds that the calling thread has run for.
double mw_timer_seconds(void);

// From now on calls `interrupt` on this thread, as a signal handler, for every `period_ms` of CPU
// time that the process uses. There is one timer; only the first start does anything.
void mw_timer_start(void (*interrupt)(void), int period_ms);

// Writes to standard error and ends the process with status 1. It is safe inside `interrupt`.
_Noreturn void mw_timer_abandon(const char *message);

#endif
