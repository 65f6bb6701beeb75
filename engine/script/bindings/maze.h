// What the files of native.maze share: argument checks and working memory.
#ifndef MW_SCRIPT_BINDINGS_MAZE_H
#define MW_SCRIPT_BINDINGS_MAZE_H

#include "maze/passage.h"
#include "maze/search.h"
#include "script/bindings.h"

#include <stdalign.h>

// Working memory for one call. What does not fit here becomes a userdata on the Lua stack, so an
// error leaks nothing. A function that uses it first fixes its arguments with lua_settop.
typedef struct MwArena {
    size_t used;
    alignas(double) char bytes[16384];
} MwArena;

void *mw_arena_take(lua_State *L, MwArena *arena, size_t count, size_t size);

// The maze that a method was called on. Its methods, and the module's functions, have the
// metatable of mazes as their first upvalue.
MwMaze *mw_check_maze(lua_State *L);

// Pushes a maze with every wall standing.
MwMaze *mw_push_maze(lua_State *L, MwLayout layout, MwWrap wrap);

// Sees that the maze at `index` has room for so many entries among its portals.
void mw_make_portal_room(lua_State *L, int index, MwMaze *maze, int32_t entries);

// The field `revision`.
lua_Integer mw_script_revision(MwMaze *maze);

// Two numbers, x and y.
MwPoint mw_check_point(lua_State *L, int index);
int mw_push_point(lua_State *L, MwPoint point);

// Cells count from 1 in Lua and from 0 in C; MW_NO_CELL is nil.
MwCell mw_check_cell(lua_State *L, const MwMaze *maze, int index);
void mw_push_cell(lua_State *L, MwCell cell);
void mw_push_cells(lua_State *L, const MwCell *cells, size_t count);

// Whole distances are integers, so that they print and index tables as such.
static inline void mw_push_distance(lua_State *L, double distance)
{
    if (distance == (double)(lua_Integer)distance)
        lua_pushinteger(L, (lua_Integer)distance);
    else
        lua_pushnumber(L, distance);
}

// One cell or a list of them.
MwCells mw_check_cells(lua_State *L, const MwMaze *maze, int index, MwArena *arena);

// The same from a field of the table at `index`; none if the table or the field is nil.
MwCells mw_cells_field(lua_State *L, const MwMaze *maze, int index, const char *name,
                       MwArena *arena);

// A list of cells, each adjacent to the last or sharing a portal with it.
MwCells mw_check_route(lua_State *L, const MwMaze *maze, int index, MwArena *arena);

// Pushes a field without calling a metamethod, and returns its type.
int mw_raw_field(lua_State *L, int index, const char *name);

// Whether the argument is a table in which a field is true.
bool mw_flag_field(lua_State *L, int index, const char *name);

// Checks that the argument is nil, or a table with only these fields (a list that ends with NULL).
void mw_check_fields(lua_State *L, int index, const char *const *names);

// The position of the value at `index` among some names, or an error that lists them.
int mw_check_name(lua_State *L, int index, const char *what, const char *const *names);

// Raises the error unless `done`.
void mw_check_done(lua_State *L, bool done, const MwError *error);

// Pushes the passages as {low, high} pairs: all, or the bridges from mw_maze_bottlenecks.
void mw_push_passages(lua_State *L, const MwMaze *maze, const MwCell *across);

// The fields `size` and `stagger`, each a fresh table (or nil).
void mw_push_maze_size(lua_State *L, MwLayout layout);
void mw_push_maze_stagger(lua_State *L, MwLayout layout);

extern const luaL_Reg mw_maze_makers[], mw_maze_keepers[], mw_maze_passage_methods[],
    mw_maze_saving_methods[], mw_maze_search_methods[], mw_maze_geometry_methods[],
    mw_maze_router_methods[], mw_maze_drawing_methods[];

// A call into the library cannot be interrupted, so this bounds its time as well as its memory.
enum {
    MW_SCRIPT_MAX_CELLS = 1 << 20,
};

#endif
