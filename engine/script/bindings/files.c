// native.files: the packaged filesystem.
#include "script/bindings/results.h"
#include "vfs/vfs.h"

static int files_read(lua_State *L)
{
    MwError error;
    size_t size = 0;
    char *bytes = mw_vfs_read(mw_script_services(L)->vfs, mw_check_path(L, 1), &size, &error);
    return mw_push_bytes(L, bytes, size, &error);
}

static int files_text(lua_State *L)
{
    MwError error;
    size_t size = 0;
    char *bytes = mw_vfs_read(mw_script_services(L)->vfs, mw_check_path(L, 1), &size, &error);
    return mw_push_text(L, bytes, size, &error);
}

static int files_list(lua_State *L)
{
    MwError error;
    MwNames names = {0};
    bool listed = mw_vfs_list(mw_script_services(L)->vfs, mw_check_path(L, 1), &names, &error);
    return mw_push_names(L, listed, &names, &error);
}

static int files_kind(lua_State *L)
{
    return mw_push_kind(L, mw_vfs_kind(mw_script_services(L)->vfs, mw_check_path(L, 1)));
}

static int files_stamp(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)mw_vfs_stamp(mw_script_services(L)->vfs, mw_check_path(L, 1)));
    return 1;
}

int mw_open_files(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"read", files_read}, {"text", files_text},   {"list", files_list},
        {"kind", files_kind}, {"stamp", files_stamp}, {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
