// native.maze: making, exporting and restoring mazes.
#include "script/bindings/maze.h"

#include "maze/carving/effort.h"
#include "maze/mask.h"
#include "script/hollow.h"

#include <stdlib.h>
#include <string.h>

// Steering a larger maze would outlast a script's time limit.
enum {
    MOST_STEERED_CELLS = 1 << 18
};

static const char *const axes[] = {"y", "x", NULL};
static const char *const parities[] = {"odd", "even", NULL};

void mw_push_maze_size(lua_State *L, MwLayout layout)
{
    lua_createtable(L, 2, 0);
    lua_pushinteger(L, layout.width);
    lua_rawseti(L, -2, 1);
    if (mw_shape_has_height(layout.shape)) {
        lua_pushinteger(L, layout.height);
        lua_rawseti(L, -2, 2);
    }
}

void mw_push_maze_stagger(lua_State *L, MwLayout layout)
{
    if (!layout.stagger) {
        lua_pushnil(L);
        return;
    }
    lua_createtable(L, 0, 2);
    lua_pushstring(L, axes[(layout.stagger - 1) / 2]);
    lua_setfield(L, -2, "axis");
    lua_pushstring(L, parities[(layout.stagger - 1) % 2]);
    lua_setfield(L, -2, "index");
}

static MwStagger check_stagger(lua_State *L, int index)
{
    if (lua_isnil(L, index))
        return MW_STAGGER_NONE;
    if (!lua_istable(L, index))
        luaL_error(L, "stagger must be a table, as in { axis = \"y\", index = \"odd\" }");
    mw_raw_field(L, index, "axis");
    int axis = mw_check_name(L, -1, "stagger axis", axes);
    mw_raw_field(L, index, "index");
    return (MwStagger)(1 + 2 * axis + mw_check_name(L, -1, "stagger index", parities));
}

// A whole number, brought within range of the library's own checks.
static int32_t check_whole(lua_State *L, int index, const char *what)
{
    int whole = 0;
    lua_Integer number = lua_type(L, index) == LUA_TNUMBER ? lua_tointegerx(L, index, &whole) : 0;
    if (!whole)
        luaL_error(L, "%s must be a whole number", what);
    if (number < 0)
        return -1;
    return number > INT32_MAX ? INT32_MAX : (int32_t)number;
}

// The shape and size in the table that is argument 1.
static MwLayout check_layout(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    MwLayout layout = {0};
    if (mw_raw_field(L, 1, "shape") != LUA_TNIL)
        layout.shape = (MwMazeShape)mw_check_name(L, -1, "shape", mw_shape_names);

    bool is_list = mw_raw_field(L, 1, "size") == LUA_TTABLE;
    int size = lua_gettop(L);
    mw_hollow_open(L, size);
    lua_Unsigned count = is_list ? lua_rawlen(L, size) : 1;
    if (count == 2 && !mw_shape_has_height(layout.shape))
        luaL_error(L, "the size of a %s maze is one number, its %s", mw_shape_names[layout.shape],
                   layout.shape == MW_HEX ? "radius" : "rings");
    if (count != 1 && count != 2)
        luaL_error(L, "a maze's size must be a number or { width, height }");
    if (is_list)
        lua_rawgeti(L, size, 1);
    layout.width = check_whole(L, -1, "a maze's size");
    if (count == 2)
        lua_rawgeti(L, size, 2);
    layout.height = check_whole(L, -1, "a maze's size");
    return layout;
}

static MwWrap check_wrap(lua_State *L, int index)
{
    return lua_toboolean(L, index) ? (MwWrap)mw_check_name(L, index, "wrap", mw_wrap_names)
                                   : MW_NO_WRAP;
}

// Pushes a maze that wraps as the table that is argument 1 says.
static MwMaze *push_maze(lua_State *L, MwLayout layout)
{
    mw_raw_field(L, 1, "wrap");
    return mw_push_maze(L, layout, check_wrap(L, -1));
}

static MwLayout check_generated_layout(lua_State *L)
{
    MwLayout layout = check_layout(L);
    if (layout.shape == MW_TILES)
        luaL_error(L,
                   "the tiles shape is for hand-made levels; use square, hex, polar or triangle");
    return layout;
}

// Pushes the maze that argument 1 lays out, masked if it has a mask.
static MwMaze *push_blank_maze(lua_State *L)
{
    MwLayout layout = check_generated_layout(L);
    int type = mw_raw_field(L, 1, "mask");
    if (type == LUA_TNIL)
        return push_maze(L, layout);
    if (type != LUA_TSTRING)
        luaL_error(L, "a mask must be a text, drawn with \"#\" where the maze is");
    size_t length;
    const char *text = lua_tolstring(L, -1, &length);

    MwMaze *maze = push_maze(L, layout);
    MwMask mask;
    MwError error;
    bool done = mw_mask_from_text(&mask, text, length, &error) && mw_maze_mask(maze, &mask, &error);
    free(mask.ink);
    mw_check_done(L, done, &error);
    return maze;
}

static int new_maze(lua_State *L)
{
    push_blank_maze(L);
    return 1;
}

static MwRecipe check_recipe(lua_State *L)
{
    MwRecipe recipe = {0};
    if (mw_raw_field(L, 1, "algorithm") != LUA_TNIL)
        recipe.algorithm = (MwAlgorithm)mw_check_name(L, -1, "algorithm", mw_algorithm_names);
    if (mw_raw_field(L, 1, "seed") != LUA_TNIL) {
        if (!lua_isinteger(L, -1))
            luaL_error(L, "a maze's seed must be an integer");
        recipe.seed = (uint64_t)lua_tointeger(L, -1);
    }
    if (mw_raw_field(L, 1, "rooms") != LUA_TNIL)
        recipe.rooms = check_whole(L, -1, "rooms");
    if (mw_raw_field(L, 1, "room_size") != LUA_TNIL)
        recipe.room_size = check_whole(L, -1, "room_size");
    if (mw_raw_field(L, 1, "difficulty") != LUA_TNIL)
        recipe.difficulty = check_whole(L, -1, "difficulty");
    if (mw_raw_field(L, 1, "braid") != LUA_TNIL)
        recipe.braid = lua_type(L, -1) == LUA_TNUMBER ? lua_tonumber(L, -1) : -1;
    return recipe;
}

static int generate_counted(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    MwRecipe recipe = check_recipe(L);
    MwMaze *maze = push_blank_maze(L);
    if (recipe.difficulty && maze->cells > MOST_STEERED_CELLS)
        return luaL_error(L, "a maze with a difficulty may have at most %d cells",
                          MOST_STEERED_CELLS);
    MwError error;
    int64_t effort = 0;
    mw_check_done(L, mw_maze_generate_counted(maze, &recipe, &effort, &error), &error);
    lua_pushinteger(L, effort);
    return 2;
}

static int generate(lua_State *L)
{
    generate_counted(L);
    lua_pop(L, 1);
    return 1;
}

static int tiles(lua_State *L)
{
    lua_settop(L, 5);
    MwLayout layout = {.shape = MW_TILES};
    layout.width = check_whole(L, 1, "a tile map's width");
    layout.height = check_whole(L, 2, "a tile map's height");
    layout.stagger = check_stagger(L, 4);
    size_t length;
    const char *floors = luaL_checklstring(L, 3, &length);

    MwMaze *maze = mw_push_maze(L, layout, check_wrap(L, 5));
    if (length != (size_t)maze->cells || strspn(floors, "#.") != length)
        return luaL_error(L, "a %d by %d tile map needs %d characters, each \"#\" or \".\"",
                          layout.width, layout.height, maze->cells);
    mw_maze_set_tiles(maze, floors);
    return 1;
}

static int export(lua_State *L)
{
    MwMaze *maze = mw_check_maze(L);
    lua_createtable(L, 0, 5);
    lua_pushstring(L, mw_shape_names[maze->layout.shape]);
    lua_setfield(L, -2, "shape");
    mw_push_maze_size(L, maze->layout);
    lua_setfield(L, -2, "size");
    mw_push_maze_stagger(L, maze->layout);
    lua_setfield(L, -2, "stagger");
    lua_pushstring(L, maze->wrap ? mw_wrap_names[maze->wrap] : NULL);
    lua_setfield(L, -2, "wrap");
    lua_pushinteger(L, mw_script_revision(maze));
    lua_setfield(L, -2, "revision");
    size_t size = mw_maze_save(maze, NULL, 0);
    luaL_Buffer buffer;
    mw_maze_save(maze, luaL_buffinitsize(L, &buffer, size), size);
    luaL_pushresultsize(&buffer, size);
    lua_setfield(L, -2, "state");
    return 1;
}

static int restore(lua_State *L)
{
    MwLayout layout = check_layout(L);
    mw_raw_field(L, 1, "stagger");
    layout.stagger = check_stagger(L, lua_gettop(L));
    mw_raw_field(L, 1, "revision");
    if (!lua_isinteger(L, -1) || mw_raw_field(L, 1, "state") != LUA_TSTRING)
        return luaL_error(L, "the saved maze is damaged: a part is missing");
    uint64_t revision = (uint64_t)lua_tointeger(L, -2);
    size_t size;
    const char *state = lua_tolstring(L, -1, &size);

    MwMaze *maze = push_maze(L, layout);
    mw_make_portal_room(L, -1, maze, 2 * mw_saved_portals(maze, size));
    MwError error;
    mw_check_done(L, mw_maze_restore(maze, state, size, &error), &error);
    maze->revision = revision;
    return 1;
}

const luaL_Reg mw_maze_makers[] = {
    {"generate", generate}, {"generate_counted", generate_counted},
    {"new", new_maze},      {"tiles", tiles},
    {"restore", restore},   {NULL, NULL},
};

const luaL_Reg mw_maze_saving_methods[] = {{"export", export}, {NULL, NULL}};
