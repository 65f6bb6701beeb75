// A page has no timer that interrupts, and no clock but the one on the wall.
#include "platform/timer.h"

#include "platform/system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// A longer wait between two readings means that the machine slept, or that the tab was frozen.
#define LONGEST_GAP 0.5

static struct {
    double read_at, total;
} timer; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

double mw_timer_seconds(void)
{
    double now = mw_platform_clock();
    timer.total += fmin(now - timer.read_at, LONGEST_GAP);
    timer.read_at = now;
    return timer.total;
}

void mw_timer_start(void (*interrupt)(void), int period_ms)
{
    (void)interrupt;
    (void)period_ms;
}

void mw_timer_abandon(const char *message)
{
    fputs(message, stderr);
    _Exit(1);
}
