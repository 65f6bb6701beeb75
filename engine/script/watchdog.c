#include "script/watchdog.h"

#include "base/terminal.h"
#include "platform/timer.h"
#include "script/limits.h"

#include <stdio.h>
#include <string.h>

enum {
    PERIOD_MS = 20,
    WORK_PER_LOOK = 16, // reading a browser's clock costs as much as a dozen of Lua's steps
};

// What the signal handler needs.
static struct {
    MwState *volatile state;
    double since;
    size_t work;
} watchdog; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

// Only one step of Lua's that never ends leads here, so its stack is at rest and can be read.
static void give_up(const MwState *state)
{
    MwPlace place;
    mw_blame_clear(&place);
    mw_blame_locate(state->running, &place);

    char file[sizeof place.file];
    mw_terminal_spell(file, sizeof file, place.file, strlen(place.file));
    char where[sizeof file + 16] = "";
    if (file[0])
        snprintf(where, sizeof where, "%s:%d: ", file, place.line);
    char message[sizeof where + 80];
    snprintf(message, sizeof message,
             "mazewright: %sa script could not be stopped; mend or remove its mod\n", where);
    mw_timer_abandon(message);
}

static void inspect(void)
{
    MwState *state = watchdog.state;
    if (!state)
        return;

    double now = mw_timer_seconds();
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

void mw_watchdog_start(MwState *state)
{
    mw_timer_start(inspect, PERIOD_MS);
    state->renewed = true;
    watchdog.state = state;
}

void mw_watchdog_stop(void)
{
    watchdog.state = NULL;
}

void mw_watchdog_poll(size_t work)
{
    if (MW_TIMER_INTERRUPTS || (watchdog.work += work) < WORK_PER_LOOK)
        return;
    watchdog.work = 0;
    inspect();
}
