// native.workers: child processes.
#include "script/bindings.h"

#include "platform/process.h"

#define WORKER "worker"

enum {
    MOST_ARGUMENTS = 1024
};

static int workers_cores(lua_State *L)
{
    lua_pushinteger(L, mw_process_cores());
    return 1;
}

static int worker_close(lua_State *L)
{
    mw_process_close(luaL_checkudata(L, 1, WORKER));
    return 0;
}

static int workers_start(lua_State *L)
{
    int count = lua_gettop(L);
    luaL_argcheck(L, count >= 1 && count < MOST_ARGUMENTS, 1, "too few or too many arguments");
    char *arguments[MOST_ARGUMENTS] = {0};
    for (int i = 0; i < count; i++)
        arguments[i] = (char *)luaL_checkstring(L, i + 1);

    MwProcess *process = lua_newuserdatauv(L, sizeof *process, 0);
    *process = (MwProcess){0};
    luaL_setmetatable(L, WORKER);
    MwError error;
    if (!mw_process_start(process, arguments, &error))
        return luaL_error(L, "%s", error.message);
    return 1;
}

static int workers_read(lua_State *L)
{
    int count = lua_gettop(L);
    luaL_argcheck(L, count >= 1 && count <= MW_MOST_PROCESSES, 1, "too few or too many workers");
    MwProcess *processes[MW_MOST_PROCESSES];
    for (int i = 0; i < count; i++) {
        processes[i] = luaL_checkudata(L, i + 1, WORKER);
        luaL_argcheck(L, processes[i]->id, i + 1, "the worker has ended");
    }

    char bytes[16384];
    size_t index = mw_process_wait_any(processes, (size_t)count);
    size_t size = mw_process_read(processes[index], bytes, sizeof bytes);
    lua_pushinteger(L, (lua_Integer)index + 1);
    if (size == 0) {
        mw_process_close(processes[index]);
        return 1;
    }
    lua_pushlstring(L, bytes, size);
    return 2;
}

int mw_open_workers(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"cores", workers_cores},
        {"start", workers_start},
        {"read", workers_read},
        {NULL, NULL},
    };
    luaL_newmetatable(L, WORKER);
    lua_pushcfunction(L, worker_close);
    lua_setfield(L, -2, "__gc");
    luaL_newlib(L, functions);
    return 1;
}
