#include "script/data/walk.h"

#include "script/hollow.h"
#include "script/proxy.h"
#include "script/standard.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Key {
    const char *text;
    size_t size;
} Key;

static void open_scratch(lua_State *L, MwScratch *scratch)
{
    lua_pushnil(L);
    scratch->slot = lua_gettop(L);
    scratch->bytes = scratch->first;
    scratch->capacity = sizeof scratch->first;
    scratch->size = 0;
}

static void append(lua_State *L, MwScratch *scratch, const void *bytes, size_t size)
{
    if (size > scratch->capacity - scratch->size) {
        size_t capacity = scratch->capacity * 2 + size;
        char *larger = lua_newuserdatauv(L, capacity, 0);
        scratch->bytes = memcpy(larger, scratch->bytes, scratch->size);
        scratch->capacity = capacity;
        lua_replace(L, scratch->slot);
    }
    memcpy(scratch->bytes + scratch->size, bytes, size);
    scratch->size += size;
}

void mw_walk_begin(MwWalk *walk, lua_State *L)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    walk->L = L;
    open_scratch(L, &walk->output);
    open_scratch(L, &walk->keys);
}

void mw_walk_write(MwWalk *walk, const void *bytes, size_t size)
{
    append(walk->L, &walk->output, bytes, size);
}

// Of a long path, the start says most.
static void push_path(lua_State *L, const MwDataPath *path)
{
    enum {
        STEPS_SHOWN = 12
    };
    if (!path->parent) {
        lua_pushstring(L, path->key);
        return;
    }
    push_path(L, path->parent);
    if (path->depth > STEPS_SHOWN)
        lua_pushstring(L, path->depth == STEPS_SHOWN + 1 ? "..." : "");
    else if (path->key)
        lua_pushfstring(L, ".%s", path->key);
    else
        lua_pushfstring(L, "[%I]", path->index);
    lua_concat(L, 2);
}

void mw_walk_refuse(MwWalk *walk, const MwDataPath *path, const char *complaint)
{
    push_path(walk->L, path);
    luaL_error(walk->L, "%s %s", lua_tostring(walk->L, -1), complaint);
}

int mw_walk_type(MwWalk *walk, const MwDataPath *path)
{
    lua_State *L = walk->L;
    int type = lua_type(L, -1);
    switch (type) {
    case LUA_TNIL:
    case LUA_TBOOLEAN:
    case LUA_TSTRING:
        return type;
    case LUA_TTABLE:
        mw_hollow_open(L, -1);
        return type;
    case LUA_TNUMBER:
        if (!isfinite(lua_tonumber(L, -1)))
            mw_walk_refuse(walk, path,
                           "is not a finite number; look for math.huge or a division by zero");
        return type;
    default:
        if (mw_proxy_kind(L, -1) != MW_PROXY_VIEW) {
            mw_walk_refuse(walk, path,
                           lua_pushfstring(L,
                                           "is a %s, which cannot be stored; keep to booleans, "
                                           "numbers, strings and tables",
                                           lua_typename(L, type)));
        }
        mw_proxy_unwrap(L, -1);
        mw_hollow_open(L, -1);
        return LUA_TTABLE;
    }
}

static int compare_keys(const void *left, const void *right)
{
    const Key *a = left;
    const Key *b = right;
    return mw_compare_bytes(a->text, a->size, b->text, b->size);
}

static Key *keys_of(MwWalk *walk, const MwEntries *entries)
{
    return (Key *)(void *)walk->keys.bytes + entries->first_key;
}

static void refuse_hole(MwWalk *walk, const MwDataPath *path)
{
    lua_Integer missing = 1;
    for (; lua_rawgeti(walk->L, -1, missing) != LUA_TNIL; missing++)
        lua_pop(walk->L, 1);
    mw_walk_refuse(walk, path,
                   lua_pushfstring(walk->L,
                                   "has a hole at [%I]; fill it with false, or use string keys",
                                   missing));
}

MwEntries mw_walk_enter(MwWalk *walk, const MwDataPath *path)
{
    lua_State *L = walk->L;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    mw_script_poll(L);
    if (path->depth >= MW_DATA_MAX_DEPTH)
        mw_walk_refuse(walk, path, "is nested too deeply; does a table contain itself?");
    // The collector could take a weak table's entries, and free its keys, in the middle of the
    // walk.
    if (luaL_getmetafield(L, -1, "__mode") != LUA_TNIL)
        mw_walk_refuse(walk, path, "is a weak table; remove __mode from its metatable");

    MwEntries entries = {.first_key = walk->keys.size / sizeof(Key)};
    size_t names = 0;
    size_t positions = 0;
    lua_Integer last = 0;
    for (lua_pushnil(L); lua_next(L, -2); entries.count++) {
        lua_pop(L, 1);
        if (lua_isinteger(L, -1)) {
            lua_Integer position = lua_tointeger(L, -1);
            positions += position > 0;
            last = position > last ? position : last;
        } else if (lua_type(L, -1) == LUA_TSTRING) {
            Key key;
            key.text = lua_tolstring(L, -1, &key.size);
            append(L, &walk->keys, &key, sizeof key);
            names++;
        }
    }

    if (names + positions < entries.count)
        mw_walk_refuse(walk, path, "has a key that is neither a string nor one of 1, 2, 3...");
    if (names > 0 && positions > 0)
        mw_walk_refuse(walk, path, "mixes string keys with list positions; use one kind");
    if ((lua_Unsigned)last > positions)
        refuse_hole(walk, path);
    entries.is_list = names == 0;
    if (names > 1)
        qsort(keys_of(walk, &entries), names, sizeof(Key), compare_keys);
    return entries;
}

void mw_walk_leave(MwWalk *walk, const MwEntries *entries)
{
    walk->keys.size = entries->first_key * sizeof(Key);
}

MwDataPath mw_walk_push_key(MwWalk *walk, const MwEntries *entries, size_t i,
                            const MwDataPath *parent)
{
    MwDataPath path = {.parent = parent, .index = (lua_Integer)i + 1, .depth = parent->depth + 1};
    if (entries->is_list) {
        lua_pushinteger(walk->L, path.index);
    } else {
        Key key = keys_of(walk, entries)[i];
        path.key = key.text;
        lua_pushlstring(walk->L, key.text, key.size);
    }
    return path;
}
