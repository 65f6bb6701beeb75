// native.sandbox.
#include "platform/timer.h"
#include "script/limits.h"
#include "script/proxy.h"
#include "script/standard.h"
#include "script/state.h"

#include <stdio.h>

static int sandbox_load(lua_State *L)
{
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    const char *path = luaL_checkstring(L, 2);
    luaL_checktype(L, 3, LUA_TTABLE);
    (void)luaL_optstring(L, 4, NULL);
    lua_settop(L, 4);
    mw_blame_remember(L, path, 1, 4);

    if (!mw_chunk_load(L, text, size, lua_pushfstring(L, "%c%s", MW_PLUGIN_CHUNK, path))) {
        // Most messages name a line. One about bytecode, nesting or a limit does not.
        MwPlace place = {.line = 1};
        snprintf(place.file, sizeof place.file, "%s", path);
        MwState *state = mw_state_of(L);
        if (state->broken && !state->broken_at.file[0])
            state->broken_at = place;
        if (text[0] == LUA_SIGNATURE[0])
            lua_pushliteral(L, "this is compiled Lua, which cannot be loaded; use the source text");
        mw_blame_make_problem(L, &place);
        return lua_error(L);
    }
    lua_pushvalue(L, 3);
    lua_setupvalue(L, -2, 1);
    return 1;
}

static int sandbox_seal(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    mw_proxy_push_seal(L, 1, luaL_optstring(L, 2, "this table"));
    return 1;
}

static int sandbox_view(lua_State *L)
{
    lua_settop(L, 1);
    mw_proxy_view(L, 1);
    return 1;
}

static int sandbox_unwrap(lua_State *L)
{
    lua_settop(L, 1);
    mw_proxy_unwrap(L, 1);
    return 1;
}

static int sandbox_where(lua_State *L)
{
    MwPlace place;
    mw_blame_clear(&place);
    mw_blame_locate(L, &place);
    if (!place.file[0])
        return 0;
    lua_pushstring(L, place.file);
    lua_pushinteger(L, place.line);
    mw_blame_push_owner(L, place.file);
    return 3;
}

static int sandbox_locate(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_settop(L, 1);
    lua_Debug function;
    lua_pushvalue(L, 1);
    lua_getinfo(L, ">S", &function);
    if (function.source[0] != MW_PLUGIN_CHUNK)
        return 0;
    lua_newtable(L);
    mw_blame_set_place(L, function.source + 1, function.linedefined);
    return 1;
}

static int sandbox_renew(lua_State *L)
{
    MwState *state = mw_state_of(L);
    state->renewed = true;
    state->printed = 0;
    return 0;
}

static int sandbox_set_grace(lua_State *L)
{
    lua_Number seconds = luaL_checknumber(L, 1);
    luaL_argcheck(L, seconds >= 0, 1, "a number of seconds expected");
    mw_state_of(L)->cpu_grace = seconds;
    return 0;
}

static int sandbox_ration(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTHREAD);
    lua_State *thread = lua_tothread(L, 1);
    luaL_argcheck(L, thread != L, 1, "another coroutine expected");
    mw_limits_ration(thread, luaL_checknumber(L, 2));
    return 0;
}

static int sandbox_clock(lua_State *L)
{
    lua_pushnumber(L, mw_timer_seconds());
    return 1;
}

int mw_open_sandbox(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"load", sandbox_load},     {"seal", sandbox_seal},        {"view", sandbox_view},
        {"unwrap", sandbox_unwrap}, {"problem", mw_blame_handler}, {"where", sandbox_where},
        {"locate", sandbox_locate}, {"renew", sandbox_renew},      {"set_grace", sandbox_set_grace},
        {"ration", sandbox_ration}, {"clock", sandbox_clock},      {NULL, NULL},
    };
    luaL_newlib(L, functions);
    mw_standard_push_plugin_globals(L);
    lua_setfield(L, -2, "globals");
    return 1;
}
