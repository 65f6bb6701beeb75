// native.maze: where a maze lives, and copies of it to go back to. It is all in userdata, so it
// counts against the memory of its state.
#include "script/bindings/maze.h"

#include <string.h>

#define SAVED "saved maze"

// The userdata of a maze, or of a saved one, is the MwMaze and then this.
typedef struct History {
    // The library's revision only ever grows. A run's is part of its hash, and goes back with it.
    uint64_t undone;
    uint64_t saved_at; // the library's revision when the maze was the same as its LAST_SAVED
} History;

// User values.
enum {
    PORTALS = 1,
    LAST_SAVED,
};

static size_t history_offset(MwCell cells)
{
    return (mw_maze_bytes(cells) + alignof(History) - 1) / alignof(History) * alignof(History);
}

static History *history_of(MwMaze *maze)
{
    return (void *)((char *)maze + history_offset(maze->cells));
}

static MwMaze *push_blank(lua_State *L, MwLayout layout, MwWrap wrap)
{
    MwError error;
    MwCell cells = mw_layout_cells(layout, MW_SCRIPT_MAX_CELLS, &error);
    mw_check_done(L, cells, &error);
    size_t bytes = history_offset(cells) + sizeof(History);
    MwMaze *maze = mw_maze_init(memset(lua_newuserdatauv(L, bytes, LAST_SAVED), 0, bytes), layout);
    mw_check_done(L, mw_maze_wrap(maze, wrap, &error), &error);
    return maze;
}

MwMaze *mw_push_maze(lua_State *L, MwLayout layout, MwWrap wrap)
{
    MwMaze *maze = push_blank(L, layout, wrap);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_setmetatable(L, -2);
    return maze;
}

void mw_make_portal_room(lua_State *L, int index, MwMaze *maze, int32_t entries)
{
    if (entries <= maze->portal_capacity)
        return;
    index = lua_absindex(L, index);
    int32_t capacity = entries + maze->portal_capacity;
    mw_maze_lend(maze, lua_newuserdatauv(L, (size_t)capacity * sizeof(MwPortal), 0), capacity);
    lua_setiuservalue(L, index, PORTALS);
}

lua_Integer mw_script_revision(MwMaze *maze)
{
    return (lua_Integer)(maze->revision - history_of(maze)->undone);
}

// Gives the maze at `index` the walls, passages and revision of another.
static void copy(lua_State *L, int index, MwMaze *model)
{
    MwMaze *maze = lua_touserdata(L, index);
    mw_make_portal_room(L, index, maze, model->portal_entries);
    MwError error;
    mw_check_done(L, mw_maze_copy(maze, model, &error), &error);
    history_of(maze)->undone = maze->revision - (uint64_t)mw_script_revision(model);
}

// Pushes the saved maze that argument 1 was last the same as, and says whether it still is.
static bool push_last_saved(lua_State *L, MwMaze *maze)
{
    return lua_getiuservalue(L, 1, LAST_SAVED) == LUA_TUSERDATA &&
           history_of(maze)->saved_at == maze->revision;
}

static void set_last_saved(lua_State *L, MwMaze *maze, int index)
{
    lua_pushvalue(L, index);
    lua_setiuservalue(L, 1, LAST_SAVED);
    history_of(maze)->saved_at = maze->revision;
}

static int save(lua_State *L)
{
    MwMaze *maze = mw_check_maze(L);
    if (push_last_saved(L, maze))
        return 1;
    push_blank(L, maze->layout, maze->wrap);
    if (luaL_newmetatable(L, SAVED)) {
        lua_pushliteral(L, SAVED);
        lua_setfield(L, -2, "__metatable");
        lua_newtable(L);
        lua_setfield(L, -2, "__index");
    }
    lua_setmetatable(L, -2);
    copy(L, -1, maze);
    set_last_saved(L, maze, -1);
    return 1;
}

static int load(lua_State *L)
{
    MwMaze *maze = mw_check_maze(L);
    lua_settop(L, 2);
    if (push_last_saved(L, maze) && lua_rawequal(L, 2, -1))
        return 0;
    copy(L, 1, luaL_checkudata(L, 2, SAVED));
    set_last_saved(L, maze, 2);
    return 0;
}

const luaL_Reg mw_maze_keepers[] = {{"save", save}, {"load", load}, {NULL, NULL}};
