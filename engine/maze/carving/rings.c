// The classical labyrinth. Ring wall k, between ring k and the one inside it, has k gaps at least
// 180/k degrees apart, none in line with a gap of the wall inside it. The outermost ring is an open
// lane. Within it, radial walls leave exactly one way from each outer gap to the centre. They stand
// between cells, and a gap is a whole side of a cell, so none can block a gap.
#include "maze/carving/carve.h"
#include "maze/memory.h"

static MwCell ring_cell(int32_t ring, int32_t index)
{
    return (MwCell)mw_ring_start(ring) + index % mw_ring_cells(ring);
}

// A ring cell's last three sides face clockwise, inward and anticlockwise.
static MwCell clockwise_of(const MwMaze *maze, MwCell cell)
{
    MwCell around[MW_MAX_SIDES];
    return around[mw_maze_neighbours(maze, cell, around) - 3];
}

static MwCell inward_of(const MwMaze *maze, MwCell cell)
{
    MwCell around[MW_MAX_SIDES];
    return around[mw_maze_neighbours(maze, cell, around) - 2];
}

// Puts one gap in each of `ring` equal sectors, clear of the sector's end.
static void open_gaps(MwMaze *maze, int32_t ring, int32_t *sets, MwRandom *random)
{
    int32_t count = mw_ring_cells(ring);
    int32_t spacing = (count + 2 * ring - 1) / (2 * ring);
    int32_t turn = (int32_t)mw_pick(random, (size_t)count);
    for (int32_t sector = 0; sector < ring; sector++) {
        int32_t first = sector * count / ring;
        int32_t choices = (sector + 1) * count / ring - first - spacing + 1;
        MwCell cell;
        // Only gaps are open so far. Those of the wall inside are spaced too, so some choice is
        // free.
        do {
            cell = ring_cell(ring, turn + first + (int32_t)mw_pick(random, (size_t)choices));
        } while (maze->open[inward_of(maze, cell)]);
        mw_maze_link(maze, cell, inward_of(maze, cell));
        mw_set_join(sets, cell, inward_of(maze, cell));
    }
}

bool mw_carve_rings(MwMaze *maze, MwRandom *random, MwError *error)
{
    int32_t *sets = mw_array(2 * (size_t)maze->cells, sizeof *sets, error);
    if (!sets)
        return false;
    for (int32_t ring = 1; ring <= maze->layout.width; ring++)
        open_gaps(maze, ring, sets, random);

    // Open the corridors in a random order. What would close a loop stays as a radial wall.
    MwCell lane = ring_cell(maze->layout.width, 0);
    MwCell *order = sets + maze->cells;
    for (MwCell cell = 1; cell < maze->cells; cell++)
        order[cell - 1] = cell;
    mw_shuffle(order, (size_t)lane - 1, random);
    for (MwCell i = 0; i < maze->cells - 1; i++) {
        MwCell next = clockwise_of(maze, order[i]);
        if (next >= lane || mw_set_join(sets, order[i], next))
            mw_maze_link(maze, order[i], next);
    }
    free(sets);
    return true;
}
