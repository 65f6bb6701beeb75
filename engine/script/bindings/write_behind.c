// Writes a file on a thread of its own, since waiting for a disk takes longer than a frame.
#include "script/bindings/write_behind.h"

#include "script/bindings/results.h"

#include <SDL.h>

#define JOB "write behind"

enum {
    ARGUMENTS = 4
};

// The strings are Lua's, which the job keeps alive as its user values.
typedef struct Job {
    const char *path, *backup, *bytes, *lock;
    size_t size;
    SDL_Thread *thread;
    bool done;
    MwError error;
} Job;

static int work(void *context)
{
    Job *job = context;
    MwDiskFile lock = mw_disk_lock(job->lock, &job->error);
    job->done = lock >= 0 && mw_disk_write(job->path, job->bytes, job->size, &job->error);
    if (job->done)
        mw_disk_write(job->backup, job->bytes, job->size, NULL);
    mw_disk_close(lock);
    return 0;
}

static void join(Job *job)
{
    SDL_WaitThread(job->thread, NULL);
    job->thread = NULL;
}

static int collect(lua_State *L)
{
    join(luaL_checkudata(L, 1, JOB));
    return 0;
}

static int finish(lua_State *L)
{
    Job *job = lua_touserdata(L, lua_upvalueindex(1));
    join(job);
    return mw_push_done(L, job->done, &job->error);
}

int mw_write_behind(lua_State *L)
{
    Job given = {.path = mw_check_path(L, 1), .backup = mw_check_path(L, 2)};
    given.bytes = luaL_checklstring(L, 3, &given.size);
    given.lock = mw_check_path(L, 4);

    Job *job = lua_newuserdatauv(L, sizeof *job, ARGUMENTS);
    *job = given;
    for (int i = 1; i <= ARGUMENTS; i++) {
        lua_pushvalue(L, i);
        lua_setiuservalue(L, -2, i);
    }
    if (luaL_newmetatable(L, JOB)) {
        lua_pushcfunction(L, collect);
        lua_setfield(L, -2, "__gc");
    }
    lua_setmetatable(L, -2);
    lua_pushcclosure(L, finish, 1);

    job->thread = SDL_CreateThread(work, JOB, job);
    if (!job->thread)
        work(job);
    return 1;
}
