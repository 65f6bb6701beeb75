// native.hollow: the loops over fields that saving a run spends its time in.
#include "script/hollow.h"
#include "script/bindings.h"

// The copy has its final size from the start.
static int hollow_copy(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    bool empties = lua_toboolean(L, 2);
    lua_settop(L, 1);
    int items = 0;
    int others = 0;
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        if (lua_isinteger(L, -2) && lua_tointeger(L, -2) == items + 1)
            items++;
        else
            others++;
    }
    lua_createtable(L, items, others);
    for (lua_pushnil(L); lua_next(L, 1);) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
        lua_rawset(L, 2);
        if (empties) {
            lua_pushvalue(L, -1);
            lua_pushnil(L);
            lua_rawset(L, 1);
        }
    }
    return 1;
}

static int hollow_tables_in(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 1);
    lua_pushnil(L);
    lua_Integer count = 0;
    for (lua_pushnil(L); lua_next(L, 1); lua_settop(L, 3)) {
        if (!lua_istable(L, -1))
            continue;
        if (count == 0) {
            lua_createtable(L, 4, 0);
            lua_replace(L, 2);
        }
        lua_rawseti(L, 2, ++count);
    }
    return 1;
}

int mw_open_hollow(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"copy", hollow_copy}, {"tables_in", hollow_tables_in}, {NULL, NULL}};
    luaL_newlib(L, functions);
    mw_hollow_push_mark(L);
    lua_setfield(L, -2, "mark");
    return 1;
}
