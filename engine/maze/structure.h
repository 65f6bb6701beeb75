// How a maze hangs together. Here a passage joins its cells whichever way it leads. These take
// linear time, and fail only for want of memory.
#ifndef MW_MAZE_STRUCTURE_H
#define MW_MAZE_STRUCTURE_H

#include "maze/search.h"

// Numbers the connected regions from 1, in order of their lowest cells, and stores each cell's
// number in `labels`. Solid and blocked cells get 0.
bool mw_maze_components(const MwMaze *maze, MwCells blocked, int32_t *labels, int32_t *count,
                        MwError *error);

// Finds the places that a region cannot do without. For each cell, `cuts` says whether losing it
// would split its region, and `bridges` has a bit for each open side that lies on no loop.
bool mw_maze_chokepoints(const MwMaze *maze, bool *cuts, uint8_t *bridges, MwError *error);

// The same, for portals too. Of the two cells of each passage that lies on no loop, one has the
// other as its entry in `across`. The other entries are MW_NO_CELL.
bool mw_maze_bottlenecks(const MwMaze *maze, bool *cuts, MwCell *across, MwError *error);

static inline bool mw_is_bridge(const MwCell *across, MwCell a, MwCell b)
{
    return across[a] == b || across[b] == a;
}

#endif
