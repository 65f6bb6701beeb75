// native.maze: the module, and the methods that read and edit the graph.
#include "script/bindings/maze.h"

#include "maze/generate.h"

static int neighbours(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwCell around[MW_MAX_SIDES];
    int sides = mw_maze_neighbours(maze, mw_check_cell(L, maze, 2), around);
    size_t count = 0;
    for (int side = 0; side < sides; side++) {
        if (around[side] != MW_NO_CELL)
            around[count++] = around[side];
    }
    mw_push_cells(L, around, count);
    return 1;
}

static int links(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwCell ways[MW_MAX_WAYS];
    mw_push_cells(L, ways, (size_t)mw_maze_ways(maze, mw_check_cell(L, maze, 2), MW_OUTWARD, ways));
    return 1;
}

static int passages(lua_State *L)
{
    mw_push_passages(L, mw_check_maze(L), NULL);
    return 1;
}

static int linked(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwCell a = mw_check_cell(L, maze, 2);
    lua_pushboolean(L, mw_maze_linked(maze, a, mw_check_cell(L, maze, 3)));
    return 1;
}

static int edit_passage(lua_State *L, bool (*edit)(MwMaze *, MwCell, MwCell))
{
    MwMaze *maze = mw_check_maze(L);
    MwCell a = mw_check_cell(L, maze, 2);
    MwCell b = mw_check_cell(L, maze, 3);
    if (edit(maze, a, b))
        return 0;
    if (mw_maze_side(maze, a, b) < 0)
        return luaL_error(L, "cells %d and %d are not adjacent; see maze:neighbours", a + 1, b + 1);
    return luaL_error(L, "cell %d is solid; make it floor first with maze:set_floor",
                      (mw_maze_is_floor(maze, a) ? b : a) + 1);
}

static int link_cells(lua_State *L)
{
    // Anything else there is let by, as the second result of a call often is.
    if (!lua_istable(L, 4))
        return edit_passage(L, mw_maze_link);
    mw_check_fields(L, 4, (const char *[]){"one_way", NULL});
    return edit_passage(L, mw_flag_field(L, 4, "one_way") ? mw_maze_link_one_way : mw_maze_link);
}

static int unlink_cells(lua_State *L)
{
    return edit_passage(L, mw_maze_unlink);
}

static int is_floor(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    lua_pushboolean(L, mw_maze_is_floor(maze, mw_check_cell(L, maze, 2)));
    return 1;
}

static int set_floor(lua_State *L)
{
    MwMaze *maze = mw_check_maze(L);
    luaL_checktype(L, 3, LUA_TBOOLEAN);
    mw_maze_set_floor(maze, mw_check_cell(L, maze, 2), lua_toboolean(L, 3));
    return 0;
}

static int dead_ends(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    lua_newtable(L);
    lua_Integer count = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (mw_maze_is_dead_end(maze, cell)) {
            mw_push_cell(L, cell);
            lua_rawseti(L, -2, ++count);
        }
    }
    return 1;
}

static int braid(lua_State *L)
{
    MwMaze *maze = mw_check_maze(L);
    lua_settop(L, 4);
    double percent = luaL_checknumber(L, 2);
    uint64_t seed = (uint64_t)luaL_checkinteger(L, 3);
    mw_check_fields(L, 4, (const char *[]){"keep", NULL});
    MwArena arena;
    arena.used = 0;
    MwCells keep = mw_cells_field(L, maze, 4, "keep", &arena);
    MwError error;
    mw_check_done(L, mw_maze_braid(maze, percent, seed, keep, &error), &error);
    return 0;
}

// The fields are listed among the methods, by these numbers.
enum {
    SHAPE,
    SIZE,
    CELLS,
    REVISION,
    STAMP,
    WRAP,
    STAGGER,
};

// The second upvalue holds the methods and the fields' numbers.
static int get_member(lua_State *L)
{
    lua_settop(L, 2);
    if (lua_gettable(L, lua_upvalueindex(2)) != LUA_TNUMBER)
        return 1;

    MwMaze *maze = mw_check_maze(L);
    switch (lua_tointeger(L, 2)) {
    case SHAPE:
        lua_pushstring(L, mw_shape_names[maze->layout.shape]);
        break;
    case SIZE:
        mw_push_maze_size(L, maze->layout);
        break;
    case CELLS:
        lua_pushinteger(L, maze->cells);
        break;
    case WRAP:
        lua_pushstring(L, maze->wrap ? mw_wrap_names[maze->wrap] : NULL);
        break;
    case REVISION:
        lua_pushinteger(L, mw_script_revision(maze));
        break;
    case STAMP:
        lua_pushinteger(L, (lua_Integer)maze->revision);
        break;
    default:
        mw_push_maze_stagger(L, maze->layout);
    }
    return 1;
}

static int describe(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    lua_pushfstring(L, "%s maze of %d cells", mw_shape_names[maze->layout.shape], maze->cells);
    return 1;
}

static const luaL_Reg graph_methods[] = {
    {"neighbours", neighbours},
    {"links", links},
    {"passages", passages},
    {"linked", linked},
    {"link", link_cells},
    {"unlink", unlink_cells},
    {"is_floor", is_floor},
    {"set_floor", set_floor},
    {"dead_ends", dead_ends},
    {"braid", braid},
    {NULL, NULL},
};

// Adds functions to the table on top of the stack.
static void add_functions(lua_State *L, int metatable, const luaL_Reg *functions)
{
    lua_pushvalue(L, metatable);
    luaL_setfuncs(L, functions, 1);
}

static void add_names(lua_State *L, const char *field, const char *const *names, int count)
{
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushstring(L, names[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, field);
}

// Leaves the table of a maze's members on the stack.
static void fill_metatable(lua_State *L, int metatable)
{
    static const char *const fields[] = {"shape", "size", "cells",  "revision",
                                         "stamp", "wrap", "stagger"};

    lua_pushliteral(L, "maze");
    lua_setfield(L, metatable, "__metatable");
    add_functions(L, metatable, (luaL_Reg[]){{"__tostring", describe}, {NULL, NULL}});

    lua_pushvalue(L, metatable);
    lua_newtable(L);
    add_functions(L, metatable, graph_methods);
    add_functions(L, metatable, mw_maze_passage_methods);
    add_functions(L, metatable, mw_maze_saving_methods);
    add_functions(L, metatable, mw_maze_search_methods);
    add_functions(L, metatable, mw_maze_geometry_methods);
    add_functions(L, metatable, mw_maze_router_methods);
    add_functions(L, metatable, mw_maze_drawing_methods);
    for (int field = SHAPE; field <= STAGGER; field++) {
        lua_pushinteger(L, field);
        lua_setfield(L, -2, fields[field]);
    }
    lua_pushvalue(L, -1);
    lua_insert(L, -3);
    lua_pushcclosure(L, get_member, 2);
    lua_setfield(L, metatable, "__index");
}

int mw_open_maze(lua_State *L)
{
    luaL_newmetatable(L, "maze");
    int metatable = lua_gettop(L);
    fill_metatable(L, metatable);

    lua_newtable(L);
    lua_insert(L, -2);
    lua_setfield(L, -2, "members");
    add_functions(L, metatable, mw_maze_makers);
    add_functions(L, metatable, mw_maze_keepers);
    add_names(L, "shapes", mw_shape_names, MW_TILES);
    add_names(L, "algorithms", mw_algorithm_names, MW_ALGORITHM_COUNT);
    lua_pushinteger(L, MW_SCRIPT_MAX_CELLS);
    lua_setfield(L, -2, "max_cells");
    return 1;
}
