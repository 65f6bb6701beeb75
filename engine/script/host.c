#include "script/host.h"

#include "script/state.h"
#include "vfs/vfs.h"

#include <stdlib.h>

MwHost *mw_host_new(MwServices *services, MwError *error)
{
    MwHost *host = calloc(1, sizeof *host);
    if (host) {
        host->services = services;
        if (mw_state_open(&host->state, host))
            return host;
    }
    free(host);
    mw_error_set(error, "there is not enough memory to start Lua");
    return NULL;
}

void mw_host_free(MwHost *host)
{
    if (!host)
        return;
    mw_state_close(&host->state);
    mw_chunks_free(host->chunks);
    free(host);
}

static void append_item(lua_State *L, const MwField *field)
{
    luaL_getsubtable(L, -1, field->name);
    lua_pushstring(L, field->text);
    lua_rawseti(L, -2, luaL_len(L, -2) + 1);
}

static void set_field(lua_State *L, const MwField *field)
{
    switch (field->type) {
    case MW_FIELD_FLAG:
        lua_pushboolean(L, true);
        break;
    case MW_FIELD_TEXT:
        lua_pushstring(L, field->text);
        break;
    case MW_FIELD_ITEM:
        append_item(L, field);
        break;
    case MW_FIELD_INTEGER:
        lua_pushinteger(L, field->first);
        break;
    case MW_FIELD_PAIR:
        lua_createtable(L, 2, 0);
        lua_pushinteger(L, field->first);
        lua_rawseti(L, -2, 1);
        lua_pushinteger(L, field->second);
        lua_rawseti(L, -2, 2);
        break;
    }
    lua_setfield(L, -2, field->name);
}

static int make_call(lua_State *L)
{
    const MwCall *call = lua_touserdata(L, 1);
    lua_settop(L, 0);
    mw_state_push_function(L, call->module, call->function);
    if (call->fields) {
        lua_newtable(L);
        for (size_t i = 0; i < call->field_count; i++)
            set_field(L, &call->fields[i]);
    }
    luaL_checkstack(L, (int)call->number_count, NULL);
    for (size_t i = 0; i < call->number_count; i++)
        lua_pushnumber(L, call->numbers[i]);
    lua_call(L, lua_gettop(L) - 1, 1);
    return 1;
}

// Takes a problem; gives its words and its status. If the game's own formatter is what is broken,
// the bare facts must do.
static int describe(lua_State *L)
{
    lua_getglobal(L, "require");
    lua_pushstring(L, mw_vfs_has_core(mw_state_of(L)->host->services->vfs) ? "core.problem"
                                                                           : "lib.problem");
    bool formatted = lua_pcall(L, 1, 1, 0) == LUA_OK && lua_istable(L, -1);
    if (formatted) {
        lua_getfield(L, -1, "format");
        lua_pushvalue(L, 1);
        formatted = lua_pcall(L, 1, 1, 0) == LUA_OK && lua_isstring(L, -1);
    }
    if (!formatted) {
        lua_getfield(L, 1, "message");
        if (lua_getfield(L, 1, "file") == LUA_TSTRING) {
            lua_getfield(L, 1, "line");
            lua_pushfstring(L, "%s:%I: %s", lua_tostring(L, -2), lua_tointeger(L, -1),
                            lua_tostring(L, -3));
        } else {
            lua_pop(L, 1);
        }
    }
    lua_getfield(L, 1, "status");
    return 2;
}

// Leaves the words on the stack, where they last until the next call.
static int note_failure(MwHost *host)
{
    lua_State *L = host->state.L;
    int status = 1;
    if (lua_istable(L, -1)) {
        lua_pushcfunction(L, describe);
        lua_insert(L, -2);
        if (lua_pcall(L, 1, 2, 0) == LUA_OK) {
            status = (int)lua_tointeger(L, -1);
            lua_pop(L, 1);
        }
    }
    host->failure = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "a script failed";
    return status;
}

bool mw_host_call(MwHost *host, const MwCall *call, int *result)
{
    lua_State *L = host->state.L;
    MwCall argument = *call;
    host->failure = NULL;
    lua_settop(L, 0);
    lua_pushcfunction(L, mw_blame_handler);
    lua_pushcfunction(L, make_call);
    lua_pushlightuserdata(L, &argument);
    bool done = lua_pcall(L, 1, 1, 1) == LUA_OK;

    int value = 0;
    if (!done)
        value = note_failure(host);
    else if (lua_isinteger(L, -1))
        value = (int)lua_tointeger(L, -1);
    else if (lua_isboolean(L, -1))
        value = lua_toboolean(L, -1);
    if (result)
        *result = value;
    return done;
}

const char *mw_host_failure(const MwHost *host)
{
    return host->failure ? host->failure : "";
}
