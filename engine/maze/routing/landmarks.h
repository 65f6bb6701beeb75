// A* with landmarks (Goldberg and Harrelson): two nodes are at least as far apart as the difference
// between their distances from any third. Private to the library.
#ifndef MW_MAZE_LANDMARKS_H
#define MW_MAZE_LANDMARKS_H

#include "maze/routing/router_graph.h"

typedef struct MwLandmarks MwLandmarks;

// Keeps the graph, which must last as long as the pool.
MwLandmarks *mw_landmarks_build(const MwGraph *graph, MwPool *pool, MwError *error);

// Looks for a way that is cheaper than `best`, and returns whether there is one. Each end names a
// node at most once. `target` is the goal's name.
bool mw_landmarks_search(MwLandmarks *landmarks, MwEnd start, MwEnd goal, int32_t target,
                         MwCrossing *best);

// The node before another on the way that the last search found; negative at its start.
int32_t mw_landmarks_previous(const MwLandmarks *landmarks, int32_t node);

#endif
