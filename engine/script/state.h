// A Lua state of the engine's: the host or a guest. Private to this library.
#ifndef MW_SCRIPT_STATE_H
#define MW_SCRIPT_STATE_H

#include "script/bindings.h"
#include "script/blame.h"
#include "script/chunks.h"
#include "script/host.h"

#include <signal.h>

typedef enum MwLimit {
    MW_LIMIT_NONE,
    MW_LIMIT_CPU,
    MW_LIMIT_MEMORY,
} MwLimit;

typedef struct MwState {
    MwHost *host;
    lua_State *L;

    // See memory.h.
    size_t used;
    uint64_t allocations;
    const void *last_userdata;
    bool crowded;
    bool explaining; // a failure, which may be that memory is over its limit

    // See limits.h.
    lua_State *volatile running; // the thread to interrupt; NULL unless a guest is in a call
    double cpu_limit, cpu_grace; // in seconds
    volatile sig_atomic_t renewed, overdue;
    size_t printed; // bytes since the budget was renewed
    MwLimit broken;
    MwPlace broken_at;
    const lua_State *rationed; // the coroutine that must yield at `ration_ends`; only compared
    double ration_ends;
    int closing; // how deeply calls of coroutine.close are nested
} MwState;

struct MwHost {
    MwServices *services;
    MwChunk *chunks;
    MwState state;
    const char *failure;
};

typedef enum MwReach {
    MW_EVERY_STATE,
    MW_HOST_ONLY,
} MwReach;

typedef struct MwNativeModule {
    const char *name;
    lua_CFunction open;
    MwReach reach;
} MwNativeModule;

// Ends with a NULL name.
extern const MwNativeModule mw_native_modules[];

// Opens a zeroed `state`, which must then stay in place. False if memory ran out.
bool mw_state_open(MwState *state, MwHost *host);

// Does nothing to a state that is not open.
void mw_state_close(MwState *state);

// Pushes `require(module)[function]`, or the module itself if `function` is NULL.
void mw_state_push_function(lua_State *L, const char *module, const char *function);

static inline MwState *mw_state_of(lua_State *L)
{
    return *(MwState **)lua_getextraspace(L);
}

static inline bool mw_state_is_guest(lua_State *L)
{
    const MwState *state = mw_state_of(L);
    return state != &state->host->state;
}

#endif
