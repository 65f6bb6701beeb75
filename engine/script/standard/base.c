// The base library's stand-ins.
#include "script/standard.h"

#include "script/hollow.h"
#include "script/state.h"

#include <lualib.h>
#include <math.h>
#include <string.h>

int mw_compare_bytes(const char *a, size_t a_size, const char *b, size_t b_size)
{
    int order = memcmp(a, b, a_size < b_size ? a_size : b_size);
    return order != 0 ? order : (a_size > b_size) - (a_size < b_size);
}

void mw_push_weak_table(lua_State *L, const char *mode)
{
    lua_newtable(L);
    lua_createtable(L, 0, 1);
    lua_pushstring(L, mode);
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
}

const char *mw_push_plain_text(lua_State *L, int index)
{
    int type = lua_type(L, index);
    // The sign of a NaN differs between processors.
    if (type == LUA_TNUMBER && isnan(lua_tonumber(L, index)))
        return lua_pushliteral(L, "nan");
    if (type != LUA_TSTRING && lua_topointer(L, index)) {
        if (luaL_getmetafield(L, index, "__tostring") == LUA_TNIL)
            return lua_pushstring(L, lua_typename(L, type));
        lua_pop(L, 1);
    }
    return luaL_tolstring(L, index, NULL);
}

static int plugin_tostring(lua_State *L)
{
    luaL_checkany(L, 1);
    mw_push_plain_text(L, 1);
    return 1;
}

// A script must not be able to see the collector, whose timing differs after a restore. And Lua
// runs finalizers with hooks off, where nothing could stop one.
static int plugin_setmetatable(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_argexpected(L, lua_isnil(L, 2) || lua_istable(L, 2), 2, "nil or table");
    if (luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL)
        return luaL_error(L, "cannot change a protected metatable");
    if (lua_istable(L, 2)) {
        lua_pushliteral(L, "__gc");
        if (lua_rawget(L, 2) != LUA_TNIL)
            return luaL_error(L, "__gc is not available to mods; use a <close> variable");
        lua_pushliteral(L, "__mode");
        lua_pushnil(L);
        lua_rawset(L, 2);
    }
    lua_settop(L, 2);
    if (!mw_hollow_handle(L, "setmetatable"))
        lua_setmetatable(L, 1);
    return 1;
}

// An error raised by a hook reaches the handler with hooks still off, so the plugin's own handler
// must not run then.
static int guard_handler(lua_State *L)
{
    lua_settop(L, 1);
    if (!mw_state_of(L)->broken) {
        lua_pushvalue(L, lua_upvalueindex(1));
        lua_insert(L, 1);
        lua_call(L, 1, 1);
    }
    return 1;
}

// Calls the stock function, its upvalue, in this same frame.
static int plugin_xpcall(lua_State *L)
{
    luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_pushvalue(L, 2);
    lua_pushcclosure(L, guard_handler, 1);
    lua_replace(L, 2);
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

void mw_standard_push_plugin_globals(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"next", mw_ordered_next},
        {"setmetatable", plugin_setmetatable},
        {"tostring", plugin_tostring},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    lua_getglobal(L, "xpcall");
    lua_pushcclosure(L, plugin_xpcall, 1);
    lua_setfield(L, -2, "xpcall");
}

static void amend(lua_State *L, const char *library, void (*change)(lua_State *L))
{
    lua_getglobal(L, library);
    change(L);
    lua_pop(L, 1);
}

void mw_standard_install(lua_State *L)
{
    lua_register(L, "pairs", mw_ordered_pairs);
    mw_hollow_amend_base(L);
    amend(L, LUA_COLIBNAME, mw_amend_coroutine);
    amend(L, LUA_MATHLIBNAME, mw_amend_math);
    amend(L, LUA_STRLIBNAME, mw_amend_search);
    amend(L, LUA_STRLIBNAME, mw_amend_string);
    amend(L, LUA_TABLIBNAME, mw_amend_table);
}
