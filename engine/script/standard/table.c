// A stable table.sort, and the table functions whose loops a script can make endless.
#include "script/proxy.h"
#include "script/standard.h"

// A proxy passes, so that writing to one fails with its own message.
static void check_table(lua_State *L, int index)
{
    if (!lua_istable(L, index) && mw_proxy_kind(L, index) == MW_PROXY_NONE)
        luaL_typeerror(L, index, "table");
}

static void copy_item(lua_State *L, int from_table, lua_Integer from, int table, lua_Integer to)
{
    mw_script_poll(L);
    lua_geti(L, from_table, from);
    lua_seti(L, table, to);
}

static int table_insert(lua_State *L)
{
    check_table(L, 1);
    lua_Integer end = luaL_intop(+, luaL_len(L, 1), 1);
    lua_Integer position = end;
    if (lua_gettop(L) == 3) {
        position = luaL_checkinteger(L, 2);
        luaL_argcheck(L, position >= 1 && position <= end, 2, "position out of bounds");
    } else if (lua_gettop(L) != 2) {
        return luaL_error(L, "wrong number of arguments to 'insert'");
    }
    for (lua_Integer i = end; i > position; i--)
        copy_item(L, 1, i - 1, 1, i);
    lua_seti(L, 1, position);
    return 0;
}

static int table_remove(lua_State *L)
{
    check_table(L, 1);
    lua_Integer size = luaL_len(L, 1);
    lua_Integer position = luaL_optinteger(L, 2, size);
    luaL_argcheck(L, position == size || (position >= 1 && position - 1 <= size), 2,
                  "position out of bounds");
    lua_geti(L, 1, position);
    for (; position < size; position++)
        copy_item(L, 1, position + 1, 1, position);
    lua_pushnil(L);
    lua_seti(L, 1, position);
    return 1;
}

static int table_move(lua_State *L)
{
    lua_Integer first = luaL_checkinteger(L, 2);
    lua_Integer last = luaL_checkinteger(L, 3);
    lua_Integer to = luaL_checkinteger(L, 4);
    int target = lua_isnoneornil(L, 5) ? 1 : 5;
    check_table(L, 1);
    check_table(L, target);
    if (first <= last) {
        luaL_argcheck(L, first > 0 || last < LUA_MAXINTEGER + first, 3,
                      "too many elements to move");
        lua_Integer span = last - first;
        luaL_argcheck(L, to <= LUA_MAXINTEGER - span, 4, "destination wrap around");
        bool backward = to > first && to <= last && lua_compare(L, 1, target, LUA_OPEQ);
        for (lua_Integer i = 0; i <= span; i++) {
            lua_Integer offset = backward ? span - i : i;
            copy_item(L, 1, first + offset, target, to + offset);
        }
    }
    lua_pushvalue(L, target);
    return 1;
}

// The slots of sort.
enum {
    LIST = 1,
    ORDER,
    SPARE,
};

// Whether the value at `a` must come before the one at `b`.
static bool precedes(lua_State *L, int a, int b)
{
    mw_script_poll(L);
    if (lua_isnil(L, ORDER))
        return lua_compare(L, a, b, LUA_OPLT);
    lua_pushvalue(L, ORDER);
    lua_pushvalue(L, a);
    lua_pushvalue(L, b);
    lua_call(L, 2, 1);
    bool result = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return result;
}

// Merges the sorted runs first..middle and middle + 1..last. The list is not written until the
// order is known, so an error in a comparison loses no item.
static void merge(lua_State *L, lua_Integer first, lua_Integer middle, lua_Integer last)
{
    enum {
        LEFT = SPARE + 1,
        RIGHT
    };
    lua_Integer left = first;
    lua_Integer right = middle + 1;
    lua_Integer count = 0;
    lua_geti(L, LIST, left);
    lua_geti(L, LIST, right);
    while (left <= middle) {
        bool from_right = right <= last && precedes(L, RIGHT, LEFT);
        int side = from_right ? RIGHT : LEFT;
        lua_pushvalue(L, side);
        lua_rawseti(L, SPARE, ++count);
        if (from_right ? ++right <= last : ++left <= middle) {
            lua_geti(L, LIST, from_right ? right : left);
            lua_replace(L, side);
        }
    }
    lua_settop(L, SPARE);
    for (lua_Integer i = 0; i < count; i++)
        copy_item(L, SPARE, i + 1, LIST, first + i);
}

static void sort_range(lua_State *L, lua_Integer first, lua_Integer last)
{
    if (first >= last)
        return;
    lua_Integer middle = first + (last - first) / 2;
    sort_range(L, first, middle);
    sort_range(L, middle + 1, last);
    merge(L, first, middle, last);
}

static int table_sort(lua_State *L)
{
    check_table(L, LIST);
    lua_Integer size = luaL_len(L, LIST);
    luaL_argcheck(L, size < INT_MAX, LIST, "array too big");
    if (!lua_isnoneornil(L, ORDER))
        luaL_checktype(L, ORDER, LUA_TFUNCTION);
    if (size > 1) {
        lua_settop(L, ORDER);
        lua_createtable(L, size < 1024 ? (int)size : 1024, 0);
        sort_range(L, 1, size);
    }
    return 0;
}

void mw_amend_table(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"insert", table_insert},
        {"remove", table_remove},
        {"move", table_move},
        {"sort", table_sort},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
