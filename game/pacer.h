// The frame loop's clock: it turns real time into ticks, 60 a second whatever the display does.
#ifndef MW_GAME_PACER_H
#define MW_GAME_PACER_H

#include <stdbool.h>

#define TICK_SECONDS (1.0 / 60)

// Zero it to begin with, and after a pause: the next frame then has one tick.
typedef struct Pacer {
    bool running;
    double last;  // when it was last advanced
    double owed;  // time not yet ticked, in ticks
    double delta; // seconds between the last two frames
} Pacer;

// Moves the clock to `now` seconds, and returns how many ticks are due. Time lost in a stall is
// let go: catching up with it would stall the next frame too, and kill the player meanwhile.
static inline int pacer_advance(Pacer *pacer, double now)
{
    // Starting half-way through a tick keeps the jitter of a 60 Hz display off the boundary.
    if (!pacer->running)
        *pacer = (Pacer){.running = true, .last = now - TICK_SECONDS, .owed = 0.5};
    const double longest = 6 * TICK_SECONDS;
    pacer->delta = now - pacer->last < longest ? now - pacer->last : longest;
    pacer->last = now;
    pacer->owed += pacer->delta / TICK_SECONDS;
    int ticks = (int)pacer->owed;
    pacer->owed -= ticks;
    return ticks;
}

#endif
