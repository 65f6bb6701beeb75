// Stopping a guest that passes its limit on CPU time or memory.
//
// A permanent hook would nearly halve Lua's speed, so the watchdog and the allocator set one only
// when there is something to check; but a browser has no timer, and must pay for one. Once a limit
// is broken the hook raises on every instruction, and no pcall can keep the call alive.
#ifndef MW_SCRIPT_LIMITS_H
#define MW_SCRIPT_LIMITS_H

#include "script/state.h"

// Bracket a call into a guest. Afterwards, `broken` and `broken_at` say whether it was stopped.
void mw_limits_begin(MwState *state);
void mw_limits_end(MwState *state);

// Says that `thread` is about to run, in place of the coroutine that was running.
void mw_limits_follow(lua_State *thread);

// Has the running thread check the limits at its next step. Safe in a signal handler.
void mw_limits_interrupt(MwState *state);

// Has the coroutine `thread` yield nothing, wherever it is, once `seconds` have passed. That holds
// until this call into the guest ends.
void mw_limits_ration(lua_State *thread, double seconds);

// Dooms the current call. It does not raise: the next instruction or mw_script_poll does.
void mw_limits_break(MwState *state, MwLimit limit);

// Pushes the problem that describes a broken limit.
void mw_limits_push_problem(lua_State *L);

#endif
