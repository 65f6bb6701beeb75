// How hard a maze is. These fail only for want of memory.
#ifndef MW_MAZE_MEASURE_H
#define MW_MAZE_MEASURE_H

#include "maze/maze.h"

typedef struct MwSpan {
    MwCell from, to; // MW_NO_CELL if the maze has no floor
    int32_t steps;
    int32_t searches; // how many it took, each of the whole region
    bool exact;       // whether no pair is farther apart
} MwSpan;

// The two cells of the largest region that are farthest apart. The answer is exact on a maze with
// no loops and on any of up to 4,000 cells. On a larger one with loops, proving that can take
// quadratic time; if it would, this gives the farthest pair found. `from` is the lower cell unless
// a passage is one-way; then the steps are from it to the other, and the maze counts as looped.
bool mw_maze_farthest_pair(const MwMaze *maze, MwSpan *span, MwError *error);

// A false path is a branch off the solution, with all the cells that are nearest to the solution
// by way of it. Its depth is the steps to the farthest of them.
typedef struct MwMeasures {
    int32_t solution;  // its length in steps; -1, and the rest 0, if there is none
    int32_t decisions; // cells on it, before the goal, with more than one way on
    int32_t false_paths;
    int32_t deepest;
    double mean_depth;
    // A point for every ten steps of the solution, and for each false path a point for each
    // doubling of its depth: none for a niche, 3 for one that is 8 to 15 steps deep.
    int32_t difficulty;
} MwMeasures;

bool mw_maze_measure(const MwMaze *maze, MwCell from, MwCell to, MwMeasures *measures,
                     MwError *error);

#endif
