// Randomised depth-first search: long, winding corridors and few dead ends. There is no stack; each
// cell remembers the side that leads back.
#include "maze/carving/carve.h"
#include "maze/memory.h"

static void carve_patch(MwMaze *maze, MwCell start, uint8_t *ways_back, MwRandom *random)
{
    for (MwCell cell = start;;) {
        MwCell next = mw_carve_onward(maze, cell, random);
        if (next != MW_NO_CELL) {
            ways_back[next] = (uint8_t)mw_lowest_bit(maze->open[next]);
            cell = next;
        } else if (cell != start) {
            MwCell around[MW_MAX_SIDES];
            mw_maze_neighbours(maze, cell, around);
            cell = around[ways_back[cell]];
        } else {
            return;
        }
    }
}

bool mw_carve_any_backtracker(MwMaze *maze, MwRandom *random, MwError *error)
{
    uint8_t *ways_back = mw_array((size_t)maze->cells, 1, error);
    if (!ways_back)
        return false;
    MwCell first = (MwCell)mw_pick(random, (size_t)maze->cells);
    for (MwCell i = 0; i < maze->cells; i++) {
        MwCell start = (first + i) % maze->cells;
        if (mw_is_uncarved(maze, start))
            carve_patch(maze, start, ways_back, random);
    }
    free(ways_back);
    return true;
}

// The same on squares with no mask, in the maze's own bytes: a square has four bits to spare.
static void carve_squares(MwMaze *maze, MwRandom *stream)
{
    // For each set of sides: how many it has, and which, two bits each.
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    static const uint8_t members[16] = {0x00, 0x00, 0x01, 0x04, 0x02, 0x08, 0x09, 0x24,
                                        0x03, 0x0c, 0x0d, 0x34, 0x0e, 0x38, 0x39, 0xe4};
    static const int32_t column_steps[4] = {0, 1, 0, -1};
    const int32_t width = maze->layout.width;
    const MwCell cells = maze->cells;
    const MwCell steps[4] = {-width, 1, width, -1};
    uint8_t *open = maze->open;
    MwRandom random = *stream;

    const MwCell start = (MwCell)mw_pick(&random, (size_t)cells);
    MwCell cell = start;
    int32_t column = start % width;
    for (;;) {
        unsigned uncarved = (unsigned)(cell >= width && !open[cell - width]) << MW_NORTH |
                            (unsigned)(column + 1 < width && !open[cell + 1]) << MW_EAST |
                            (unsigned)(cell + width < cells && !open[cell + width]) << MW_SOUTH |
                            (unsigned)(column > 0 && !open[cell - 1]) << MW_WEST;
        unsigned side;
        if (uncarved) {
            side = members[uncarved] >> 2 * mw_pick(&random, counts[uncarved]) & 3;
            open[cell] |= 1U << side;
            open[cell + steps[side]] = (uint8_t)(1U << (side ^ 2) | (side ^ 2) << 4);
        } else if (cell != start) {
            side = open[cell] >> 4;
            open[cell] &= 15;
        } else {
            break;
        }
        cell += steps[side];
        column += column_steps[side];
    }
    *stream = random;
}

bool mw_carve_backtracker(MwMaze *maze, MwRandom *random, MwError *error)
{
    if (!mw_is_flat_grid(maze) || mw_has_solid_cells(maze))
        return mw_carve_any_backtracker(maze, random, error);
    carve_squares(maze, random);
    return true;
}
