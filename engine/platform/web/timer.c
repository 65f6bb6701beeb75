// A page has no timer that interrupts, and no clock but the one on the wall.
#include "platform/timer.h"

#include "platform/system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// The watchdog reads the clock thousands of times a second, so the gaps tell what was CPU time. A
// long one among short ones is most likely another program's turn, and counts for little. Long ones
// close together are slow calls. The very longest mean that the machine slept.
#define LONG_GAP 0.002
#define LONGEST_GAP 0.5
#define DOUBTFUL_SHARE 0.125

enum {
    CLOSE_TOGETHER = 4
};

static struct {
    double read_at, total;
    int short_gaps; // since the last long one, up to CLOSE_TOGETHER
} timer;            // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

double mw_timer_seconds(void)
{
    double now = mw_platform_clock();
    double gap = fmin(now - timer.read_at, LONGEST_GAP);
    timer.read_at = now;
    if (gap < LONG_GAP) {
        timer.short_gaps += timer.short_gaps < CLOSE_TOGETHER;
    } else {
        gap *= timer.short_gaps < CLOSE_TOGETHER ? 1 : DOUBTFUL_SHARE;
        timer.short_gaps = 0;
    }
    return timer.total += gap;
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
