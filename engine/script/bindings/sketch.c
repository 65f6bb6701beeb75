// native.sketch. As with native.positions, the memory is not charged to the state.
#include "base/sketch.h"

#include "script/bindings/results.h"

#include <string.h>

// Each function has the sketch as its upvalue, since a search calls them by the million.
static MwSketch *own(lua_State *L)
{
    return lua_touserdata(L, lua_upvalueindex(1));
}

static MwSketch *own_filled(lua_State *L)
{
    MwSketch *sketch = own(L);
    if (!sketch->part_count || !sketch->row->part)
        luaL_error(L, "the sketch has no scene");
    return sketch;
}

static uint32_t check_slot(lua_State *L, const MwSketch *sketch, lua_Integer least)
{
    return mw_check_range(L, 1, least, (lua_Integer)sketch->slot_room - 1);
}

static int define(lua_State *L)
{
    size_t size = 0;
    const char *print = luaL_checklstring(L, 1, &size);
    MwPart part = {.slot = mw_check_range(L, 2, 0, MW_SKETCH_MOST)};
    luaL_argcheck(L, size == sizeof part.print, 1, "not a fingerprint");
    memcpy(part.print, print, size);
    if (part.slot == 0)
        part.actors = mw_check_range(L, 3, 1, MW_SKETCH_MOST);
    for (int i = 0; part.slot && i < MW_SKETCH_TAGS; i++)
        part.tags[i] = lua_isnoneornil(L, 3 + i) ? 0 : mw_check_range(L, 3 + i, 1, MW_SKETCH_MOST);
    uint32_t number = mw_sketch_define(own(L), part);
    if (!number)
        return luaL_error(L, "not enough memory");
    lua_pushinteger(L, number);
    return 1;
}

static int set(lua_State *L)
{
    MwSketch *sketch = own(L);
    mw_sketch_set(sketch, mw_check_range(L, 1, 1, sketch->part_count));
    return 0;
}

static int get(lua_State *L)
{
    const MwSketch *sketch = own(L);
    lua_pushinteger(L, sketch->row[check_slot(L, sketch, 0)].part);
    return 1;
}

static int save(lua_State *L)
{
    MwSketched saved;
    if (!mw_sketch_save(own_filled(L), &saved))
        return 0;
    lua_pushinteger(L, (lua_Integer)((uint64_t)saved.rest << 32 | saved.first));
    return 1;
}

static int load(lua_State *L)
{
    uint64_t bits = (uint64_t)luaL_checkinteger(L, 1);
    mw_sketch_load(own_filled(L), (MwSketched){(uint32_t)bits, (uint32_t)(bits >> 32)});
    return 0;
}

static int position(lua_State *L)
{
    uint64_t print[2];
    mw_sketch_print(own_filled(L), print);
    lua_pushlstring(L, (const char *)print, sizeof print);
    return 1;
}

static int recall(lua_State *L)
{
    uint32_t answer = 0;
    if (!mw_sketch_recall(own_filled(L), mw_check_range(L, 1, 0, MW_SKETCH_MOST), &answer))
        return 0;
    lua_pushinteger(L, answer);
    return 1;
}

static int look_at(lua_State *L)
{
    MwSketch *sketch = own(L);
    mw_sketch_look_at(sketch, check_slot(L, sketch, 1));
    return 0;
}

static int look_for(lua_State *L)
{
    mw_sketch_look_for(own(L), mw_check_range(L, 1, 1, MW_SKETCH_MOST));
    return 0;
}

static int learn(lua_State *L)
{
    mw_sketch_learn(own(L), mw_check_range(L, 1, 0, MW_SKETCH_MOST));
    return 0;
}

static int clear(lua_State *L)
{
    mw_sketch_clear(own(L));
    return 0;
}

static int new_sketch(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"define", define},     {"set", set},           {"get", get},       {"save", save},
        {"load", load},         {"position", position}, {"recall", recall}, {"look_at", look_at},
        {"look_for", look_for}, {"learn", learn},       {"clear", clear},   {NULL, NULL},
    };
    luaL_newlibtable(L, functions);
    *(MwSketch *)lua_newuserdatauv(L, sizeof(MwSketch), 0) = (MwSketch){0};
    lua_createtable(L, 0, 1);
    lua_pushvalue(L, -2);
    lua_pushcclosure(L, clear, 1);
    lua_setfield(L, -2, "__gc");
    lua_setmetatable(L, -2);
    luaL_setfuncs(L, functions, 1);
    return 1;
}

int mw_open_sketch(lua_State *L)
{
    static const luaL_Reg functions[] = {{"new", new_sketch}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
