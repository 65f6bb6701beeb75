#include "script/hollow.h"

#include <lauxlib.h>

static const char mark = 0;

void mw_hollow_push_mark(lua_State *L)
{
    lua_pushlightuserdata(L, (void *)&mark);
}

// If the value is a hollow table, pushes its metatable and then its handlers.
static bool push_parts(lua_State *L, int index)
{
    if (!lua_getmetatable(L, index))
        return false;
    if (lua_rawgetp(L, -1, &mark) == LUA_TTABLE)
        return true;
    lua_pop(L, 2);
    return false;
}

void mw_hollow_open(lua_State *L, int index)
{
    if (!push_parts(L, index))
        return;
    if (lua_getfield(L, -2, "__index") == LUA_TFUNCTION) { // it is being watched
        lua_pushvalue(L, index < 0 ? index - 3 : index);
        lua_call(L, 1, 0);
        lua_getfield(L, -2, "__index");
    }
    lua_copy(L, -1, index < 0 ? index - 3 : index);
    lua_pop(L, 3);
}

bool mw_hollow_handle(lua_State *L, const char *name)
{
    int arguments = lua_gettop(L);
    if (arguments == 0 || !push_parts(L, 1))
        return false;
    lua_getfield(L, -1, name);
    lua_insert(L, 1);
    lua_pop(L, 2);
    lua_call(L, arguments, 1);
    return true;
}

// The upvalues of both stand-ins are the stock function, which runs in their frame, and its name.
static int read_fields(lua_State *L)
{
    if (lua_istable(L, 1))
        mw_hollow_open(L, 1);
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static int ask_handler(lua_State *L)
{
    if (mw_hollow_handle(L, lua_tostring(L, lua_upvalueindex(2))))
        return 1;
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

void mw_hollow_amend_base(lua_State *L)
{
    static const luaL_Reg stand_ins[] = {
        {"next", read_fields},   {"rawget", read_fields},       {"rawlen", read_fields},
        {"rawset", ask_handler}, {"getmetatable", ask_handler}, {NULL, NULL},
    };
    for (const luaL_Reg *each = stand_ins; each->name; each++) {
        lua_getglobal(L, each->name);
        lua_pushstring(L, each->name);
        lua_pushcclosure(L, each->func, 2);
        lua_setglobal(L, each->name);
    }
}
