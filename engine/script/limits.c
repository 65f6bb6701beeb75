#include "script/limits.h"

#include "platform/system.h"
#include "platform/timer.h"
#include "script/memory.h"
#include "script/watchdog.h"

enum {
    STEPS_PER_POLL = 50,
    STEPS_PER_RATION_CHECK = 150,
};

static void poll_watchdog(lua_State *L, lua_Debug *event)
{
    (void)L;
    (void)event;
    mw_watchdog_poll(1);
}

static void check_ration(lua_State *L, lua_Debug *event)
{
    mw_script_poll(L);
    const MwState *state = mw_state_of(L);
    // A coroutine that this one makes inherits the hook, and its yields are not ours to make.
    if (L == state->rationed && event->event == LUA_HOOKCOUNT && lua_isyieldable(L) &&
        mw_platform_clock() >= state->ration_ends)
        lua_yield(L, 0);
}

// Sets the hook of a thread that has no limit to check: none, if a timer can interrupt it.
static void relax(lua_State *thread)
{
    if (thread == mw_state_of(thread)->rationed)
        lua_sethook(thread, check_ration, LUA_MASKCOUNT | (MW_TIMER_INTERRUPTS ? 0 : LUA_MASKCALL),
                    STEPS_PER_RATION_CHECK);
    else if (MW_TIMER_INTERRUPTS)
        lua_sethook(thread, NULL, 0, 0);
    else
        lua_sethook(thread, poll_watchdog, LUA_MASKCOUNT | LUA_MASKCALL, STEPS_PER_POLL);
}

static void check_limits(lua_State *L, lua_Debug *event)
{
    (void)event;
    // Cleared first, so that a signal arriving during the check is not lost.
    relax(L);
    mw_script_poll(L);
}

void mw_limits_interrupt(MwState *state)
{
    // Calls are watched too, for a loop in C that calls only C. Not once a limit is broken, because
    // the message handler must still be able to run.
    lua_sethook(state->running, check_limits, LUA_MASKCOUNT | (state->broken ? 0 : LUA_MASKCALL),
                1);
}

void mw_limits_ration(lua_State *thread, double seconds)
{
    MwState *state = mw_state_of(thread);
    state->rationed = thread;
    state->ration_ends = mw_platform_clock() + seconds;
    relax(thread);
}

void mw_limits_break(MwState *state, MwLimit limit)
{
    if (!state->broken)
        state->broken = limit;
    mw_limits_interrupt(state);
}

static bool needs_check(const MwState *state)
{
    return state->overdue || state->crowded || state->broken;
}

void mw_script_poll(lua_State *L)
{
    MwState *state = mw_state_of(L);
    if (!MW_TIMER_INTERRUPTS)
        mw_watchdog_poll(1);
    if (!needs_check(state) || !state->running)
        return;

    if (state->crowded && !state->broken) {
        lua_gc(L, LUA_GCCOLLECT);
        state->crowded = false;
        if (state->used > MW_MEMORY_LIMIT)
            state->broken = MW_LIMIT_MEMORY;
    }
    if (!state->overdue && !state->broken)
        return;

    mw_limits_break(state, MW_LIMIT_CPU);
    mw_blame_locate(L, &state->broken_at);
    lua_pushliteral(L, "stopped at a limit");
    lua_error(L);
}

void mw_limits_follow(lua_State *thread)
{
    MwState *state = mw_state_of(thread);
    if (!state->running)
        return;
    state->running = thread;
    if (needs_check(state))
        mw_limits_interrupt(state);
}

void mw_limits_begin(MwState *state)
{
    state->broken = MW_LIMIT_NONE;
    state->printed = 0;
    mw_blame_clear(&state->broken_at);
    state->running = state->L;
    relax(state->L);
    mw_watchdog_start(state);
}

void mw_limits_end(MwState *state)
{
    mw_watchdog_stop();
    state->running = NULL;
    state->rationed = NULL;
    state->overdue = false;
    state->crowded = false;
    lua_sethook(state->L, NULL, 0, 0);
}

void mw_limits_push_problem(lua_State *L)
{
    const MwState *state = mw_state_of(L);
    bool cpu = state->broken == MW_LIMIT_CPU;
    if (cpu) {
        lua_pushfstring(L,
                        "stopped after %f seconds of CPU time without returning; look for an "
                        "endless loop, or spread the work over several ticks",
                        state->cpu_limit + state->cpu_grace);
    } else {
        lua_pushfstring(L,
                        "stopped for needing more than %d MiB of memory; look for a table or "
                        "string that grows without end",
                        MW_MEMORY_LIMIT_MIB);
    }
    mw_blame_make_problem(L, &state->broken_at);
    lua_pushstring(L, cpu ? "cpu" : "memory");
    lua_setfield(L, -2, "limit");
}
