// Generators that grow one tree outward from a cell, and differ in where they grow it next.
#include "maze/carving/carve.h"
#include "maze/memory.h"

enum {
    LATEST = 4096
};

// Working room: a list that can hold every cell, and which cells have been on it.
typedef struct Growth {
    MwCell *cells;
    size_t count;
    bool *listed;
} Growth;

// Grows a tree over a patch of floor.
typedef void Grower(MwMaze *maze, MwCell start, Growth growth, MwRandom *random);

static bool grow_everywhere(MwMaze *maze, Grower *grow, MwRandom *random, MwError *error)
{
    MwCell *cells = mw_array((size_t)maze->cells, sizeof *cells, error);
    bool *listed = mw_array((size_t)maze->cells, sizeof *listed, error);
    bool ready = cells && listed;
    MwCell first = (MwCell)mw_pick(random, (size_t)maze->cells);
    for (MwCell i = 0; ready && i < maze->cells; i++) {
        MwCell start = (first + i) % maze->cells;
        if (mw_is_uncarved(maze, start))
            grow(maze, start, (Growth){cells, 0, listed}, random);
    }
    free(cells);
    free(listed);
    return ready;
}

// Adds a cell's uncarved neighbours to the frontier, each once.
static void widen(const MwMaze *maze, MwCell cell, Growth *frontier)
{
    MwCell around[MW_MAX_SIDES];
    int sides = mw_maze_neighbours(maze, cell, around);
    for (int side = 0; side < sides; side++) {
        if (mw_is_uncarved(maze, around[side]) && !frontier->listed[around[side]]) {
            frontier->listed[around[side]] = true;
            frontier->cells[frontier->count++] = around[side];
        }
    }
}

// Joins a cell on the frontier to a random neighbour in the tree that grew from `root`.
static void attach(MwMaze *maze, MwCell cell, MwCell root, MwRandom *random)
{
    MwCell around[MW_MAX_SIDES];
    int sides = mw_maze_neighbours(maze, cell, around);
    int choices[MW_MAX_SIDES];
    size_t count = 0;
    for (int side = 0; side < sides; side++) {
        if (around[side] == root || (around[side] != MW_NO_CELL && maze->open[around[side]]))
            choices[count++] = side;
    }
    if (count) {
        int side = choices[mw_pick(random, count)];
        mw_carve(maze, cell, side, around[side]);
    }
}

// Prim's: a random cell of the frontier joins the tree. Short dead ends, radiating from the start.
static void grow_prim(MwMaze *maze, MwCell start, Growth frontier, MwRandom *random)
{
    frontier.listed[start] = true;
    widen(maze, start, &frontier);
    while (frontier.count) {
        size_t chosen = mw_pick(random, frontier.count);
        MwCell cell = frontier.cells[chosen];
        frontier.cells[chosen] = frontier.cells[--frontier.count];
        attach(maze, cell, start, random);
        widen(maze, cell, &frontier);
    }
}

// Hunt and kill: walk until stuck, then join the next cell beside the tree and walk from there. The
// hunt takes cells in the order that walks passed them, so it never rescans the maze.
static void grow_hunting(MwMaze *maze, MwCell start, Growth frontier, MwRandom *random)
{
    frontier.listed[start] = true;
    size_t hunted = 0;
    for (MwCell cell = start;;) {
        for (; cell != MW_NO_CELL; cell = mw_carve_onward(maze, cell, random))
            widen(maze, cell, &frontier);
        while (hunted < frontier.count && maze->open[frontier.cells[hunted]])
            hunted++;
        if (hunted == frontier.count)
            return;
        cell = frontier.cells[hunted];
        attach(maze, cell, start, random);
    }
}

// Growing tree: carve on from the newest cell three times in four, and otherwise from any of
// the latest few thousand. Reaching further back would miss the cache.
static void grow_mixed(MwMaze *maze, MwCell start, Growth growth, MwRandom *random)
{
    MwCell *active = growth.cells;
    size_t count = 0;
    active[count++] = start;
    while (count) {
        size_t reach = count < LATEST ? count : LATEST;
        size_t chosen = count - 1 - (mw_pick(random, 4) ? 0 : mw_pick(random, reach));
        MwCell next = mw_carve_onward(maze, active[chosen], random);
        if (next != MW_NO_CELL) {
            active[count++] = next;
        } else if (chosen != --count) {
            // The oldest cell fills the gap, which leaves the newest where it is.
            active[chosen] = active[0];
            active++;
        }
    }
}

bool mw_carve_prim(MwMaze *maze, MwRandom *random, MwError *error)
{
    return grow_everywhere(maze, grow_prim, random, error);
}

bool mw_carve_hunt_and_kill(MwMaze *maze, MwRandom *random, MwError *error)
{
    return grow_everywhere(maze, grow_hunting, random, error);
}

bool mw_carve_growing_tree(MwMaze *maze, MwRandom *random, MwError *error)
{
    return grow_everywhere(maze, grow_mixed, random, error);
}
