// Kruskal's algorithm: open the walls in a random order, except those that would close a loop.
#include "maze/carve.h"
#include "maze/memory.h"

// Lists each wall between floor cells once, as cell * MW_MAX_SIDES + side, or only counts them.
static size_t list_walls(const MwMaze *maze, int32_t *walls)
{
    size_t count = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell around[MW_MAX_SIDES];
        int sides = mw_maze_is_floor(maze, cell) ? mw_maze_neighbours(maze, cell, around) : 0;
        for (int side = 0; side < sides; side++) {
            if (around[side] < cell || !mw_maze_is_floor(maze, around[side]))
                continue;
            if (walls)
                walls[count] = cell * MW_MAX_SIDES + side;
            count++;
        }
    }
    return count;
}

bool mw_carve_kruskal(MwMaze *maze, MwRandom *random, MwError *error)
{
    int32_t *walls = mw_array(list_walls(maze, NULL), sizeof *walls, error);
    int32_t *sets = mw_array((size_t)maze->cells, sizeof *sets, error);
    bool ready = walls && sets;
    size_t count = ready ? list_walls(maze, walls) : 0;
    mw_shuffle(walls, count, random);
    for (size_t i = 0; i < count; i++) {
        MwCell cell = walls[i] / MW_MAX_SIDES;
        int side = walls[i] % MW_MAX_SIDES;
        MwCell around[MW_MAX_SIDES];
        mw_maze_neighbours(maze, cell, around);
        if (mw_set_join(sets, cell, around[side]))
            mw_carve(maze, cell, side, around[side]);
    }
    free(walls);
    free(sets);
    return ready;
}
