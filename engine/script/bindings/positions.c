// native.positions. No mod can reach a table, and each search has a budget of its own, so the
// memory is not charged to the state.
#include "base/positions.h"

#include "script/bindings/results.h"

#include <string.h>

#define TABLE "positions"

static int meet(lua_State *L)
{
    MwPositions *table = luaL_checkudata(L, 1, TABLE);
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 2, &size);
    MwPosition met;
    luaL_argcheck(L, size == sizeof met.hash, 2, "not a fingerprint");
    memcpy(met.hash, bytes, size);
    met.way = (MwWay){
        .parent = mw_check_range(L, 3, 0, table->count),
        .move = mw_check_range(L, 4, 0, UINT32_MAX),
        .length = mw_check_range(L, 5, 0, UINT32_MAX),
    };
    lua_Integer state = luaL_optinteger(L, 6, 0);
    memcpy(met.way.state, &state, sizeof state);
    uint32_t number = 0;
    MwMeeting meeting = mw_positions_meet(table, met, &number);
    if (meeting == MW_MET_AGAIN)
        return 0;
    if (meeting == MW_MET_NO_MEMORY)
        lua_pushboolean(L, false);
    else
        lua_pushinteger(L, number);
    return 1;
}

static int way_to(lua_State *L)
{
    const MwPositions *table = luaL_checkudata(L, 1, TABLE);
    MwWay way = table->all[mw_check_range(L, 2, 1, table->count)].way;
    lua_pushinteger(L, way.parent);
    lua_pushinteger(L, way.move);
    lua_pushinteger(L, way.length);
    lua_Integer state = 0;
    memcpy(&state, way.state, sizeof state);
    lua_pushinteger(L, state);
    return 4;
}

static int size(lua_State *L)
{
    const MwPositions *table = luaL_checkudata(L, 1, TABLE);
    lua_pushinteger(L, table->count);
    return 1;
}

static int clear(lua_State *L)
{
    mw_positions_clear(luaL_checkudata(L, 1, TABLE));
    return 0;
}

static int new_table(lua_State *L)
{
    static const luaL_Reg methods[] = {
        {"meet", meet},   {"way_to", way_to}, {"size", size},
        {"clear", clear}, {"__gc", clear},    {NULL, NULL},
    };
    MwPositions *table = lua_newuserdatauv(L, sizeof *table, 0);
    *table = (MwPositions){0};
    if (luaL_newmetatable(L, TABLE)) {
        luaL_setfuncs(L, methods, 0);
        lua_pushvalue(L, -1);
        lua_setfield(L, -2, "__index");
    }
    lua_setmetatable(L, -2);
    return 1;
}

int mw_open_positions(lua_State *L)
{
    static const luaL_Reg functions[] = {{"new", new_table}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
