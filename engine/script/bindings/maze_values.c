// Cells, lists and options on their way between Lua and the maze library.
#include "script/bindings/maze.h"

#include "maze/structure.h"
#include "script/hollow.h"

#include <string.h>

void *mw_arena_take(lua_State *L, MwArena *arena, size_t count, size_t size)
{
    size_t bytes = (count * size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    if (bytes > sizeof arena->bytes - arena->used) {
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        return lua_newuserdatauv(L, bytes, 0);
    }
    arena->used += bytes;
    return arena->bytes + arena->used - bytes;
}

MwMaze *mw_check_maze(lua_State *L)
{
    if (lua_type(L, 1) != LUA_TUSERDATA || !lua_getmetatable(L, 1) ||
        !lua_rawequal(L, -1, lua_upvalueindex(1)))
        luaL_error(L, "a maze's methods are called with a colon, as in maze:links(cell)");
    lua_pop(L, 1);
    return lua_touserdata(L, 1);
}

MwCell mw_check_cell(lua_State *L, const MwMaze *maze, int index)
{
    if (lua_type(L, index) != LUA_TNUMBER)
        luaL_error(L, "expected a cell (a number from 1 to %d), got %s", maze->cells,
                   luaL_typename(L, index));
    lua_Integer number = lua_tointeger(L, index);
    if (number < 1 || number > maze->cells)
        luaL_error(L, "there is no cell %s: this maze's cells are 1 to %d", lua_tostring(L, index),
                   maze->cells);
    return (MwCell)(number - 1);
}

void mw_push_cell(lua_State *L, MwCell cell)
{
    if (cell == MW_NO_CELL)
        lua_pushnil(L);
    else
        lua_pushinteger(L, cell + 1);
}

void mw_push_cells(lua_State *L, const MwCell *cells, size_t count)
{
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_pushinteger(L, cells[i] + 1);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

MwCells mw_check_cells(lua_State *L, const MwMaze *maze, int index, MwArena *arena)
{
    index = lua_absindex(L, index);
    if (!lua_istable(L, index)) {
        MwCell *cell = mw_arena_take(L, arena, 1, sizeof *cell);
        *cell = mw_check_cell(L, maze, index);
        return (MwCells){cell, 1};
    }

    mw_hollow_open(L, index);
    lua_Unsigned count = lua_rawlen(L, index);
    if (count > MW_SCRIPT_MAX_CELLS)
        luaL_error(L, "a list of cells may have at most %d", MW_SCRIPT_MAX_CELLS);
    lua_pushnil(L);
    if (count == 0 && lua_next(L, index))
        luaL_error(L, "expected a list of cells, as in { 4, 7 }, got a table with other keys");
    lua_pop(L, count != 0);

    MwCell *cells = mw_arena_take(L, arena, count, sizeof *cells);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, index, (lua_Integer)i + 1);
        cells[i] = mw_check_cell(L, maze, -1);
        lua_pop(L, 1);
    }
    return (MwCells){cells, count};
}

MwCells mw_check_route(lua_State *L, const MwMaze *maze, int index, MwArena *arena)
{
    if (!lua_istable(L, index))
        luaL_error(L, "expected a path (a list of cells), got %s", luaL_typename(L, index));
    MwCells path = mw_check_cells(L, maze, index, arena);
    for (size_t i = 1; i < path.count; i++) {
        if (mw_maze_side(maze, path.items[i - 1], path.items[i]) < 0 &&
            !mw_maze_portal(maze, path.items[i - 1], path.items[i]))
            luaL_error(L, "this is not a path: cells %d and %d are not adjacent",
                       path.items[i - 1] + 1, path.items[i] + 1);
    }
    return path;
}

MwCells mw_cells_field(lua_State *L, const MwMaze *maze, int index, const char *name,
                       MwArena *arena)
{
    if (lua_isnil(L, index) || mw_raw_field(L, index, name) == LUA_TNIL)
        return (MwCells){0};
    return mw_check_cells(L, maze, -1, arena);
}

int mw_raw_field(lua_State *L, int index, const char *name)
{
    index = lua_absindex(L, index);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    mw_hollow_open(L, index);
    lua_pushstring(L, name);
    return lua_rawget(L, index);
}

bool mw_flag_field(lua_State *L, int index, const char *name)
{
    if (lua_isnil(L, index) || mw_raw_field(L, index, name) == LUA_TNIL)
        return false;
    if (!lua_isboolean(L, -1))
        luaL_error(L, "%s must be true or false", name);
    return lua_toboolean(L, -1);
}

int mw_check_name(lua_State *L, int index, const char *what, const char *const *names)
{
    const char *name = lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index) : NULL;
    for (int i = 0; name && names[i]; i++) {
        if (strcmp(name, names[i]) == 0)
            return i;
    }

    if (name)
        lua_pushfstring(L, "unknown %s \"%s\"; use ", what, name);
    else
        lua_pushfstring(L, "the %s must be a name, not a %s; use ", what, luaL_typename(L, index));
    for (int i = 0; names[i]; i++) {
        const char *last_joint = i ? " or " : "";
        lua_pushfstring(L, "%s%s", i && names[i + 1] ? ", " : last_joint, names[i]);
        lua_concat(L, 2);
    }
    return luaL_error(L, "%s", lua_tostring(L, -1));
}

void mw_check_fields(lua_State *L, int index, const char *const *names)
{
    if (lua_isnil(L, index))
        return;
    luaL_checktype(L, index, LUA_TTABLE);
    mw_hollow_open(L, index);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1))
        mw_check_name(L, -2, "option", names);
}

void mw_check_done(lua_State *L, bool done, const MwError *error)
{
    if (!done)
        luaL_error(L, "%s", error->message);
}

void mw_push_passages(lua_State *L, const MwMaze *maze, const MwCell *across)
{
    lua_newtable(L);
    lua_Integer total = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell higher[MW_MAX_WAYS];
        int count = mw_maze_higher_ways(maze, cell, higher);
        for (int i = 0; i < count; i++) {
            if (across && !mw_is_bridge(across, cell, higher[i]))
                continue;
            mw_push_cells(L, (MwCell[]){cell, higher[i]}, 2);
            lua_rawseti(L, -2, ++total);
        }
    }
}
