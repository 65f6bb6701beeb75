// native.maze: positions, walls, directions, vision and collision.
#include "script/bindings/maze.h"

#include "maze/collision.h"
#include "maze/shapes/vector.h"
#include "maze/vision.h"
#include "maze/ways.h"

#include <math.h>

// Far beyond any maze, yet small enough to keep the arithmetic accurate.
#define FAR 1e8
#define MAX_VISION 64
#define MAX_WRAPPED_SWEEP 500 // which spans as many cells as the largest maze has

// A number, brought within `limit` of zero.
static double check_within(lua_State *L, int index, double limit)
{
    double number = luaL_checknumber(L, index);
    luaL_argcheck(L, !isnan(number), index, "not a number");
    return fmin(fmax(number, -limit), limit);
}

MwPoint mw_check_point(lua_State *L, int index)
{
    double x = check_within(L, index, FAR);
    return (MwPoint){x, check_within(L, index + 1, FAR)};
}

static MwBounds check_box(lua_State *L)
{
    MwPoint low = mw_check_point(L, 2);
    return (MwBounds){low, mw_check_point(L, 4)};
}

static double check_radius(lua_State *L, int index, double limit)
{
    double radius = check_within(L, index, limit);
    luaL_argcheck(L, radius >= 0, index, "a radius cannot be negative");
    return radius;
}

int mw_push_point(lua_State *L, MwPoint point)
{
    lua_pushnumber(L, point.x);
    lua_pushnumber(L, point.y);
    return 2;
}

// A list being built on top of the stack. The library's visits hold no memory, so it may raise.
typedef struct List {
    lua_State *L;
    lua_Integer count;
} List;

static List push_list(lua_State *L)
{
    lua_newtable(L);
    return (List){L, 0};
}

static void add_cell(MwCell cell, void *context)
{
    List *list = context;
    mw_push_cell(list->L, cell);
    lua_rawseti(list->L, -2, ++list->count);
}

static void add_point(List *list, MwPoint point)
{
    lua_pushnumber(list->L, point.x);
    lua_rawseti(list->L, -2, ++list->count);
    lua_pushnumber(list->L, point.y);
    lua_rawseti(list->L, -2, ++list->count);
}

// Adds a curve's points but the last, with which the next curve starts.
static void add_polyline(MwCurve curve, void *list)
{
    int pieces = mw_curve_pieces(curve);
    for (int i = 0; i < pieces; i++)
        add_point(list, mw_curve_point(curve, i, pieces));
}

static void add_segments(MwCurve curve, void *list)
{
    int pieces = mw_curve_pieces(curve);
    for (int i = 0; i < pieces; i++) {
        add_point(list, mw_curve_point(curve, i, pieces));
        add_point(list, mw_curve_point(curve, i + 1, pieces));
    }
}

static int position(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    return mw_push_point(L, mw_maze_position(maze, mw_check_cell(L, maze, 2)));
}

static int cell_at(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    mw_push_cell(L, mw_maze_cell_at(maze, mw_check_point(L, 2)));
    return 1;
}

static int bounds(lua_State *L)
{
    MwBounds box = mw_maze_bounds(mw_check_maze(L));
    mw_push_point(L, box.low);
    mw_push_point(L, box.high);
    return 4;
}

static int outline(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwCurve sides[MW_MAX_SIDES];
    int count = mw_maze_outline(maze, mw_check_cell(L, maze, 2), sides);
    List list = push_list(L);
    for (int side = 0; side < count; side++)
        add_polyline(sides[side], &list);
    return 1;
}

static int cells_in(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwBounds box = check_box(L);
    List list = push_list(L);
    mw_maze_visit_cells(maze, box, add_cell, &list);
    return 1;
}

static int walls(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwBounds box = lua_isnoneornil(L, 2) ? mw_maze_bounds(maze) : check_box(L);
    List list = push_list(L);
    mw_maze_visit_walls(maze, box, add_segments, &list);
    return 1;
}

static int length(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwArena arena;
    arena.used = 0;
    MwCells path = mw_check_route(L, maze, 2, &arena);
    lua_pushnumber(L, mw_maze_path_length(maze, path.items, path.count));
    return 1;
}

// A line that goes straight on where a seam or portal breaks the drawn one.
typedef struct Unrolling {
    List list;
    bool breaks;
    MwPoint pen, shift;
} Unrolling;

static void add_unrolled(MwCurve curve, void *context)
{
    Unrolling *line = context;
    line->shift.x += line->pen.x - curve.a.x;
    line->shift.y += line->pen.y - curve.a.y;
    line->pen = curve.b;
    int pieces = mw_curve_pieces(curve);
    for (int i = 0; i < pieces; i++) {
        MwPoint point = mw_curve_point(curve, i, pieces);
        add_point(&line->list, line->breaks ? mw_along(point, line->shift, 1) : point);
    }
}

static int centre_line(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwArena arena;
    arena.used = 0;
    MwCells path = mw_check_route(L, maze, 2, &arena);
    Unrolling line = {.list = push_list(L), .breaks = maze->wrap || maze->portal_entries};
    if (path.count)
        line.pen = mw_maze_position(maze, path.items[0]);
    for (size_t first = 0, end = 1; end <= path.count; end++) {
        const MwCell *last = &path.items[end - 1];
        const MwPortal *portal = end < path.count ? mw_maze_portal(maze, last[0], last[1]) : NULL;
        if (!portal && end < path.count)
            continue;
        mw_maze_visit_path(maze, path.items + first, end - first, add_unrolled, &line);
        MwPoint at = mw_maze_position(maze, *last);
        add_unrolled(
            (MwCurve){at, portal ? mw_along(at, mw_headings[portal->direction], 1) : at, 0}, &line);
        first = end;
    }
    return 1;
}

static int steer(lua_State *L, MwCell (*choose)(const MwMaze *, MwCell, MwDirection))
{
    const MwMaze *maze = mw_check_maze(L);
    MwCell cell = mw_check_cell(L, maze, 2);
    mw_push_cell(
        L, choose(maze, cell, (MwDirection)mw_check_name(L, 3, "direction", mw_direction_names)));
    return 1;
}

static int toward(lua_State *L)
{
    return steer(L, mw_maze_toward);
}

static int facing(lua_State *L)
{
    return steer(L, mw_maze_facing);
}

static int direction(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwCell from = mw_check_cell(L, maze, 2);
    MwCell to = mw_check_cell(L, maze, 3);
    bool adjacent = mw_maze_side(maze, from, to) >= 0 || mw_maze_linked(maze, from, to);
    lua_pushstring(L, adjacent ? mw_direction_names[mw_maze_direction(maze, from, to)] : NULL);
    return 1;
}

static int sight(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwCell cell = mw_check_cell(L, maze, 2);
    double radius = check_radius(L, 3, MAX_VISION);
    MwCell few[1024];
    MwCell *seen = few;
    size_t count = mw_maze_sight(maze, cell, radius, seen, 1024);
    if (count > 1024) {
        seen = lua_newuserdatauv(L, count * sizeof *seen, 0);
        size_t again = mw_maze_sight(maze, cell, radius, seen, count);
        count = again < count ? again : count;
    }
    mw_push_cells(L, seen, count);
    return 1;
}

static int light(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwPoint eye = mw_check_point(L, 2);
    double radius = check_radius(L, 4, MAX_VISION);
    MwPoint few[1024];
    MwPoint *points = few;
    size_t capacity = 1024;
    size_t count;
    while ((count = mw_maze_light(maze, eye, radius, points, capacity)) > capacity) {
        capacity = count;
        points = lua_newuserdatauv(L, capacity * sizeof *points, 0);
    }
    lua_createtable(L, 2 * (int)count, 0);
    List list = {L, 0};
    for (size_t i = 0; i < count; i++)
        add_point(&list, points[i]);
    return 1;
}

static int sweep(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwPoint start = mw_check_point(L, 2);
    MwPoint move = mw_check_point(L, 4);
    luaL_argcheck(L, fabs(move.x) < FAR && fabs(move.y) < FAR, 4, "a move must be under 1e8");
    double radius = check_radius(L, 6, FAR);
    luaL_argcheck(L, !maze->wrap || fmax(fabs(move.x), fabs(move.y)) + radius <= MAX_WRAPPED_SWEEP,
                  4, "in a wrapped maze, a move and its radius must come to at most 500");
    MwHit hit;
    if (!mw_maze_sweep(maze, start, move, radius, &hit)) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushnumber(L, hit.fraction);
    return 1 + mw_push_point(L, hit.normal);
}

const luaL_Reg mw_maze_geometry_methods[] = {
    {"position", position},
    {"cell_at", cell_at},
    {"bounds", bounds},
    {"outline", outline},
    {"cells_in", cells_in},
    {"walls", walls},
    {"length", length},
    {"centre_line", centre_line},
    {"toward", toward},
    {"facing", facing},
    {"direction", direction},
    {"sight", sight},
    {"light", light},
    {"sweep", sweep},
    {NULL, NULL},
};
