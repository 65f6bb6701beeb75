#include "script/bindings/results.h"

#include "vfs/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct Bytes {
    const char *start;
    size_t size;
} Bytes;

const char *mw_check_path(lua_State *L, int index)
{
    size_t length = 0;
    luaL_checktype(L, index, LUA_TSTRING);
    const char *path = lua_tolstring(L, index, &length);
    luaL_argcheck(L, strlen(path) == length, index, "a path cannot hold a zero byte");
    return path;
}

int mw_push_done(lua_State *L, bool done, const MwError *error)
{
    if (done) {
        lua_pushboolean(L, true);
        return 1;
    }
    lua_pushnil(L);
    lua_pushstring(L, error->message);
    return 2;
}

// Pushes a value, or the error that building it raised, so that the caller can free `source` first.
static bool try_push(lua_State *L, lua_CFunction build, void *source)
{
    lua_pushcfunction(L, build);
    lua_pushlightuserdata(L, source);
    return lua_pcall(L, 1, 1, 0) == LUA_OK;
}

static int build_string(lua_State *L)
{
    const Bytes *bytes = lua_touserdata(L, 1);
    lua_pushlstring(L, bytes->start, bytes->size);
    return 1;
}

static int build_list(lua_State *L)
{
    const MwNames *names = lua_touserdata(L, 1);
    lua_newtable(L);
    for (size_t i = 0; i < names->count; i++) {
        lua_pushstring(L, names->items[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

int mw_push_bytes(lua_State *L, char *bytes, size_t size, const MwError *error)
{
    if (!bytes)
        return mw_push_done(L, false, error);
    bool pushed = try_push(L, build_string, &(Bytes){bytes, size});
    free(bytes);
    return pushed ? 1 : lua_error(L);
}

int mw_push_text(lua_State *L, char *bytes, size_t size, const MwError *error)
{
    if (!bytes)
        return mw_push_done(L, false, error);
    size_t length = 0;
    char *text = mw_text_decode(bytes, size, &length);
    free(bytes);
    return text ? mw_push_bytes(L, text, length, error) : luaL_error(L, "not enough memory");
}

int mw_push_names(lua_State *L, bool listed, MwNames *names, const MwError *error)
{
    bool pushed = listed && try_push(L, build_list, names);
    mw_names_free(names);
    if (!listed)
        return mw_push_done(L, false, error);
    return pushed ? 1 : lua_error(L);
}

int mw_push_kind(lua_State *L, MwFileKind kind)
{
    static const char *const names[] = {
        [MW_FILE_NONE] = NULL,
        [MW_FILE_REGULAR] = "file",
        [MW_FILE_FOLDER] = "folder",
        [MW_FILE_OTHER] = "other",
    };
    lua_pushstring(L, names[kind]);
    return 1;
}
