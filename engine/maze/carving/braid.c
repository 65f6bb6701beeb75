#include "maze/carving/carve.h"
#include "maze/memory.h"
#include "maze/structure.h"
#include "maze/ways.h"

// A portal may lead into the wall, and a one-way side is there on purpose.
static bool must_stay(const MwMaze *maze, MwCell cell, MwCell other)
{
    return mw_maze_linked(maze, other, cell) || mw_portals_at(maze, cell).count ||
           mw_portals_at(maze, other).count;
}

// Opens a wall of a dead end, and returns how many dead ends that removed. Joining two of them
// opens the fewest walls, so it is preferred, unless only one more is wanted.
static size_t open_dead_end(MwMaze *maze, MwCell cell, const int32_t *regions, bool may_pair,
                            MwRandom *random)
{
    MwCell around[MW_MAX_SIDES];
    int sides = mw_maze_neighbours(maze, cell, around);
    MwCell choices[2][MW_MAX_SIDES];
    size_t counts[2] = {0, 0};
    for (int side = 0; side < sides; side++) {
        MwCell other = around[side];
        if (other == MW_NO_CELL || maze->open[cell] >> side & 1 || regions[other] != regions[cell])
            continue;
        if (MW_RARELY(!mw_maze_is_plain(maze)) && must_stay(maze, cell, other))
            continue;
        bool dead_end = mw_maze_is_dead_end(maze, other);
        choices[dead_end][counts[dead_end]++] = other;
    }

    bool pair = may_pair && counts[true];
    if (!counts[pair])
        return 0;
    mw_maze_link(maze, cell, choices[pair][mw_pick(random, counts[pair])]);
    return pair ? 2 : 1;
}

bool mw_maze_braid(MwMaze *maze, double percent, uint64_t seed, MwCells keep, MwError *error)
{
    if (!(percent >= 0 && percent <= 100))
        return mw_fail(error, "braid is a percentage, from 0 to 100");
    int32_t *regions = mw_array(2 * (size_t)maze->cells, sizeof *regions, error);
    int32_t region_count;
    if (!regions || !mw_maze_components(maze, keep, regions, &region_count, error)) {
        free(regions);
        return false;
    }

    MwCell *dead_ends = regions + maze->cells;
    size_t count = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (mw_maze_is_dead_end(maze, cell))
            dead_ends[count++] = cell;
    }
    MwRandom random = {seed};
    mw_shuffle(dead_ends, count, &random);

    size_t wanted = (size_t)((double)count * percent / 100 + 0.5);
    for (size_t i = 0; i < count && wanted; i++) {
        if (regions[dead_ends[i]] && mw_maze_is_dead_end(maze, dead_ends[i]))
            wanted -= open_dead_end(maze, dead_ends[i], regions, wanted > 1, &random);
    }
    free(regions);
    return true;
}
