// 128 bits that stand for plain data, less what a mask leaves out. A table's entries are summed, so
// nothing is sorted or copied. Unlike the bytes of bytes.c, they may change with any release.
#include "base/random.h"
#include "script/data.h"
#include "script/data/walk.h"
#include "script/hollow.h"
#include "script/proxy.h"

#include <string.h>

typedef struct Print {
    uint64_t low, high;
} Print;

static uint64_t mix(uint64_t bits)
{
    return mw_random_next(&(MwRandom){bits});
}

static Print absorb(Print print, uint64_t word)
{
    return (Print){mix(print.low ^ word), mix(print.high + ~word)};
}

static Print join(Print first, Print second)
{
    return (Print){mix(first.low * 3 + second.high), mix(first.high * 5 + second.low)};
}

static Print of_string(lua_State *L, int index)
{
    size_t size = 0;
    const char *text = lua_tolstring(L, index, &size);
    Print print = {size << 4 | LUA_TSTRING, size << 4 | LUA_TSTRING};
    uint64_t word = 0;
    for (size_t i = 0; i < size; i++) {
        word = word << 8 | (unsigned char)text[i];
        if (i % 8 == 7)
            print = absorb(print, word);
    }
    return absorb(print, word);
}

static Print of_number(lua_State *L, int index)
{
    if (lua_isinteger(L, index))
        return absorb((Print){LUA_TNUMBER, 0}, (uint64_t)lua_tointeger(L, index));
    double number = lua_tonumber(L, index);
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return absorb((Print){0, LUA_TNUMBER}, bits);
}

static Print of_value(lua_State *L, int index, int mask, int depth);

// With the table's key and value on top of the stack, pushes the mask for that entry.
static int push_mask(lua_State *L, int table, int mask)
{
    lua_pushvalue(L, -2);
    int type = lua_gettable(L, mask);
    if (type != LUA_TFUNCTION)
        return type;
    lua_pushvalue(L, table);
    lua_call(L, 1, 1);
    return lua_type(L, -1);
}

// A mask for a list may have, at 0, one for all of its items, whose order then does not count.
static Print of_table(lua_State *L, int table, int mask, int depth)
{
    if (depth >= MW_DATA_MAX_DEPTH)
        luaL_error(L, "the data is nested too deeply; does a table contain itself?");
    luaL_checkstack(L, 8, NULL);
    mw_script_poll(L);
    mw_hollow_open(L, table);
    int top = lua_gettop(L);
    int bag_mask = top + 1;
    int key = top + 2;
    int value = top + 3;
    bool is_bag = mask && lua_rawgeti(L, mask, 0) == LUA_TTABLE;
    lua_settop(L, bag_mask);

    Print sum = {LUA_TTABLE, LUA_TTABLE};
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, key)) {
        Print entry;
        if (is_bag) {
            entry = of_value(L, value, bag_mask, depth + 1);
        } else {
            int type = mask ? push_mask(L, table, mask) : LUA_TNIL;
            if (type == LUA_TBOOLEAN && lua_toboolean(L, -1))
                continue;
            entry = join(of_value(L, key, 0, depth + 1),
                         of_value(L, value, type == LUA_TTABLE ? value + 1 : 0, depth + 1));
        }
        sum = (Print){sum.low + entry.low, sum.high + entry.high};
    }
    lua_settop(L, top);
    return join(sum, sum);
}

static Print of_value(lua_State *L, int index, int mask, int depth)
{
    int type = lua_type(L, index);
    switch (type) {
    case LUA_TNUMBER:
        return of_number(L, index);
    case LUA_TSTRING:
        return of_string(L, index);
    case LUA_TBOOLEAN:
        return absorb((Print){LUA_TBOOLEAN, LUA_TBOOLEAN}, (uint64_t)lua_toboolean(L, index));
    default:
        // A copy, since the original may be the key that lua_next needs.
        lua_pushvalue(L, index);
        if (type != LUA_TTABLE && mw_proxy_unwrap(L, -1) != MW_PROXY_VIEW)
            luaL_error(L, "a %s is not plain data", lua_typename(L, type));
        Print print = of_table(L, lua_gettop(L), mask, depth);
        lua_pop(L, 1);
        return print;
    }
}

int mw_data_fingerprint(lua_State *L)
{
    lua_settop(L, 2);
    luaL_argexpected(L, lua_isnil(L, 2) || lua_istable(L, 2), 2, "table");
    Print print = of_value(L, 1, lua_istable(L, 2) ? 2 : 0, 0);
    lua_pushlstring(L, (const char *)&print, sizeof print);
    return 1;
}
