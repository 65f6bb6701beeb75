// Carving mazes. The same layout and recipe give the same maze on every machine.
#ifndef MW_MAZE_GENERATE_H
#define MW_MAZE_GENERATE_H

#include "maze/search.h"

typedef enum MwAlgorithm {
    // On every shape.
    MW_BACKTRACKER,
    MW_WILSON,
    MW_KRUSKAL,
    MW_PRIM,
    MW_HUNT_AND_KILL,
    MW_GROWING_TREE,
    // On squares with no mask.
    MW_ELLER,
    MW_DIVISION,
    MW_SIDEWINDER,
    MW_BINARY_TREE,
    // On polar mazes with no mask: a labyrinth with k gaps in its kth ring wall, inside an open
    // lane.
    MW_RINGS,
    MW_ALGORITHM_COUNT,
} MwAlgorithm;

// "backtracker", "hunt-and-kill" and so on, by MwAlgorithm; ends with NULL.
extern const char *const mw_algorithm_names[];

// Fields left zero take their defaults.
typedef struct MwRecipe {
    MwAlgorithm algorithm;
    uint64_t seed;
    int32_t rooms;     // how many open rooms to make, as far as they fit
    int32_t room_size; // the most cells that a room is across, from 2; by default 4
    double braid;      // the percentage of dead ends to remove
    // If not 0, the maze is steered toward this difficulty between its farthest pair (measure.h).
    // It stops within 2%, or as near as a bounded effort comes.
    int32_t difficulty;
} MwRecipe;

// Whether a recipe is valid and suits a maze.
bool mw_recipe_check(const MwMaze *maze, const MwRecipe *recipe, MwError *error);

// Carves a maze afresh, with no portals or one-way sides. Solid cells stay solid. Before rooms and
// braiding, every algorithm but MW_RINGS leaves exactly one way between any two cells of a patch of
// floor.
bool mw_maze_generate(MwMaze *maze, const MwRecipe *recipe, MwError *error);

// Removes a percentage of the dead ends, as far as they have a wall that can be opened. A kept cell
// gains no passage, and regions that are separate without the kept cells stay so. Nor does a cell
// with a portal, and a one-way side is left as it is.
bool mw_maze_braid(MwMaze *maze, double percent, uint64_t seed, MwCells keep, MwError *error);

#endif
