// Kruskal's maze: open the walls in a random order, except those that would close a loop.
//
// That is the minimum spanning tree for random weights, and any way of finding it gives the same
// maze. This is Boruvka's: in each round, every region opens its lightest wall. It reads memory in
// order, where going by weight would miss the cache at every wall of a large maze.
#include "maze/carving/carve.h"
#include "maze/memory.h"

typedef struct Wall {
    uint64_t weight; // random above; below, cell * MW_MAX_SIDES + side, so that no two are equal
    int32_t regions[2];
} Wall;

// Lists each wall between floor cells once, or with no list only counts them.
static size_t list_walls(const MwMaze *maze, Wall *walls, MwRandom *random)
{
    size_t count = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell around[MW_MAX_SIDES];
        int sides = mw_maze_is_floor(maze, cell) ? mw_maze_neighbours(maze, cell, around) : 0;
        for (int side = 0; side < sides; side++) {
            if (around[side] < cell || !mw_maze_is_floor(maze, around[side]))
                continue;
            uint32_t name = (uint32_t)(cell * MW_MAX_SIDES + side);
            if (walls)
                walls[count] = (Wall){mw_random_next(random) << 32 | name, {cell, around[side]}};
            count++;
        }
    }
    return count;
}

// Opens each region's lightest wall, and joins the regions in `sets`.
static void open_lightest(MwMaze *maze, const Wall *walls, size_t count, int32_t regions,
                          uint64_t *lightest, int32_t *sets)
{
    for (int32_t region = 0; region < regions; region++) {
        lightest[region] = UINT64_MAX;
        sets[region] = 0;
    }
    for (const Wall *wall = walls; wall < walls + count; wall++) {
        for (int i = 0; i < 2; i++) {
            uint64_t *least = &lightest[wall->regions[i]];
            *least = wall->weight < *least ? wall->weight : *least;
        }
    }
    for (const Wall *wall = walls; wall < walls + count; wall++) {
        if (wall->weight != lightest[wall->regions[0]] &&
            wall->weight != lightest[wall->regions[1]])
            continue;
        MwCell cell = (MwCell)((uint32_t)wall->weight / MW_MAX_SIDES);
        int side = (int)(wall->weight % MW_MAX_SIDES);
        MwCell around[MW_MAX_SIDES];
        mw_maze_neighbours(maze, cell, around);
        mw_carve(maze, cell, side, around[side]);
        mw_set_join(sets, wall->regions[0], wall->regions[1]);
    }
}

// Replaces each entry of `sets` with a new number for its set, and returns how many there are. An
// entry refers only to a lower one, which has its number by then.
static int32_t renumber(int32_t *sets, int32_t count)
{
    int32_t regions = 0;
    for (int32_t i = 0; i < count; i++)
        sets[i] = sets[i] ? sets[sets[i] - 1] : regions++;
    return regions;
}

// Keeps the walls that still lie between two regions, and returns how many.
static size_t keep_borders(Wall *walls, size_t count, const int32_t *numbers)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Wall wall = {walls[i].weight, {numbers[walls[i].regions[0]], numbers[walls[i].regions[1]]}};
        walls[kept] = wall;
        kept += wall.regions[0] != wall.regions[1];
    }
    return kept;
}

bool mw_carve_kruskal(MwMaze *maze, MwRandom *random, MwError *error)
{
    Wall *walls = mw_array(list_walls(maze, NULL, NULL), sizeof *walls, error);
    uint64_t *lightest = mw_array((size_t)maze->cells, sizeof *lightest, error);
    int32_t *sets = mw_array((size_t)maze->cells, sizeof *sets, error);
    bool ready = walls && lightest && sets;
    int32_t regions = maze->cells;
    for (size_t count = ready ? list_walls(maze, walls, random) : 0; count;) {
        open_lightest(maze, walls, count, regions, lightest, sets);
        regions = renumber(sets, regions);
        count = keep_borders(walls, count, sets);
    }
    free(walls);
    free(lightest);
    free(sets);
    return ready;
}
