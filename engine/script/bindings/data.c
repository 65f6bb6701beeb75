// native.data.
#include "script/data.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/spelling.h"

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

static int data_scramble(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)mw_random_scramble((uint64_t)luaL_checkinteger(L, 1)));
    return 1;
}

static int data_nearest(lua_State *L)
{
    luaL_checktype(L, 2, LUA_TTABLE);
    MwGuess guess = {0};
    guess.word = lua_type(L, 1) == LUA_TSTRING ? lua_tolstring(L, 1, &guess.length) : NULL;
    // The list keeps the names alive.
    for (lua_Integer i = 1; guess.word && lua_rawgeti(L, 2, i) == LUA_TSTRING; i++) {
        mw_guess_consider(&guess, lua_tostring(L, -1));
        lua_pop(L, 1);
        mw_script_poll(L);
    }
    lua_pushstring(L, guess.nearest);
    return 1;
}

int mw_open_data(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"encode", data_encode},
        {"decode", data_decode},
        {"copy", data_copy},
        {"hash", data_hash},
        {"scramble", data_scramble},
        {"nearest", data_nearest},
        {"to_json", mw_data_to_json},
        {"from_json", mw_data_from_json},
        {"fingerprint", mw_data_fingerprint},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    lua_pushlightuserdata(L, NULL);
    lua_setfield(L, -2, "null");
    return 1;
}
