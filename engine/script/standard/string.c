// The string library, less what shows an address, differs between systems or can run on unchecked.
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

// For pack, unpack and packsize, with the stock function as its upvalue. A long and a size_t are
// narrower on Windows or in a browser, so this spells out the width that they have on Linux.
static int with_fixed_widths(lua_State *L)
{
    const char *format = luaL_checkstring(L, 1);
    if (strpbrk(format, "lLTs")) {
        luaL_Buffer fixed;
        luaL_buffinit(L, &fixed);
        for (const char *at = format; *at; at++) {
            if (strchr("lLT", *at))
                luaL_addstring(&fixed, *at == 'l' ? "i8 " : "I8 ");
            else if (*at == 's' && (at[1] < '0' || at[1] > '9'))
                luaL_addstring(&fixed, "s8");
            else
                luaL_addchar(&fixed, *at);
        }
        luaL_pushresult(&fixed);
        lua_replace(L, 1);
    }
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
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
    wrap(L, "pack", with_fixed_widths);
    wrap(L, "unpack", with_fixed_widths);
    wrap(L, "packsize", with_fixed_widths);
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
