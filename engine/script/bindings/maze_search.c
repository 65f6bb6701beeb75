// native.maze: distances, paths and structure.
#include "script/bindings/maze.h"

#include "maze/measure.h"
#include "maze/structure.h"
#include "script/hollow.h"

#define MAX_COST 1e9

static const char *const search_options[] = {"blocked", "costs", NULL};
static const char *const flood_options[] = {"blocked", "costs", "backward", NULL};

// Reads the `costs` option of the table at `index`, if there is one.
static const double *check_costs(lua_State *L, const MwMaze *maze, int index, MwArena *arena)
{
    if (lua_isnil(L, index) || mw_raw_field(L, index, "costs") == LUA_TNIL)
        return NULL;
    int table = lua_gettop(L);
    if (!lua_istable(L, table))
        luaL_error(L, "costs must be a table of numbers by cell, as in { [12] = 5 }");

    double *costs = mw_arena_take(L, arena, (size_t)maze->cells, sizeof *costs);
    for (MwCell cell = 0; cell < maze->cells; cell++)
        costs[cell] = 1;
    mw_hollow_open(L, table);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        MwCell cell = mw_check_cell(L, maze, -2);
        costs[cell] = lua_type(L, -1) == LUA_TNUMBER ? lua_tonumber(L, -1) : 0;
        if (!(costs[cell] > 0 && costs[cell] <= MAX_COST))
            luaL_error(L,
                       "the cost of cell %d must be above 0 and at most 1e9; to bar a cell, "
                       "list it in `blocked`",
                       cell + 1);
    }
    return costs;
}

// The sources are argument 2 and the options, at `index`, are the last. Starts the arena.
static MwSearch check_search(lua_State *L, const MwMaze *maze, int index, const char *const *names,
                             MwArena *arena)
{
    lua_settop(L, index);
    arena->used = 0;
    mw_check_fields(L, index, names);
    MwSearch search = {.sources = mw_check_cells(L, maze, 2, arena)};
    search.blocked = mw_cells_field(L, maze, index, "blocked", arena);
    search.costs = check_costs(L, maze, index, arena);
    return search;
}

// A distance for each cell: counted in steps, or with costs.
typedef struct Field {
    bool weighted;
    int32_t *steps;
    double *costs;
} Field;

static Field flood(lua_State *L, const MwMaze *maze, MwArena *arena)
{
    MwSearch search = check_search(L, maze, 3, flood_options, arena);
    bool backward = mw_flag_field(L, 3, "backward");
    Field field = {.weighted = search.costs};
    MwError error;
    if (field.weighted) {
        field.costs = mw_arena_take(L, arena, (size_t)maze->cells, sizeof *field.costs);
        mw_check_done(L,
                      (backward ? mw_maze_distances_to : mw_maze_distances)(maze, &search,
                                                                            field.costs, &error),
                      &error);
    } else {
        field.steps = mw_arena_take(L, arena, (size_t)maze->cells, sizeof *field.steps);
        mw_check_done(
            L, (backward ? mw_maze_steps_to : mw_maze_steps)(maze, &search, field.steps, &error),
            &error);
    }
    return field;
}

static double distance_of(Field field, MwCell cell)
{
    return field.weighted ? field.costs[cell] : field.steps[cell];
}

static int distances(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwArena arena;
    Field field = flood(L, maze, &arena);
    lua_createtable(L, maze->cells, 0);
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        mw_push_distance(L, distance_of(field, cell));
        lua_rawseti(L, -2, cell + 1);
    }
    return 1;
}

static int farthest(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwArena arena;
    Field field = flood(L, maze, &arena);
    MwCell best = 0;
    for (MwCell cell = 1; cell < maze->cells; cell++) {
        if (distance_of(field, cell) > distance_of(field, best))
            best = cell;
    }
    luaL_argcheck(L, distance_of(field, best) >= 0, 2, "no cell to start from");
    mw_push_cell(L, best);
    mw_push_distance(L, distance_of(field, best));
    return 2;
}

static int path(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwArena arena;
    MwSearch search = check_search(L, maze, 4, search_options, &arena);
    search.goals = mw_check_cells(L, maze, 3, &arena);
    MwCell *cells = mw_arena_take(L, &arena, (size_t)maze->cells, sizeof *cells);
    size_t count;
    MwError error;
    mw_check_done(L, mw_maze_path(maze, &search, cells, &count, &error), &error);
    if (count)
        mw_push_cells(L, cells, count);
    else
        lua_pushnil(L);
    return 1;
}

static int components(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    lua_settop(L, 2);
    mw_check_fields(L, 2, search_options);
    MwArena arena;
    arena.used = 0;
    MwCells blocked = mw_cells_field(L, maze, 2, "blocked", &arena);
    int32_t *labels = mw_arena_take(L, &arena, (size_t)maze->cells, sizeof *labels);
    int32_t count;
    MwError error;
    mw_check_done(L, mw_maze_components(maze, blocked, labels, &count, &error), &error);

    lua_createtable(L, maze->cells, 0);
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        lua_pushinteger(L, labels[cell]);
        lua_rawseti(L, -2, cell + 1);
    }
    lua_pushinteger(L, count);
    return 2;
}

typedef struct Chokepoints {
    bool *cuts;
    MwCell *across;
} Chokepoints;

static Chokepoints find_chokepoints(lua_State *L, const MwMaze *maze, MwArena *arena)
{
    arena->used = 0;
    Chokepoints found;
    found.cuts = mw_arena_take(L, arena, (size_t)maze->cells, sizeof *found.cuts);
    found.across = mw_arena_take(L, arena, (size_t)maze->cells, sizeof *found.across);
    MwError error;
    mw_check_done(L, mw_maze_bottlenecks(maze, found.cuts, found.across, &error), &error);
    return found;
}

static int cut_cells(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwArena arena;
    const bool *cuts = find_chokepoints(L, maze, &arena).cuts;
    lua_newtable(L);
    lua_Integer count = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (cuts[cell]) {
            mw_push_cell(L, cell);
            lua_rawseti(L, -2, ++count);
        }
    }
    return 1;
}

static int bridges(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwArena arena;
    mw_push_passages(L, maze, find_chokepoints(L, maze, &arena).across);
    return 1;
}

static MwSpan find_span(lua_State *L, const MwMaze *maze)
{
    MwSpan span;
    MwError error;
    mw_check_done(L, mw_maze_farthest_pair(maze, &span, &error), &error);
    if (span.from == MW_NO_CELL)
        luaL_error(L, "this maze has no floor");
    return span;
}

static int farthest_pair(lua_State *L)
{
    MwSpan span = find_span(L, mw_check_maze(L));
    mw_push_cell(L, span.from);
    mw_push_cell(L, span.to);
    lua_pushinteger(L, span.steps);
    lua_pushboolean(L, span.exact);
    return 4;
}

static void set_integer(lua_State *L, const char *name, lua_Integer value)
{
    lua_pushinteger(L, value);
    lua_setfield(L, -2, name);
}

static int measure(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwSpan span;
    if (lua_isnoneornil(L, 2) && lua_isnoneornil(L, 3)) {
        span = find_span(L, maze);
    } else {
        span.from = mw_check_cell(L, maze, 2);
        span.to = mw_check_cell(L, maze, 3);
    }
    MwMeasures measures;
    MwError error;
    mw_check_done(L, mw_maze_measure(maze, span.from, span.to, &measures, &error), &error);
    if (measures.solution < 0) {
        lua_pushnil(L);
        return 1;
    }

    lua_newtable(L);
    set_integer(L, "from", span.from + 1);
    set_integer(L, "to", span.to + 1);
    set_integer(L, "solution", measures.solution);
    set_integer(L, "decisions", measures.decisions);
    set_integer(L, "false_paths", measures.false_paths);
    set_integer(L, "deepest", measures.deepest);
    set_integer(L, "difficulty", measures.difficulty);
    lua_pushnumber(L, measures.mean_depth);
    lua_setfield(L, -2, "mean_depth");
    return 1;
}

const luaL_Reg mw_maze_search_methods[] = {
    {"farthest_pair", farthest_pair}, {"measure", measure}, {"distances", distances},
    {"farthest", farthest},           {"path", path},       {"components", components},
    {"cut_cells", cut_cells},         {"bridges", bridges}, {NULL, NULL},
};
