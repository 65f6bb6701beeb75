// native.maze: one-way passages, portals and wrapped edges.
#include "script/bindings/maze.h"
#include "script/hollow.h"

static int passage(lua_State *L)
{
    static const char *const kinds[] = {"side", "seam", "portal"};

    const MwMaze *maze = mw_check_maze(L);
    MwCell from = mw_check_cell(L, maze, 2);
    MwPassage way;
    if (!mw_maze_passage(maze, from, mw_check_cell(L, maze, 3), &way)) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushstring(L, mw_direction_names[way.direction]);
    lua_pushnumber(L, way.length);
    mw_push_point(L, way.offset);
    lua_pushstring(L, kinds[way.kind]);
    return 5;
}

static int one_ways(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    lua_newtable(L);
    lua_Integer total = 0;
    for (MwCell cell = 0; total < maze->one_ways && cell < maze->cells; cell++) {
        MwCell links[MW_MAX_SIDES];
        int count = mw_maze_links(maze, cell, links);
        for (int i = 0; i < count; i++) {
            if (!mw_maze_linked(maze, links[i], cell)) {
                mw_push_cells(L, (MwCell[]){cell, links[i]}, 2);
                lua_rawseti(L, -2, ++total);
            }
        }
    }
    return 1;
}

static MwDirection direction_field(lua_State *L, int index, const char *name)
{
    if (mw_raw_field(L, index, name) == LUA_TNIL)
        return MW_SPARE_DIRECTION;
    return (MwDirection)mw_check_name(L, -1, "direction", mw_direction_names);
}

static MwPoint check_offset(lua_State *L, int index)
{
    mw_hollow_open(L, index);
    if (!lua_istable(L, index) || lua_rawgeti(L, index, 1) != LUA_TNUMBER ||
        lua_rawgeti(L, index, 2) != LUA_TNUMBER)
        luaL_error(L, "a portal's offset must be two numbers, as in { 0, -1 }");
    return (MwPoint){lua_tonumber(L, -2), lua_tonumber(L, -1)};
}

// `from` and `to` are passed over, so that what maze:portals lists can be given back.
static void read_options(lua_State *L, int index, MwPortal *portal)
{
    static const char *const names[] = {"one_way", "direction", "back", "length",
                                        "offset",  "from",      "to",   NULL};

    mw_check_fields(L, index, names);
    portal->flow = mw_flag_field(L, index, "one_way") ? MW_OUTWARD : MW_BOTH_WAYS;
    portal->direction = direction_field(L, index, "direction");
    portal->back = direction_field(L, index, "back");
    if (portal->flow == MW_OUTWARD && portal->back != MW_SPARE_DIRECTION)
        luaL_error(L, "a one-way portal has no direction `back`");
    if (mw_raw_field(L, index, "length") != LUA_TNIL)
        portal->length = lua_type(L, -1) == LUA_TNUMBER ? lua_tonumber(L, -1) : 0;
    if (mw_raw_field(L, index, "offset") != LUA_TNIL)
        portal->offset = check_offset(L, lua_gettop(L));
}

static int add_portal(lua_State *L)
{
    MwMaze *maze = mw_check_maze(L);
    lua_settop(L, 4);
    MwCell from = mw_check_cell(L, maze, 2);
    MwPortal portal = mw_default_portal(from, mw_check_cell(L, maze, 3));
    if (!lua_isnil(L, 4))
        read_options(L, 4, &portal);
    mw_make_portal_room(L, 1, maze, maze->portal_entries + 2);
    MwError error;
    if (!mw_maze_add_portal(maze, portal, &error))
        return luaL_error(L, "no portal can lead from cell %d to cell %d: %s", portal.from + 1,
                          portal.to + 1, error.message);
    return 0;
}

static void push_portal(lua_State *L, MwPortal portal)
{
    lua_createtable(L, 0, 6);
    mw_push_cell(L, portal.from);
    lua_setfield(L, -2, "from");
    mw_push_cell(L, portal.to);
    lua_setfield(L, -2, "to");
    lua_pushstring(L, mw_direction_names[portal.direction]);
    lua_setfield(L, -2, "direction");
    mw_push_distance(L, portal.length);
    lua_setfield(L, -2, "length");
    if (portal.flow == MW_OUTWARD) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, "one_way");
    } else {
        lua_pushstring(L, mw_direction_names[portal.back]);
        lua_setfield(L, -2, "back");
    }
    if (portal.offset.x != 0 || portal.offset.y != 0) {
        lua_createtable(L, 2, 0);
        mw_push_point(L, portal.offset);
        lua_rawseti(L, -3, 2);
        lua_rawseti(L, -2, 1);
        lua_setfield(L, -2, "offset");
    }
}

static int portals(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    lua_newtable(L);
    lua_Integer total = 0;
    for (int32_t i = 0; i < maze->portal_entries; i++) {
        if (mw_portal_is_first(&maze->portals[i])) {
            push_portal(L, maze->portals[i]);
            lua_rawseti(L, -2, ++total);
        }
    }
    return 1;
}

static int period(lua_State *L)
{
    return mw_push_point(L, mw_maze_period(mw_check_maze(L)));
}

static int fold(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    return mw_push_point(L, mw_maze_fold(maze, mw_check_point(L, 2)));
}

static int offset(lua_State *L)
{
    const MwMaze *maze = mw_check_maze(L);
    MwCell from = mw_check_cell(L, maze, 2);
    return mw_push_point(L, mw_maze_offset(maze, from, mw_check_cell(L, maze, 3)));
}

const luaL_Reg mw_maze_passage_methods[] = {
    {"passage", passage}, {"one_ways", one_ways}, {"portal", add_portal}, {"portals", portals},
    {"period", period},   {"fold", fold},         {"offset", offset},     {NULL, NULL},
};
