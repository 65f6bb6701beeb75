// The string library, less what shows an address or can run on unchecked.
#include "script/standard.h"
#include "script/state.h"

#include <string.h>

// Its upvalue is the stock function, which it calls in the same frame.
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
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

// The stock function copies one repeat at a time: seconds for a long result, and hours for an empty
// one. This doubles what it has.
static int string_rep(lua_State *L)
{
    size_t size = 0;
    size_t separator_size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    lua_Integer count = luaL_checkinteger(L, 2);
    const char *separator = luaL_optlstring(L, 3, "", &separator_size);
    size_t period = size + separator_size;
    if (count <= 0 || period == 0) {
        lua_pushliteral(L, "");
        return 1;
    }
    if (period > INT_MAX / (lua_Unsigned)count)
        return luaL_error(L, "resulting string too large");

    size_t total = period * (size_t)count;
    luaL_Buffer buffer;
    char *bytes = luaL_buffinitsize(L, &buffer, total);
    memcpy(bytes, text, size);
    memcpy(bytes + size, separator, separator_size);
    for (size_t done = period; done < total; done *= 2)
        memcpy(bytes + done, bytes, done < total - done ? done : total - done);
    luaL_pushresultsize(&buffer, total - separator_size);
    return 1;
}

void mw_amend_string(lua_State *L)
{
    lua_getfield(L, -1, "format");
    lua_pushcclosure(L, string_format, 1);
    lua_setfield(L, -2, "format");
    lua_pushcfunction(L, string_rep);
    lua_setfield(L, -2, "rep");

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
