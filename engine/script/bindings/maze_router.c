// native.maze: routers. The index is the library's own memory, so it is charged to the state.
#include "script/bindings/maze.h"

#include "maze/router.h"

#define ROUTER "maze router"

// Its user value is the maze, which it keeps alive.
typedef struct Handle {
    const MwMaze *maze;
    MwRouter *router;
    size_t charged;
} Handle;

static void settle(lua_State *L, Handle *handle)
{
    size_t bytes = handle->router ? mw_router_bytes(handle->router) : 0;
    if (bytes != handle->charged)
        mw_script_charge(L, (ptrdiff_t)bytes - (ptrdiff_t)handle->charged);
    handle->charged = bytes;
}

static int release(lua_State *L)
{
    Handle *handle = luaL_checkudata(L, 1, ROUTER);
    mw_router_free(handle->router);
    handle->router = NULL;
    settle(L, handle);
    return 0;
}

static int path(lua_State *L)
{
    Handle *handle = luaL_checkudata(L, 1, ROUTER);
    luaL_argcheck(L, handle->router, 1, "this router has been collected");
    MwCell from = mw_check_cell(L, handle->maze, 2);
    MwCell to = mw_check_cell(L, handle->maze, 3);
    MwRoute route;
    MwError error;
    bool done = mw_router_find(handle->router, from, to, &route, &error);
    settle(L, handle);
    mw_check_done(L, done, &error);
    if (!route.count) {
        lua_pushnil(L);
        return 1;
    }
    mw_push_cells(L, route.cells, route.count);
    mw_push_distance(L, route.length);
    return 2;
}

static void set_metatable(lua_State *L)
{
    if (luaL_newmetatable(L, ROUTER)) {
        lua_pushliteral(L, ROUTER);
        lua_setfield(L, -2, "__metatable");
        lua_pushcfunction(L, release);
        lua_setfield(L, -2, "__gc");
        lua_newtable(L);
        lua_pushcfunction(L, path);
        lua_setfield(L, -2, "path");
        lua_setfield(L, -2, "__index");
    }
    lua_setmetatable(L, -2);
}

static int router(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    lua_settop(L, 2);
    mw_check_fields(L, 2, (const char *[]){"diagonal", NULL});
    MwMoves moves = mw_flag_field(L, 2, "diagonal") ? MW_MOVES_DIAGONAL : MW_MOVES_LINKED;

    Handle *handle = lua_newuserdatauv(L, sizeof *handle, 1);
    *handle = (Handle){.maze = maze};
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1);
    set_metatable(L);

    MwError error;
    handle->router = mw_router_new(maze, moves, &error);
    mw_check_done(L, handle->router, &error);
    settle(L, handle);
    return 1;
}

const luaL_Reg mw_maze_router_methods[] = {{"router", router}, {NULL, NULL}};
