// The string library, less what shows an address or can run on unchecked. Each wrapper has the
// stock function as its upvalue, and calls it in the same frame.
#include "script/standard.h"
#include "script/state.h"

#include <string.h>

static int call_stock(lua_State *L)
{
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static int string_format(lua_State *L)
{
    size_t size = 0;
    const char *at = luaL_checklstring(L, 1, &size);
    const char *end = at + size;
    for (int argument = 2; (at = memchr(at, '%', (size_t)(end - at))) && at + 1 < end; at++) {
        at += 1 + strspn(at + 1, "-+ #.0123456789");
        if (at == end || argument > lua_gettop(L))
            break;
        if (*at == 'p')
            return luaL_error(L, "%%p is not available, because addresses differ in each launch");
        if (*at == 's' && lua_type(L, argument) != LUA_TSTRING) {
            mw_push_plain_text(L, argument);
            lua_replace(L, argument);
        }
        argument += *at != '%';
    }
    return call_stock(L);
}

// Memory bounds the stock function, unless there is nothing to repeat.
static int string_rep(lua_State *L)
{
    size_t size = 0;
    size_t separator_size = 0;
    luaL_checklstring(L, 1, &size);
    luaL_checkinteger(L, 2);
    luaL_optlstring(L, 3, "", &separator_size);
    if (size > 0 || separator_size > 0)
        return call_stock(L);
    lua_pushliteral(L, "");
    return 1;
}

static void wrap(lua_State *L, const char *name, lua_CFunction wrapper)
{
    lua_getfield(L, -1, name);
    lua_pushcclosure(L, wrapper, 1);
    lua_setfield(L, -2, name);
}

void mw_amend_string(lua_State *L)
{
    wrap(L, "format", string_format);
    wrap(L, "rep", string_rep);

    if (!mw_state_is_guest(L))
        return;
    // Every string leads to this library, so a guest's must hold nothing that a mod may not have,
    // and be out of a mod's reach.
    lua_pushnil(L);
    lua_setfield(L, -2, "dump");
    lua_pushliteral(L, "");
    lua_getmetatable(L, -1);
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 2);
}
