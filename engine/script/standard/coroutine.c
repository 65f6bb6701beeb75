// Coroutines that the limits can follow: a hook stops only the thread on which it is set.
#include "script/limits.h"
#include "script/standard.h"

// Lua 5.4.4 does not count the C stack across nested closes.
enum {
    MAX_NESTED_CLOSES = 4
};

static lua_State *check_coroutine(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTHREAD);
    return lua_tothread(L, 1);
}

static bool has_failed(lua_State *thread)
{
    return lua_status(thread) != LUA_OK && lua_status(thread) != LUA_YIELD;
}

// Passes the top `count` values to `thread`. Returns how many it gave back, or -1 with an error.
static int resume(lua_State *L, lua_State *thread, int count)
{
    if (!lua_checkstack(thread, count)) {
        lua_pushliteral(L, "too many arguments to resume");
        return -1;
    }
    lua_xmove(L, thread, count);
    int results = 0;
    mw_limits_follow(thread);
    int status = lua_resume(thread, L, count, &results);
    mw_limits_follow(L);

    if (status != LUA_OK && status != LUA_YIELD) {
        lua_xmove(thread, L, 1);
        return -1;
    }
    if (!lua_checkstack(L, results + 1)) {
        lua_pop(thread, results);
        lua_pushliteral(L, "too many results to resume");
        return -1;
    }
    lua_xmove(thread, L, results);
    return results;
}

// Closes the pending variables of `thread`. False, with the error pushed, if it ends in one.
static bool close_thread(lua_State *L, lua_State *thread)
{
    MwState *state = mw_state_of(L);
    mw_script_poll(L);
    // A thread that died in the hook has hooks off for good, so none of its code may run again.
    if (has_failed(thread) && lua_gethook(thread)) {
        lua_pushliteral(L, "cannot close a coroutine that was stopped at a limit");
        return false;
    }
    if (state->closing == MAX_NESTED_CLOSES)
        luaL_error(L, "coroutines are closed inside one another too deeply");

    state->closing++;
    mw_limits_follow(thread);
    int status = lua_resetthread(thread);
    mw_limits_follow(L);
    state->closing--;
    if (status != LUA_OK)
        lua_xmove(thread, L, 1);
    return status == LUA_OK;
}

static int coroutine_resume(lua_State *L)
{
    int results = resume(L, check_coroutine(L), lua_gettop(L) - 1);
    int count = results < 0 ? 1 : results;
    lua_pushboolean(L, results >= 0);
    lua_insert(L, -count - 1);
    return count + 1;
}

static int coroutine_close(lua_State *L)
{
    lua_State *thread = check_coroutine(L);
    lua_Debug frame;
    if (lua_status(thread) == LUA_OK && lua_getstack(thread, 0, &frame))
        return luaL_error(L, "cannot close a %s coroutine", thread == L ? "running" : "normal");
    bool closed = close_thread(L, thread);
    lua_pushboolean(L, closed);
    if (closed)
        return 1;
    lua_insert(L, -2);
    return 2;
}

static int resume_wrapped(lua_State *L)
{
    lua_State *thread = lua_tothread(L, lua_upvalueindex(1));
    int results = resume(L, thread, lua_gettop(L));
    if (results >= 0)
        return results;
    if (has_failed(thread))
        close_thread(L, thread);
    if (lua_type(L, -1) == LUA_TSTRING) {
        luaL_where(L, 1);
        lua_insert(L, -2);
        lua_concat(L, 2);
    }
    return lua_error(L);
}

static int coroutine_wrap(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_State *thread = lua_newthread(L);
    lua_pushvalue(L, 1);
    lua_xmove(L, thread, 1);
    lua_pushcclosure(L, resume_wrapped, 1);
    return 1;
}

void mw_amend_coroutine(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"resume", coroutine_resume},
        {"close", coroutine_close},
        {"wrap", coroutine_wrap},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
