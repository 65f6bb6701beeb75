// Feeds libFuzzer's inputs to one of the targets in tests/fuzz/targets. From the project's folder:
//
//     MW_FUZZ=bindings build/sanitize/tests/fuzz/fuzz FOLDER [libFuzzer's options]
//
// FOLDER is the corpus, to which the target first adds its seeds. A target fails by raising.
#include "maze/movingai.h"
#include "script/state.h"
#include "vfs/vfs.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static MwServices services;
static MwHost *host;

static void die(const char *message)
{
    fprintf(stderr, "%s\n", message);
    abort();
}

static void call(MwCall request)
{
    if (!mw_host_call(host, &request, NULL))
        die(mw_host_failure(host));
}

// The module "fuzz.movingai", for the parsers that no binding reaches. It takes a map and queries.
static int read_movingai(lua_State *L)
{
    const char *queries = luaL_checkstring(L, 2);
    MwError error;
    MwTerrainDef def = mw_movingai_scale(queries, "a.map");
    // A larger map would only be slow.
    def.width %= 256;
    def.height %= 256;
    MwMaze *map = mw_movingai_terrain(luaL_checkstring(L, 1), def, &error);
    size_t count = 0;
    if (map) {
        free(mw_movingai_queries(queries, map, &count, &error));
        mw_maze_free(map);
    }
    return 0;
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    MwError error;
    const char *target = getenv("MW_FUZZ");
    if (!target || *argc < 2)
        die("usage: MW_FUZZ=TARGET fuzz FOLDER [OPTIONS]");
    services.vfs = mw_vfs_open((*argv)[0], ".", &error);
    if (!services.vfs || !mw_vfs_mount(services.vfs, "tests/fuzz", "scripts/fuzz", &error))
        die(error.message);
    host = mw_host_new(&services, &error);
    if (!host)
        die(error.message);

    lua_getfield(host->state.L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_pushcfunction(host->state.L, read_movingai);
    lua_setfield(host->state.L, -2, "fuzz.movingai");

    MwField fields[] = {
        {.name = "target", .type = MW_FIELD_TEXT, .text = target},
        {.name = "folder", .type = MW_FIELD_TEXT, .text = (*argv)[1]},
    };
    call((MwCall){
        .module = "fuzz.harness", .function = "start", .fields = fields, .field_count = 2});
    return 0;
}

static int test(lua_State *L)
{
    mw_state_push_function(L, "fuzz.harness", "test");
    lua_pushlstring(L, lua_touserdata(L, 1), (size_t)lua_tointeger(L, 2));
    lua_call(L, 1, 0);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    lua_State *L = host->state.L;
    lua_pushcfunction(L, test);
    lua_pushlightuserdata(L, (void *)bytes);
    lua_pushinteger(L, (lua_Integer)size);
    if (lua_pcall(L, 2, 0, 0) != LUA_OK)
        die(lua_isstring(L, -1) ? lua_tostring(L, -1) : "the target failed");
    return 0;
}
