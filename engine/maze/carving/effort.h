// What a maze cost to generate, for a caller that makes many and must stop at the same one on every
// machine. It is not installed with the library.
#ifndef MW_MAZE_EFFORT_H
#define MW_MAZE_EFFORT_H

#include "maze/generate.h"

// Like mw_maze_generate. `effort` is roughly how many cells were looked at.
bool mw_maze_generate_counted(MwMaze *maze, const MwRecipe *recipe, int64_t *effort,
                              MwError *error);

#endif
