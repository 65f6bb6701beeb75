// native.data.
#include "script/data.h"
#include "base/hash.h"

static int data_encode(lua_State *L)
{
    luaL_checkany(L, 1);
    mw_data_encode(L, 1, luaL_optstring(L, 2, "value"));
    return 1;
}

static int data_decode(lua_State *L)
{
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 1, &size);
    if (mw_data_unpack(L, bytes, size) != 1)
        return luaL_error(L, "the data is damaged");
    return 1;
}

static int data_copy(lua_State *L)
{
    data_encode(L);
    lua_replace(L, 1);
    return data_decode(L);
}

static int data_hash(lua_State *L)
{
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 1, &size);
    lua_pushinteger(L, (lua_Integer)mw_hash(bytes, size));
    return 1;
}

int mw_open_data(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"encode", data_encode},
        {"decode", data_decode},
        {"copy", data_copy},
        {"hash", data_hash},
        {"to_json", mw_data_to_json},
        {"from_json", mw_data_from_json},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    lua_pushlightuserdata(L, NULL);
    lua_setfield(L, -2, "null");
    return 1;
}
