// Watches the CPU time of the guest that is in a call. Time spent waiting, or by other threads and
// programs, does not count, so a busy machine stops no honest script.
#ifndef MW_SCRIPT_WATCHDOG_H
#define MW_SCRIPT_WATCHDOG_H

#include "script/state.h"

// A guest that is still running this long after it was told to stop ends the process.
enum {
    MW_GIVE_UP_SECONDS = 10
};

// Sets `overdue` and interrupts the guest once it has run for its limit and grace since `renewed`
// was last set. Only the first start makes a system call.
void mw_watchdog_start(MwState *state);
void mw_watchdog_stop(void);

// Where no timer interrupts, this does the watching, and must be called often. `work` says how much
// was done since the last call: 1 for a few steps, more for what is known to be slow.
void mw_watchdog_poll(size_t work);

#endif
