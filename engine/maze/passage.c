#include "maze/passage.h"

#include "maze/shapes/vector.h"
#include "maze/ways.h"

int mw_maze_ways(const MwMaze *maze, MwCell cell, MwFlow flow, MwCell ways[MW_MAX_WAYS])
{
    int count = 0;
    if (flow == MW_OUTWARD || !maze->one_ways) {
        count = mw_links(maze, cell, ways);
    } else {
        MwCell around[MW_MAX_SIDES];
        int sides = mw_maze_neighbours(maze, cell, around);
        for (int side = 0; side < sides; side++) {
            if (mw_side_flow(maze, cell, side, around[side]) & flow)
                ways[count++] = around[side];
        }
    }
    if (!maze->portal_entries)
        return count;

    MwPortals portals = mw_portals_at(maze, cell);
    for (int i = 0; i < portals.count; i++) {
        if (portals.items[i].flow & flow)
            ways[count++] = portals.items[i].to;
    }
    return count;
}

int mw_maze_way_count(const MwMaze *maze, MwCell cell)
{
    MwCell ways[MW_MAX_WAYS];
    return mw_maze_ways(maze, cell, MW_BOTH_WAYS, ways);
}

bool mw_has_one_ways(const MwMaze *maze)
{
    for (int32_t i = 0; i < maze->portal_entries; i++) {
        if (maze->portals[i].flow != MW_BOTH_WAYS)
            return true;
    }
    return maze->one_ways;
}

// Adds a cell to a sorted list, and returns the new count.
static int insert(MwCell *cells, int count, MwCell cell)
{
    int place = count;
    for (; place > 0 && cells[place - 1] > cell; place--)
        cells[place] = cells[place - 1];
    cells[place] = cell;
    return count + 1;
}

int mw_maze_passages(const MwMaze *maze, MwCell cell, unsigned sides, MwCell higher[MW_MAX_SIDES])
{
    MwCell around[MW_MAX_SIDES];
    unsigned all = (1U << mw_maze_neighbours(maze, cell, around)) - 1;
    int count = 0;
    for (sides &= maze->one_ways ? all : maze->open[cell]; sides; sides &= sides - 1) {
        int side = mw_lowest_bit(sides);
        if (around[side] > cell && mw_side_flow(maze, cell, side, around[side]))
            count = insert(higher, count, around[side]);
    }
    return count;
}

int mw_maze_higher_ways(const MwMaze *maze, MwCell cell, MwCell higher[MW_MAX_WAYS])
{
    MwCell ways[MW_MAX_WAYS];
    int total = mw_ways(maze, mw_maze_is_plain(maze), cell, MW_BOTH_WAYS, ways);
    int count = 0;
    for (int i = 0; i < total; i++) {
        if (ways[i] > cell)
            count = insert(higher, count, ways[i]);
    }
    return count;
}

bool mw_maze_passage(const MwMaze *maze, MwCell from, MwCell to, MwPassage *passage)
{
    if (!mw_maze_linked(maze, from, to))
        return false;
    const MwPortal *portal = mw_maze_portal(maze, from, to);
    *passage = (MwPassage){
        .direction = mw_maze_direction(maze, from, to),
        .length = mw_maze_path_length(maze, (MwCell[]){from, to}, 2),
    };
    if (portal) {
        passage->kind = MW_PORTAL;
        passage->offset =
            mw_is_zero(portal->offset) ? mw_headings[portal->direction] : portal->offset;
    } else {
        passage->kind = mw_is_zero(mw_seam_jump(maze, from, to)) ? MW_SIDE : MW_SEAM;
        passage->offset = mw_maze_offset(maze, from, to);
    }
    return true;
}
