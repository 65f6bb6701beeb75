// Generators that grow one tree outward from a cell, and differ in where they grow it next.
#include "maze/carve.h"
#include "maze/memory.h"

// Grows a tree over a patch of floor. `cells` has room for the whole maze; `marks` starts as zeros.
typedef void Grower(MwMaze *maze, MwCell start, MwCell *cells, bool *marks, MwRandom *random);

static bool grow_everywhere(MwMaze *maze, Grower *grow, MwRandom *random, MwError *error)
{
    MwCell *cells = mw_array((size_t)maze->cells, sizeof *cells, error);
    bool *marks = mw_array((size_t)maze->cells, sizeof *marks, error);
    bool ready = cells && marks;
    MwCell first = (MwCell)mw_pick(random, (size_t)maze->cells);
    for (MwCell i = 0; ready && i < maze->cells; i++) {
        MwCell start = (first + i) % maze->cells;
        if (mw_is_uncarved(maze, start))
            grow(maze, start, cells, marks, random);
    }
    free(cells);
    free(marks);
    return ready;
}

// Adds a cell's uncarved neighbours to the frontier, each once. Returns the frontier's new size.
static size_t widen(const MwMaze *maze, MwCell cell, MwCell *frontier, size_t count, bool *listed)
{
    MwCell around[MW_MAX_SIDES];
    int sides = mw_maze_neighbours(maze, cell, around);
    for (int side = 0; side < sides; side++) {
        if (mw_is_uncarved(maze, around[side]) && !listed[around[side]]) {
            listed[around[side]] = true;
            frontier[count++] = around[side];
        }
    }
    return count;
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
static void grow_prim(MwMaze *maze, MwCell start, MwCell *frontier, bool *listed, MwRandom *random)
{
    listed[start] = true;
    size_t count = widen(maze, start, frontier, 0, listed);
    while (count) {
        size_t chosen = mw_pick(random, count);
        MwCell cell = frontier[chosen];
        frontier[chosen] = frontier[--count];
        attach(maze, cell, start, random);
        count = widen(maze, cell, frontier, count, listed);
    }
}

// Hunt and kill: walk until stuck, then join the next cell beside the tree and walk from there. The
// hunt takes cells in the order that walks passed them, so it never rescans the maze.
static void grow_hunting(MwMaze *maze, MwCell start, MwCell *frontier, bool *listed,
                         MwRandom *random)
{
    listed[start] = true;
    size_t count = 0;
    size_t hunted = 0;
    for (MwCell cell = start;;) {
        for (; cell != MW_NO_CELL; cell = mw_carve_onward(maze, cell, random))
            count = widen(maze, cell, frontier, count, listed);
        while (hunted < count && maze->open[frontier[hunted]])
            hunted++;
        if (hunted == count)
            return;
        cell = frontier[hunted];
        attach(maze, cell, start, random);
    }
}

// Growing tree: carve on from the newest cell three times in four, and otherwise from any.
static void grow_mixed(MwMaze *maze, MwCell start, MwCell *active, bool *finished, MwRandom *random)
{
    size_t count = 0;
    active[count++] = start;
    while (count) {
        MwCell cell = active[mw_pick(random, 4) ? count - 1 : mw_pick(random, count)];
        MwCell next = finished[cell] ? MW_NO_CELL : mw_carve_onward(maze, cell, random);
        if (next != MW_NO_CELL)
            active[count++] = next;
        else
            finished[cell] = true;
        // Finished cells leave only from the end, which keeps the rest in order of age.
        while (count && finished[active[count - 1]])
            count--;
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
