// A Lua interpreter for the specs under tests/lua: the engine's host state, with the rest of the
// standard library added so that busted can run in it. Start it in the project's folder:
//
//     build/tests/spec_host tests/support/busted.lua tests/lua/script/data_spec.lua
//
// Guests find the modules of tests/lua/guests as "guests.NAME".
#include "script/state.h"
#include "vfs/vfs.h"

#include <lualib.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

// An entry of package.searchers. Its upvalue is the engine's own `require`.
static int search_engine(lua_State *L)
{
    const char *name = luaL_checkstring(L, 1);
    MwVfs *vfs = mw_script_services(L)->vfs;
    const char *stem = lua_pushfstring(L, "scripts/%s", luaL_gsub(L, name, ".", "/"));
    bool found = mw_vfs_kind(vfs, lua_pushfstring(L, "%s.lua", stem)) == MW_FILE_REGULAR ||
                 mw_vfs_kind(vfs, lua_pushfstring(L, "%s/init.lua", stem)) == MW_FILE_REGULAR;
    for (const MwNativeModule *module = mw_native_modules; module->name; module++)
        found = found || strcmp(module->name, name) == 0;
    if (found)
        lua_pushvalue(L, lua_upvalueindex(1));
    else
        lua_pushfstring(L, "no engine module '%s'", name);
    return 1;
}

// Makes the module "stock": libraries as Lua ships them, to compare the engine's stand-ins with.
static void add_stock_libraries(lua_State *L)
{
    static const char *const names[] = {LUA_MATHLIBNAME, LUA_STRLIBNAME, LUA_TABLIBNAME};
    lua_State *stock = luaL_newstate();
    luaL_openlibs(stock);
    lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    luaL_getsubtable(L, -1, "stock");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        luaL_getsubtable(L, -1, names[i]);
        lua_getglobal(stock, names[i]);
        for (lua_pushnil(stock); lua_next(stock, -2); lua_pop(stock, 1)) {
            if (lua_iscfunction(stock, -1) && !lua_getupvalue(stock, -1, 1)) {
                lua_pushcfunction(L, lua_tocfunction(stock, -1));
                lua_setfield(L, -2, lua_tostring(stock, -2));
            }
            lua_settop(stock, (int)i + 3);
        }
        lua_pop(L, 1);
    }
    lua_close(stock);
}

// os.thread_clock(), for benchmarks. While the timer behind the CPU limit runs, os.clock() moves
// only in steps of several milliseconds.
static int thread_clock(lua_State *L)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    lua_pushnumber(L, (double)now.tv_sec + 1e-9 * (double)now.tv_nsec);
    return 1;
}

static int run(lua_State *L)
{
    char **words = lua_touserdata(L, 1);
    lua_pushglobaltable(L);
    lua_pushnil(L);
    lua_setmetatable(L, -2);

    lua_getglobal(L, "require");
    lua_pushcclosure(L, search_engine, 1);
    int searcher = lua_gettop(L);
    luaL_openlibs(L);
    lua_getglobal(L, LUA_LOADLIBNAME);
    lua_getfield(L, -1, "searchers");
    lua_pushvalue(L, searcher);
    lua_rawseti(L, -2, luaL_len(L, -2) + 1);
    add_stock_libraries(L);
    lua_getglobal(L, LUA_OSLIBNAME);
    lua_pushcfunction(L, thread_clock);
    lua_setfield(L, -2, "thread_clock");

    lua_newtable(L);
    for (int i = 0; words[i]; i++) {
        lua_pushstring(L, words[i]);
        lua_rawseti(L, -2, i - 1);
    }
    lua_setglobal(L, "arg");
    if (luaL_dofile(L, words[1]) != LUA_OK)
        lua_error(L);
    return 0;
}

int main(int argc, char **argv)
{
    MwError error = {"usage: spec_host SCRIPT [ARGUMENTS]"};
    MwServices services = {.vfs = argc > 1 ? mw_vfs_open(argv[0], ".", &error) : NULL};
    bool ready =
        services.vfs && mw_vfs_mount(services.vfs, "tests/lua/guests", "scripts/guests", &error);
    MwHost *host = ready ? mw_host_new(&services, &error) : NULL;
    bool passed = false;
    if (host) {
        lua_State *L = host->state.L;
        lua_pushcfunction(L, run);
        lua_pushlightuserdata(L, argv);
        passed = lua_pcall(L, 1, 0, 0) == LUA_OK;
        if (!passed)
            mw_error_set(&error, "%s", lua_isstring(L, -1) ? lua_tostring(L, -1) : "failed");
    }
    if (!passed)
        fprintf(stderr, "%s\n", error.message);
    mw_host_free(host);
    mw_services_close(&services);
    return passed ? 0 : 1;
}
