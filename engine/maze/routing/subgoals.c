#include "maze/routing/subgoals.h"

#include "maze/shapes/lattice.h"

#include <string.h>

enum {
    LONGEST_SIDE = 32767,
    NO_NODE = -1,
};

typedef struct MwTile {
    int32_t node;
    // Toward each side: twice the number of plain floor tiles that follow, plus 1 if a subgoal and
    // not a wall ends them.
    uint16_t runs[4];
} MwTile;

static int32_t step_of(const MwSubgoals *subgoals, int side)
{
    return (int32_t[]){-subgoals->width, 1, subgoals->width, -1}[side];
}

static MwCell cell_of(const MwSubgoals *subgoals, int32_t tile)
{
    return mw_tile_y(tile) * subgoals->width + mw_tile_x(tile);
}

// Whether a diagonal step between two sides is allowed: all of the square of four tiles is floor.
static bool can_slant(const MwSubgoals *subgoals, MwCell cell, int side, int other)
{
    const MwTile *tile = &subgoals->tiles[cell];
    return tile->runs[side] && tile->runs[other] && tile[step_of(subgoals, side)].runs[other];
}

static bool is_subgoal(const MwSubgoals *subgoals, const uint8_t *open, MwCell cell)
{
    for (int side = 0; side < 4; side++) {
        int next = (side + 1) % 4;
        if (open[cell] >> side & open[cell] >> next & 1 &&
            !(open[cell + step_of(subgoals, side)] >> next & 1))
            return true;
    }
    return false;
}

static void measure_run(MwSubgoals *subgoals, const uint8_t *open, MwCell cell, int side)
{
    if (!(open[cell] >> side & 1))
        return;
    MwTile *tile = &subgoals->tiles[cell];
    const MwTile *next = tile + step_of(subgoals, side);
    tile->runs[side] = next->node != NO_NODE ? 1 : next->runs[side] + 2;
}

// Fills in the tiles, and returns the number of subgoals.
static int32_t survey(MwSubgoals *subgoals, const MwMaze *maze)
{
    int32_t nodes = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        subgoals->tiles[cell].node = is_subgoal(subgoals, maze->open, cell) ? nodes++ : NO_NODE;
        measure_run(subgoals, maze->open, cell, MW_NORTH);
        measure_run(subgoals, maze->open, cell, MW_WEST);
    }
    for (MwCell cell = maze->cells - 1; cell >= 0; cell--) {
        measure_run(subgoals, maze->open, cell, MW_SOUTH);
        measure_run(subgoals, maze->open, cell, MW_EAST);
    }
    return nodes;
}

// Looks along a side from a tile that is `slant` diagonal steps out, and adds the subgoal there if
// fewer than `limit` tiles come before it. Returns the limit for the next step out: what is beyond
// the end of this run would have a wall or a subgoal in its way.
static int32_t look(const MwSubgoals *subgoals, MwCell cell, int side, int32_t slant, int32_t limit,
                    MwEnd *end)
{
    int32_t run = subgoals->tiles[cell].runs[side];
    int32_t plain = run / 2;
    if (plain >= limit)
        return limit;
    if (run % 2) {
        int32_t node = subgoals->tiles[cell + (plain + 1) * step_of(subgoals, side)].node;
        end->ways[end->count++] = (MwAccess){node, slant * MW_DIAGONAL + (plain + 1) * MW_STRAIGHT};
    }
    return plain;
}

static void look_between(const MwSubgoals *subgoals, MwCell cell, int side, MwEnd *end)
{
    int other = (side + 1) % 4;
    int32_t step = step_of(subgoals, side) + step_of(subgoals, other);
    int32_t side_limit = subgoals->tiles[cell].runs[side] / 2;
    int32_t other_limit = subgoals->tiles[cell].runs[other] / 2;
    for (int32_t slant = 1; can_slant(subgoals, cell, side, other); slant++) {
        cell += step;
        if (subgoals->tiles[cell].node != NO_NODE) {
            end->ways[end->count++] =
                (MwAccess){subgoals->tiles[cell].node, (int64_t)slant * MW_DIAGONAL};
            return;
        }
        side_limit = look(subgoals, cell, side, slant, side_limit, end);
        other_limit = look(subgoals, cell, other, slant, other_limit, end);
    }
}

static MwEnd look_around(const MwSubgoals *subgoals, MwCell cell, MwAccess *ways)
{
    MwEnd end = {ways, 0};
    for (int side = 0; side < 4; side++) {
        look(subgoals, cell, side, 0, LONGEST_SIDE, &end);
        look_between(subgoals, cell, side, &end);
    }
    return end;
}

MwEnd mw_subgoals_connect(const MwSubgoals *subgoals, int32_t tile, MwAccess *ways)
{
    MwCell cell = cell_of(subgoals, tile);
    if (subgoals->tiles[cell].node == NO_NODE)
        return look_around(subgoals, cell, ways);
    ways[0] = (MwAccess){subgoals->tiles[cell].node, 0};
    return (MwEnd){ways, 1};
}

bool mw_subgoals_clear(const MwSubgoals *subgoals, int32_t from, int32_t to)
{
    int32_t across = mw_tile_x(to) - mw_tile_x(from);
    int32_t down = mw_tile_y(to) - mw_tile_y(from);
    int sideways = across > 0 ? MW_EAST : MW_WEST;
    int upright = down > 0 ? MW_SOUTH : MW_NORTH;
    across = abs(across);
    down = abs(down);

    MwCell cell = cell_of(subgoals, from);
    for (; across && down; across--, down--) {
        if (!can_slant(subgoals, cell, sideways, upright))
            return false;
        cell += step_of(subgoals, sideways) + step_of(subgoals, upright);
    }
    int side = across ? sideways : upright;
    for (int32_t left = across + down; left > 0;) {
        int32_t run = subgoals->tiles[cell].runs[side];
        if (!run)
            return false;
        left -= (run + 1) / 2;
        cell += (run + 1) / 2 * step_of(subgoals, side);
    }
    return true;
}

// Makes sure of room for `needed` edges, of which `kept` are there already.
static bool reserve(MwGraph *graph, size_t kept, size_t needed, size_t *capacity, MwPool *scratch,
                    MwError *error)
{
    if (needed <= *capacity)
        return true;
    if (needed > INT32_MAX / 2)
        return mw_fail(error, "this map is too intricate to index; try a smaller one");
    *capacity = 2 * needed + 8 * (size_t)graph->nodes;
    MwEdge *edges = mw_pool_array(scratch, *capacity, sizeof *edges, error);
    if (edges && kept)
        memcpy(edges, graph->edges, kept * sizeof *edges);
    graph->edges = edges;
    return edges;
}

static bool join_subgoals(const MwSubgoals *subgoals, MwGraph *graph, MwPool *scratch,
                          MwError *error)
{
    MwAccess *ways = mw_pool_array(scratch, (size_t)subgoals->most_ways, sizeof *ways, error);
    graph->first = mw_pool_array(scratch, (size_t)graph->nodes + 1, sizeof *graph->first, error);
    if (!ways || !graph->first)
        return false;

    size_t count = 0;
    size_t capacity = 0;
    for (int32_t node = 0; node < graph->nodes; node++) {
        MwEnd end = look_around(subgoals, cell_of(subgoals, graph->names[node]), ways);
        if (!reserve(graph, count, count + (size_t)end.count, &capacity, scratch, error))
            return false;
        for (int32_t i = 0; i < end.count; i++)
            graph->edges[count++] = (MwEdge){ways[i].node, (int32_t)ways[i].cost};
        graph->first[node + 1] = (int32_t)count;
    }
    return true;
}

static bool check_map(const MwMaze *maze, MwError *error)
{
    if (maze->wrap || !mw_maze_is_plain(maze))
        return mw_fail(error, "diagonal moves need a map with no wrap, portal or one-way passage");
    int32_t width = maze->layout.width;
    if (!mw_is_flat_grid(maze) || width > LONGEST_SIDE || maze->layout.height > LONGEST_SIDE)
        return mw_fail(error, "diagonal moves need a map of square tiles, at most %d each way",
                       LONGEST_SIDE);
    for (MwCell row = 0; row < maze->cells; row += width) {
        for (MwCell cell = row; cell < row + width; cell++) {
            bool east = cell + 1 < row + width && mw_maze_is_floor(maze, cell + 1);
            bool south = cell + width < maze->cells && mw_maze_is_floor(maze, cell + width);
            unsigned expected = (unsigned)east << MW_EAST | (unsigned)south << MW_SOUTH;
            if (mw_maze_is_floor(maze, cell) && expected & ~maze->open[cell])
                return mw_fail(error, "diagonal moves need a tile map, whose walls are solid "
                                      "cells; this maze has walls between floor cells");
        }
    }
    return true;
}

bool mw_subgoals_build(MwSubgoals *subgoals, MwGraph *graph, const MwMaze *maze, MwPool *pool,
                       MwPool *scratch, MwError *error)
{
    if (!check_map(maze, error))
        return false;
    int32_t width = maze->layout.width;
    int32_t height = maze->layout.height;
    // Each diagonal step, of which two rays together make fewer than the width, finds at most two.
    *subgoals = (MwSubgoals){.width = width, .most_ways = 8 + 4 * width};
    subgoals->tiles = mw_pool_array(pool, (size_t)maze->cells, sizeof *subgoals->tiles, error);
    if (!subgoals->tiles)
        return false;

    *graph = (MwGraph){.nodes = survey(subgoals, maze), .on_grid = true};
    graph->names = mw_pool_array(scratch, (size_t)graph->nodes, sizeof *graph->names, error);
    if (!graph->names)
        return false;
    const MwTile *tile = subgoals->tiles;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++, tile++) {
            if (tile->node != NO_NODE)
                graph->names[tile->node] = mw_tile(x, y);
        }
    }
    return join_subgoals(subgoals, graph, scratch, error);
}
