// What trusted code finds in a fresh state: the libraries, `require` and `print`.
#include "script/state.h"

#include "base/terminal.h"
#include "script/memory.h"
#include "script/standard.h"
#include "vfs/text.h"
#include "vfs/vfs.h"

#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

MwServices *mw_script_services(lua_State *L)
{
    return mw_state_of(L)->host->services;
}

static lua_CFunction find_native(lua_State *L, const char *name)
{
    for (const MwNativeModule *module = mw_native_modules; module->name; module++) {
        if (strcmp(module->name, name) == 0 &&
            (module->reach == MW_EVERY_STATE || !mw_state_is_guest(L)))
            return module->open;
    }
    return NULL;
}

static void compile_file(lua_State *L, const char *chunk_name)
{
    MwError error;
    size_t size = 0;
    char *bytes = mw_vfs_read(mw_script_services(L)->vfs, chunk_name + 1, &size, &error);
    if (!bytes)
        luaL_error(L, "%s", error.message);
    char *text = mw_text_decode(bytes, size, &size);
    free(bytes);
    if (!text)
        luaL_error(L, "not enough memory");
    bool compiled = mw_chunk_load(L, text, size, chunk_name);
    free(text);
    if (!compiled)
        lua_error(L);
}

// Pushes the compiled file, if there is one. Reading the game's own scripts again for every guest
// would double the time that one takes to start.
static bool load_file(lua_State *L, const char *chunk_name)
{
    if (mw_state_is_guest(L) && mw_chunk_recall(L, chunk_name))
        return true;
    if (mw_vfs_kind(mw_script_services(L)->vfs, chunk_name + 1) != MW_FILE_REGULAR)
        return false;
    compile_file(L, chunk_name);
    return true;
}

// Pushes the compiled scripts/a/b.lua, or else scripts/a/b/init.lua, for the module "a.b".
static void load_script(lua_State *L, const char *name)
{
    int top = lua_gettop(L);
    const char *stem = luaL_gsub(L, name, ".", "/");
    if (!load_file(L, lua_pushfstring(L, "%cscripts/%s.lua", MW_ENGINE_CHUNK, stem)) &&
        !load_file(L, lua_pushfstring(L, "%cscripts/%s/init.lua", MW_ENGINE_CHUNK, stem)))
        luaL_error(L, "module \"%s\" not found: the game has no scripts/%s.lua", name, stem);
    lua_replace(L, top + 1);
    lua_settop(L, top + 1);
}

// Files what a module's chunk gave. The stack holds its name, the loaded modules, and that.
static int keep_module(lua_State *L, int status, lua_KContext context)
{
    (void)status;
    (void)context;
    if (lua_isnil(L, -1))
        lua_pushboolean(L, true);
    lua_pushvalue(L, -1);
    lua_setfield(L, 2, lua_tostring(L, 1));
    return 1;
}

// A rationed coroutine may be suspended while a module loads.
static int require(lua_State *L)
{
    const char *name = luaL_checkstring(L, 1);
    lua_settop(L, 1);
    lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    if (lua_getfield(L, 2, name) != LUA_TNIL)
        return 1;
    lua_pop(L, 1);
    lua_CFunction open = find_native(L, name);
    if (open)
        lua_pushcfunction(L, open);
    else
        load_script(L, name);
    lua_pushvalue(L, 1);
    lua_callk(L, 1, 1, 0, keep_module);
    return keep_module(L, LUA_OK, 0);
}

void mw_state_push_function(lua_State *L, const char *module, const char *function)
{
    lua_pushcfunction(L, require);
    lua_pushstring(L, module);
    lua_call(L, 1, 1);
    if (!function)
        return;
    if (lua_getfield(L, -1, function) == LUA_TNIL)
        luaL_error(L, "module \"%s\" has no function \"%s\"", module, function);
    lua_remove(L, -2);
}

// Standard output is kept for data. Waiting for a slow terminal takes no CPU time, so a guest that
// prints in an endless loop would not be stopped unless its printing were limited too.
static int print(lua_State *L)
{
    enum {
        MAX_PRINTED = 256 << 10
    };
    MwState *state = mw_state_of(L);
    int count = lua_gettop(L);
    luaL_Buffer line;
    luaL_buffinit(L, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? "\t" : "");
        luaL_tolstring(L, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_addchar(&line, '\n');

    if (!state->running || state->printed + luaL_bufflen(&line) <= MAX_PRINTED) {
        mw_terminal_write(stderr, luaL_buffaddr(&line), luaL_bufflen(&line));
        state->printed += luaL_bufflen(&line);
    } else if (state->printed <= MAX_PRINTED) {
        fputs("(too much was printed at once; the rest is left out)\n", stderr);
        state->printed = MAX_PRINTED + 1;
    }
    return 0;
}

static int refuse_global(lua_State *L)
{
    return luaL_error(L, "unknown global \"%s\"", luaL_tolstring(L, 2, NULL));
}

static int open_libraries(lua_State *L)
{
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
        {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
        {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8},
        {LUA_DBLIBNAME, luaopen_debug},
    };
    for (size_t i = 0; i < sizeof libraries / sizeof *libraries; i++) {
        luaL_requiref(L, libraries[i].name, libraries[i].func, true);
        lua_pop(L, 1);
    }
    mw_standard_install(L);

    static const luaL_Reg globals[] = {{"require", require}, {"print", print}, {NULL, NULL}};
    static const luaL_Reg strict[] = {
        {"__index", refuse_global}, {"__newindex", refuse_global}, {NULL, NULL}};
    lua_pushglobaltable(L);
    luaL_setfuncs(L, globals, 0);
    luaL_newlib(L, strict);
    lua_setmetatable(L, -2);
    return 0;
}

bool mw_state_open(MwState *state, MwHost *host)
{
    state->host = host;
    state->L = lua_newstate(mw_memory_allocate, state);
    if (!state->L)
        return false;
    *(MwState **)lua_getextraspace(state->L) = state;

    lua_pushcfunction(state->L, open_libraries);
    if (lua_pcall(state->L, 0, 0, 0) == LUA_OK)
        return true;
    mw_state_close(state);
    return false;
}

void mw_state_close(MwState *state)
{
    if (state->L)
        lua_close(state->L);
    state->L = NULL;
}
