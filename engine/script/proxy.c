#include "script/proxy.h"

#include "script/standard.h"

// In the registry. Their addresses also mark a userdata as a proxy.
static const char view_metatable = 0;
static const char views_by_table = 0;

// The table is the proxy's one user value.
typedef struct Proxy {
    const void *mark;
    MwProxyKind kind;
} Proxy;

MwProxyKind mw_proxy_kind(lua_State *L, int index)
{
    if (lua_type(L, index) != LUA_TUSERDATA || lua_rawlen(L, index) != sizeof(Proxy))
        return MW_PROXY_NONE;
    const Proxy *proxy = lua_touserdata(L, index);
    return proxy->mark == &view_metatable ? proxy->kind : MW_PROXY_NONE;
}

MwProxyKind mw_proxy_unwrap(lua_State *L, int index)
{
    MwProxyKind kind = mw_proxy_kind(L, index);
    if (kind != MW_PROXY_NONE) {
        index = lua_absindex(L, index);
        lua_getiuservalue(L, index, 1);
        lua_replace(L, index);
    }
    return kind;
}

static int refuse_write(lua_State *L)
{
    return luaL_error(L, "cannot set \"%s\": %s is read-only", mw_push_plain_text(L, 2),
                      lua_tostring(L, lua_upvalueindex(1)));
}

static int measure(lua_State *L)
{
    mw_proxy_unwrap(L, 1);
    lua_len(L, 1);
    return 1;
}

static int read_view(lua_State *L)
{
    mw_proxy_unwrap(L, 1);
    if (mw_proxy_kind(L, 2) == MW_PROXY_VIEW)
        mw_proxy_unwrap(L, 2);
    lua_gettable(L, 1);
    mw_proxy_view(L, -1);
    return 1;
}

// Replaces the `__index` on top of the stack with a metatable that has it.
static void make_metatable(lua_State *L, const char *name)
{
    lua_createtable(L, 0, 4);
    lua_insert(L, -2);
    lua_setfield(L, -2, "__index");
    lua_pushstring(L, name);
    lua_pushcclosure(L, refuse_write, 1);
    lua_setfield(L, -2, "__newindex");
    lua_pushcfunction(L, measure);
    lua_setfield(L, -2, "__len");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
}

// Replaces the metatable on top of the stack with a proxy that has it.
static void make_proxy(lua_State *L, int table, MwProxyKind kind)
{
    Proxy *proxy = lua_newuserdatauv(L, sizeof *proxy, 1);
    *proxy = (Proxy){&view_metatable, kind};
    lua_pushvalue(L, table);
    lua_setiuservalue(L, -2, 1);
    lua_insert(L, -2);
    lua_setmetatable(L, -2);
}

void mw_proxy_push_seal(lua_State *L, int index, const char *name)
{
    // With the table itself as `__index`, reading a field calls nothing.
    index = lua_absindex(L, index);
    lua_pushvalue(L, index);
    make_metatable(L, name);
    make_proxy(L, index, MW_PROXY_SEAL);
}

static void push_views(lua_State *L)
{
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &views_by_table) != LUA_TNIL)
        return;
    lua_pop(L, 1);
    lua_pushcfunction(L, read_view);
    make_metatable(L, "this table");
    lua_rawsetp(L, LUA_REGISTRYINDEX, &view_metatable);
    mw_push_weak_table(L, "v");
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &views_by_table);
}

void mw_proxy_view(lua_State *L, int index)
{
    if (!lua_istable(L, index))
        return;
    index = lua_absindex(L, index);
    const void *table = lua_topointer(L, index);
    push_views(L);
    if (lua_rawgetp(L, -1, table) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_rawgetp(L, LUA_REGISTRYINDEX, &view_metatable);
        make_proxy(L, index, MW_PROXY_VIEW);
        lua_pushvalue(L, -1);
        lua_rawsetp(L, -3, table);
    }
    lua_replace(L, index);
    lua_pop(L, 1);
}
