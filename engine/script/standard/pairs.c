// Iteration in an order that depends on the keys alone. Lua's own depends on addresses, on a seed
// that changes with each launch, and on the history of the table.
#include "script/hollow.h"
#include "script/memory.h"
#include "script/proxy.h"
#include "script/standard.h"

#include <stdlib.h>

// In the registry: for each table that `next` is part of the way through, its sorted keys.
static const char keys_by_table = 0;

// Positions come first so that, in a list, `next` knows the next key without a search.
typedef enum Rank {
    RANK_POSITION,
    RANK_NUMBER,
    RANK_STRING,
    RANK_BOOLEAN,
    RANK_OBJECT,
} Rank;

typedef struct Key {
    Rank rank;
    double number;
    lua_Integer integer; // tells apart integers too large for `number`
    const char *text;
    size_t size;
    uint64_t age;
    lua_Integer slot; // where the key itself is kept while these are sorted
} Key;

// A table with a numeric `id`, as things and players have, keeps its place when a restore makes the
// tables anew in another order.
static void describe_object(lua_State *L, int index, Key *key)
{
    lua_pushvalue(L, index);
    mw_proxy_unwrap(L, -1);
    key->age = mw_memory_age(L, -1) * 2 + !lua_rawequal(L, -1, index);
    if (lua_istable(L, -1)) {
        mw_hollow_open(L, -1);
        lua_pushliteral(L, "id");
        lua_rawget(L, -2);
        key->integer = lua_isinteger(L, -1) ? lua_tointeger(L, -1) : 0;
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static Key describe(lua_State *L, int index)
{
    Key key = {.rank = RANK_OBJECT};
    switch (lua_type(L, index)) {
    case LUA_TNUMBER:
        key.number = lua_tonumber(L, index);
        key.integer = lua_tointeger(L, index);
        key.rank = key.integer > 0 ? RANK_POSITION : RANK_NUMBER;
        break;
    case LUA_TSTRING:
        key.rank = RANK_STRING;
        key.text = lua_tolstring(L, index, &key.size);
        break;
    case LUA_TBOOLEAN:
        key.rank = RANK_BOOLEAN;
        key.integer = lua_toboolean(L, index);
        break;
    default:
        describe_object(L, lua_absindex(L, index), &key);
    }
    return key;
}

static int compare(const void *left, const void *right)
{
    const Key *a = left;
    const Key *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->rank == RANK_STRING)
        return mw_compare_bytes(a->text, a->size, b->text, b->size);
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    if (a->integer != b->integer)
        return a->integer < b->integer ? -1 : 1;
    return (a->age > b->age) - (a->age < b->age);
}

// Sorts the list on top of the stack, following each cycle of the permutation in place.
static void sort_keys(lua_State *L, lua_Integer count)
{
    int list = lua_gettop(L);
    Key few[16];
    Key *keys = count <= 16 ? few : lua_newuserdatauv(L, (size_t)count * sizeof *keys, 0);
    for (lua_Integer i = 1; i <= count; i++) {
        mw_script_poll(L);
        lua_rawgeti(L, list, i);
        keys[i - 1] = describe(L, -1);
        keys[i - 1].slot = i;
        lua_pop(L, 1);
    }
    qsort(keys, (size_t)count, sizeof *keys, compare);

    for (lua_Integer start = 1; start <= count; start++) {
        lua_rawgeti(L, list, start);
        lua_Integer to = start;
        for (lua_Integer from = 0; (from = keys[to - 1].slot) != start; to = from) {
            lua_rawgeti(L, list, from);
            lua_rawseti(L, list, to);
            keys[to - 1].slot = to;
        }
        lua_rawseti(L, list, to);
        keys[to - 1].slot = to;
    }
    lua_settop(L, list);
}

static void push_sorted_keys(lua_State *L, int table)
{
    lua_Integer count = 0;
    lua_Integer last = 0;
    bool ascending = true;
    lua_createtable(L, 4, 0);
    for (lua_pushnil(L); lua_next(L, table);) {
        lua_Integer position = lua_isinteger(L, -2) ? lua_tointeger(L, -2) : 0;
        ascending = ascending && position > last;
        last = position;
        lua_copy(L, -2, -1);
        lua_rawseti(L, -3, ++count);
    }
    if (!ascending && count > 1)
        sort_keys(L, count);
}

// Pushes the first entry still in `table` whose key comes after `*position` in `keys`, if any.
static bool push_entry(lua_State *L, int table, int keys, lua_Integer *position)
{
    while (lua_rawgeti(L, keys, ++*position) != LUA_TNIL) {
        lua_pushvalue(L, -1);
        if (lua_rawget(L, table) != LUA_TNIL)
            return true;
        lua_pop(L, 2);
    }
    lua_pop(L, 1);
    return false;
}

// Returns the key and value on top of the stack to the caller.
static int give_entry(lua_State *L, bool as_views)
{
    if (as_views) {
        mw_proxy_view(L, -2);
        mw_proxy_view(L, -1);
    }
    return 2;
}

// Its upvalues are the table, its keys, the position reached, and whether it is behind a view.
static int iterate(lua_State *L)
{
    lua_Integer position = lua_tointeger(L, lua_upvalueindex(3));
    bool found = push_entry(L, lua_upvalueindex(1), lua_upvalueindex(2), &position);
    lua_pushinteger(L, position);
    lua_replace(L, lua_upvalueindex(3));
    if (found)
        return give_entry(L, lua_toboolean(L, lua_upvalueindex(4)));
    lua_pushnil(L);
    return 1;
}

static int finish_pairs(lua_State *L, int status, lua_KContext context)
{
    (void)L, (void)status, (void)context;
    return 3;
}

int mw_ordered_pairs(lua_State *L)
{
    lua_settop(L, 1);
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, 1);
        lua_callk(L, 1, 3, 0, finish_pairs);
        return 3;
    }
    lua_pushvalue(L, 1);
    bool as_views = mw_proxy_unwrap(L, 2) == MW_PROXY_VIEW;
    luaL_argexpected(L, lua_istable(L, 2), 1, "table");
    mw_hollow_open(L, 2);
    push_sorted_keys(L, 2);
    lua_pushinteger(L, 0);
    lua_pushboolean(L, as_views);
    lua_pushcclosure(L, iterate, 4);
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

// The slots of `next`.
enum {
    TABLE = 1,
    PREVIOUS,
    CACHE,
    KEYS,
};

static bool push_first_entry(lua_State *L)
{
    Key least = {0};
    lua_pushnil(L);
    for (lua_pushnil(L); lua_next(L, TABLE);) {
        lua_pop(L, 1);
        Key key = describe(L, -1);
        if (lua_isnil(L, -2) || compare(&key, &least) < 0) {
            least = key;
            lua_copy(L, -1, -2);
        }
    }
    lua_pushvalue(L, -1);
    return lua_rawget(L, TABLE) != LUA_TNIL;
}

// How many of the keys come no later than the previous one.
static lua_Integer count_passed(lua_State *L)
{
    Key previous = describe(L, PREVIOUS);
    lua_Integer low = 0;
    lua_Integer high = (lua_Integer)lua_rawlen(L, KEYS);
    while (low < high) {
        lua_Integer middle = (low + high + 1) / 2;
        lua_rawgeti(L, KEYS, middle);
        Key key = describe(L, -1);
        lua_pop(L, 1);
        if (compare(&key, &previous) <= 0)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

// Sets the table's entry in the cache to the value on top of the stack, which stays there.
static void set_cached_keys(lua_State *L)
{
    lua_pushvalue(L, TABLE);
    lua_pushvalue(L, -2);
    lua_rawset(L, CACHE);
}

static bool push_following_position(lua_State *L)
{
    lua_Integer position = lua_isinteger(L, PREVIOUS) ? lua_tointeger(L, PREVIOUS) : 0;
    if (!lua_isnil(L, PREVIOUS) && (position < 1 || position == LUA_MAXINTEGER))
        return false;
    lua_pushinteger(L, position + 1);
    if (lua_rawgeti(L, TABLE, position + 1) != LUA_TNIL)
        return true;
    lua_pop(L, 2);
    return false;
}

static bool push_next_entry(lua_State *L)
{
    // Keys may have been added since the last traversal.
    if (lua_isnil(L, PREVIOUS)) {
        lua_pushnil(L);
        set_cached_keys(L);
        return push_following_position(L) || push_first_entry(L);
    }
    if (push_following_position(L))
        return true;

    lua_pushvalue(L, TABLE);
    if (lua_rawget(L, CACHE) == LUA_TNIL) {
        lua_pop(L, 1);
        push_sorted_keys(L, TABLE);
        set_cached_keys(L);
    }
    lua_Integer position = count_passed(L);
    if (push_entry(L, TABLE, KEYS, &position))
        return true;
    lua_pushnil(L);
    set_cached_keys(L);
    return false;
}

int mw_ordered_next(lua_State *L)
{
    lua_settop(L, PREVIOUS);
    bool as_views = mw_proxy_unwrap(L, TABLE) == MW_PROXY_VIEW;
    luaL_checktype(L, TABLE, LUA_TTABLE);
    mw_hollow_open(L, TABLE);
    if (as_views && mw_proxy_kind(L, PREVIOUS) == MW_PROXY_VIEW)
        mw_proxy_unwrap(L, PREVIOUS);
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &keys_by_table) == LUA_TNIL) {
        lua_pop(L, 1);
        mw_push_weak_table(L, "k");
        lua_pushvalue(L, CACHE);
        lua_rawsetp(L, LUA_REGISTRYINDEX, &keys_by_table);
    }
    if (push_next_entry(L))
        return give_entry(L, as_views);
    lua_pushnil(L);
    return 1;
}
