// native.system: real files and the process.
#include "script/bindings/results.h"
#include "script/bindings/write_behind.h"

#include "base/terminal.h"
#include "platform/interrupt.h"
#include "platform/page.h"
#include "platform/system.h"
#include "vfs/pack.h"
#include "vfs/vfs.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define LOCK "lock"

static int push_path(lua_State *L, bool found, const MwPath *path, const MwError *error)
{
    if (!found)
        return mw_push_done(L, false, error);
    lua_pushstring(L, path->text);
    return 1;
}

static int write_out(lua_State *L, bool for_a_person)
{
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    bool written = for_a_person ? mw_terminal_write(stdout, text, size)
                                : fwrite(text, 1, size, stdout) == size;
    if (written && fflush(stdout) == 0)
        return 0;

    // A problem table, as a full disk is no fault of the script's.
    const char *cause = strerror(errno);
    lua_newtable(L);
    lua_pushfstring(L, "cannot write to standard output: %s", cause);
    lua_setfield(L, -2, "message");
    lua_pushinteger(L, 1);
    lua_setfield(L, -2, "status");
    return lua_error(L);
}

static int system_write(lua_State *L)
{
    return write_out(L, mw_platform_is_terminal(stdout));
}

static int system_show(lua_State *L)
{
    return write_out(L, true);
}

static int system_log(lua_State *L)
{
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    size_t redraw = strncmp(text, "\r\033[K", 4) == 0 ? 4 : text[0] == '\r';
    fwrite(text, 1, redraw, stderr);
    mw_terminal_write(stderr, text + redraw, size - redraw);
    return 0;
}

static int system_is_terminal(lua_State *L)
{
    lua_pushboolean(L, mw_platform_is_terminal(stderr));
    return 1;
}

static int system_catch_interrupt(lua_State *L)
{
    (void)L;
    mw_catch_interrupt();
    return 0;
}

static int system_interrupted(lua_State *L)
{
    lua_pushboolean(L, mw_was_interrupted());
    return 1;
}

static int system_read_file(lua_State *L)
{
    MwError error;
    size_t size = 0;
    char *bytes = mw_disk_read(mw_check_path(L, 1), &size, &error);
    return mw_push_bytes(L, bytes, size, &error);
}

static int system_read_text(lua_State *L)
{
    MwError error;
    size_t size = 0;
    char *bytes = mw_disk_read(mw_check_path(L, 1), &size, &error);
    return mw_push_text(L, bytes, size, &error);
}

static int system_write_file(lua_State *L)
{
    MwError error;
    size_t size = 0;
    const char *path = mw_check_path(L, 1);
    const char *bytes = luaL_checklstring(L, 2, &size);
    bool done = lua_toboolean(L, 3) ? mw_disk_write_hastily(path, bytes, size, &error)
                                    : mw_disk_write(path, bytes, size, &error);
    return mw_push_done(L, done, &error);
}

// The string at `index` in the list on the top of the stack, which keeps it alive.
static const char *item_text(lua_State *L, lua_Integer index, size_t *size)
{
    luaL_argcheck(L, lua_istable(L, -1) && lua_rawgeti(L, -1, index) == LUA_TSTRING, 2,
                  "each file must be { name, bytes }");
    const char *text = lua_tolstring(L, -1, size);
    lua_pop(L, 1);
    return text;
}

static int system_write_zip(lua_State *L)
{
    MwError error;
    const char *path = mw_check_path(L, 1);
    const char *engine = lua_isnoneornil(L, 3) ? NULL : mw_check_path(L, 3);
    luaL_checktype(L, 2, LUA_TTABLE);
    size_t count = lua_rawlen(L, 2);
    luaL_argcheck(L, count <= INT_MAX / sizeof(MwPackFile), 2, "too many files");

    MwPackFile *files = lua_newuserdatauv(L, count * sizeof *files, 0);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 2, (lua_Integer)i + 1);
        files[i].name = item_text(L, 1, NULL);
        files[i].bytes = item_text(L, 2, &files[i].size);
        lua_getfield(L, -1, "program");
        files[i].program = lua_toboolean(L, -1);
        lua_pop(L, 2);
    }
    return mw_push_done(L, mw_pack(path, files, count, engine, &error), &error);
}

static int system_kind(lua_State *L)
{
    return mw_push_kind(L, mw_disk_kind(mw_check_path(L, 1)));
}

static int system_list(lua_State *L)
{
    MwError error;
    MwNames names = {0};
    return mw_push_names(L, mw_disk_list(mw_check_path(L, 1), &names, &error), &names, &error);
}

static int system_resolve(lua_State *L)
{
    MwError error;
    MwPath path;
    return push_path(L, mw_disk_resolve(&path, mw_check_path(L, 1), &error), &path, &error);
}

static int system_stamp(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)mw_disk_stamp(mw_check_path(L, 1)));
    return 1;
}

static int system_make_folder(lua_State *L)
{
    MwError error;
    bool made = mw_disk_make_folder(mw_check_path(L, 1), lua_toboolean(L, 2), &error);
    return mw_push_done(L, made, &error);
}

static int system_rename(lua_State *L)
{
    MwError error;
    const char *from = mw_check_path(L, 1);
    return mw_push_done(L, mw_disk_rename(from, mw_check_path(L, 2), &error), &error);
}

static int system_remove(lua_State *L)
{
    MwError error;
    return mw_push_done(L, mw_disk_remove(mw_check_path(L, 1), &error), &error);
}

static int lock_release(lua_State *L)
{
    MwDiskFile *file = luaL_checkudata(L, 1, LOCK);
    mw_disk_close(*file);
    *file = -1;
    return 0;
}

static int system_lock(lua_State *L)
{
    MwError error;
    const char *path = mw_check_path(L, 1);
    MwDiskFile *file = lua_newuserdatauv(L, sizeof *file, 0);
    *file = -1;
    luaL_setmetatable(L, LOCK);
    *file = mw_disk_lock(path, &error);
    return *file >= 0 ? 1 : mw_push_done(L, false, &error);
}

static int system_mount(lua_State *L)
{
    MwError error;
    const char *source = mw_check_path(L, 1);
    const char *prefix = mw_check_path(L, 2);
    bool mounted = mw_vfs_mount(mw_script_services(L)->vfs, source, prefix, &error);
    return mw_push_done(L, mounted, &error);
}

static int system_unmount(lua_State *L)
{
    mw_vfs_unmount(mw_script_services(L)->vfs, mw_check_path(L, 1));
    return 0;
}

static int system_is_fused(lua_State *L)
{
    lua_pushboolean(L, mw_vfs_is_fused(mw_script_services(L)->vfs));
    return 1;
}

static int system_game_folder(lua_State *L)
{
    lua_pushstring(L, mw_vfs_game_folder(mw_script_services(L)->vfs));
    return 1;
}

static int system_data_home(lua_State *L)
{
    MwError error;
    MwPath path;
    return push_path(L, mw_platform_data_home(&path, &error), &path, &error);
}

static int system_executable(lua_State *L)
{
    MwError error;
    MwPath path;
    return push_path(L, mw_platform_executable(&path, NULL, &error), &path, &error);
}

static int system_run(lua_State *L)
{
    const char *words[16] = {mw_check_path(L, 1)};
    int count = lua_gettop(L);
    luaL_argcheck(L, count < 16, count, "too many arguments");
    for (int i = 1; i < count; i++)
        words[i] = mw_check_path(L, i + 1);
    lua_pushinteger(L, mw_platform_run(words));
    return 1;
}

static int system_show_folder(lua_State *L)
{
    MwError error;
    return mw_push_done(L, mw_platform_show_folder(mw_check_path(L, 1), &error), &error);
}

static int system_page(lua_State *L)
{
    char *answer = mw_page_ask(luaL_checkstring(L, 1));
    if (answer)
        return mw_push_bytes(L, answer, strlen(answer), NULL);
    lua_pushnil(L);
    return 1;
}

static int system_clock(lua_State *L)
{
    lua_pushnumber(L, mw_platform_clock());
    return 1;
}

static int system_time(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)time(NULL));
    return 1;
}

static int system_entropy(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)mw_platform_entropy());
    return 1;
}

int mw_open_system(lua_State *L)
{
    static const luaL_Reg lock_methods[] = {
        {"__close", lock_release},
        {"__gc", lock_release},
        {NULL, NULL},
    };
    static const luaL_Reg functions[] = {
        {"write", system_write},
        {"show", system_show},
        {"log", system_log},
        {"is_terminal", system_is_terminal},
        {"catch_interrupt", system_catch_interrupt},
        {"interrupted", system_interrupted},
        {"read_file", system_read_file},
        {"read_text", system_read_text},
        {"write_file", system_write_file},
        {"write_behind", mw_write_behind},
        {"write_zip", system_write_zip},
        {"kind", system_kind},
        {"list", system_list},
        {"resolve", system_resolve},
        {"stamp", system_stamp},
        {"make_folder", system_make_folder},
        {"rename", system_rename},
        {"remove", system_remove},
        {"lock", system_lock},
        {"mount", system_mount},
        {"unmount", system_unmount},
        {"is_fused", system_is_fused},
        {"game_folder", system_game_folder},
        {"data_home", system_data_home},
        {"executable", system_executable},
        {"run", system_run},
        {"show_folder", system_show_folder},
        {"page", system_page},
        {"clock", system_clock},
        {"time", system_time},
        {"entropy", system_entropy},
        {NULL, NULL},
    };
    luaL_newmetatable(L, LOCK);
    luaL_setfuncs(L, lock_methods, 0);
    luaL_newlib(L, functions);
    lua_pushliteral(L, MW_VERSION);
    lua_setfield(L, -2, "version");
    return 1;
}
