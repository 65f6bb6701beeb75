// Distances and shortest paths, with no preparation, so they are always right for the walls as they
// stand. They take passages in their direction, each as one step, and fail only for want of memory.
#ifndef MW_MAZE_SEARCH_H
#define MW_MAZE_SEARCH_H

#include "maze/maze.h"

typedef struct MwCells {
    const MwCell *items;
    size_t count;
} MwCells;

// Fields left zero ask for nothing.
typedef struct MwSearch {
    MwCells sources;
    MwCells goals;       // for mw_maze_path
    MwCells blocked;     // never entered, though a search may start on one
    const double *costs; // of entering each cell, above 0; not for mw_maze_steps
} MwSearch;

// Both store, for each cell, how far it is from the nearest source, or -1 if there is no way.
bool mw_maze_steps(const MwMaze *maze, const MwSearch *search, int32_t *steps, MwError *error);
bool mw_maze_distances(const MwMaze *maze, const MwSearch *search, double *distances,
                       MwError *error);

// The same from each cell to the nearest source, which differs if a passage is one-way. A cost is
// still that of entering a cell, so the source's counts and the cell's own does not.
bool mw_maze_steps_to(const MwMaze *maze, const MwSearch *search, int32_t *steps, MwError *error);
bool mw_maze_distances_to(const MwMaze *maze, const MwSearch *search, double *distances,
                          MwError *error);

// Stores a shortest path from any source to any goal, with both its ends, in `path`, which has room
// for every cell of the maze. `count` becomes its number of cells, or 0 if there is no way.
bool mw_maze_path(const MwMaze *maze, const MwSearch *search, MwCell *path, size_t *count,
                  MwError *error);

#endif
