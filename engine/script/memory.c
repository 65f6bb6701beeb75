#include "script/memory.h"

#include "platform/timer.h"
#include "script/limits.h"
#include "script/watchdog.h"

#include <stdlib.h>

// The limit is checked between instructions, where a collection is possible. One instruction may
// go past it as far as this.
#define CEILING (MW_MEMORY_LIMIT / 2 * 5)

// Lua's stack never grows this large.
#define LARGER_THAN_A_STACK ((size_t)32 << 20)

// In front of each block.
typedef uint64_t Serial;

// What a block costs beyond its size: the serial number, and about this much more inside malloc.
#define OVERHEAD (sizeof(Serial) + 16)

static void count_growth(MwState *state, size_t bytes)
{
    // Filling a large block is one step of Lua's, but a slow one.
    if (!MW_TIMER_INTERRUPTS && bytes >= 4096)
        mw_watchdog_poll(bytes / 4096);
    state->used += bytes;
    if (state->used > MW_MEMORY_LIMIT && state->running && !state->crowded && !state->explaining) {
        state->crowded = true;
        mw_limits_interrupt(state);
    }
}

static bool may_grow(MwState *state, size_t bytes)
{
    if (!state->running || (bytes <= CEILING && state->used <= CEILING - bytes))
        return true;

    // Lua reports a refusal with no line, so the place is noted here. The stack cannot be read
    // while it is itself being moved.
    if (bytes > LARGER_THAN_A_STACK)
        mw_blame_locate(state->running, &state->broken_at);
    mw_limits_break(state, MW_LIMIT_MEMORY);
    return false;
}

void *mw_memory_allocate(void *context, void *block, size_t old_size, size_t size)
{
    MwState *state = context;
    Serial *head = block ? (Serial *)block - 1 : NULL;
    size_t old_cost = block ? old_size + OVERHEAD : 0;
    if (size == 0) {
        free(head);
        state->used -= old_cost;
        return NULL;
    }

    size_t cost = size + OVERHEAD;
    if (cost < size || (cost > old_cost && !may_grow(state, cost - old_cost)))
        return NULL;
    head = head ? realloc(head, sizeof *head + size) : malloc(sizeof *head + size);
    if (!head)
        return NULL;
    state->used -= old_cost;
    count_growth(state, cost);

    *head = ++state->allocations;
    // For a new object, Lua passes its type in place of the old size.
    if (!block && old_size == LUA_TUSERDATA)
        state->last_userdata = head + 1;
    return head + 1;
}

void mw_script_charge(lua_State *L, ptrdiff_t bytes)
{
    MwState *state = mw_state_of(L);
    if (bytes <= 0) {
        state->used -= (size_t)-bytes;
        return;
    }
    count_growth(state, (size_t)bytes);
    ptrdiff_t kib = bytes / 1024;
    if (kib > 0)
        lua_gc(L, LUA_GCSTEP, kib < INT_MAX ? (int)kib : INT_MAX);
}

// The block of a userdata. Its contents start at an offset that depends only on its number of user
// values, so making one like it reveals the offset.
static const void *userdata_block(lua_State *L, int index)
{
    int values = 0;
    while (lua_getiuservalue(L, index, values + 1) != LUA_TNONE) {
        lua_pop(L, 1);
        values++;
    }
    const char *contents = lua_newuserdatauv(L, 0, values);
    ptrdiff_t offset = contents - (const char *)mw_state_of(L)->last_userdata;
    lua_pop(L, 2);
    return (const char *)lua_touserdata(L, index) - offset;
}

static bool is_bare_c_function(lua_State *L, int index)
{
    if (!lua_iscfunction(L, index))
        return false;
    if (!lua_getupvalue(L, index, 1))
        return true;
    lua_pop(L, 1);
    return false;
}

uint64_t mw_memory_age(lua_State *L, int index)
{
    index = lua_absindex(L, index);
    const void *block = lua_topointer(L, index);
    // These were never allocated. Their addresses change with each launch, but not their order.
    if (lua_islightuserdata(L, index) || is_bare_c_function(L, index))
        return (uint64_t)(uintptr_t)block | UINT64_C(1) << 63;

    if (lua_isthread(L, index))
        block = lua_getextraspace(lua_tothread(L, index));
    else if (lua_isuserdata(L, index))
        block = userdata_block(L, index);
    return ((const Serial *)block)[-1];
}
