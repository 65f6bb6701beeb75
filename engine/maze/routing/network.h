// Shortest paths on a weighted graph, for the router. Private to the library.
//
// Three layers each take what they are best at and hand the rest on: forest.h the dead ends,
// hierarchy.h the corridors and sparse junctions, and landmarks.h whatever is left.
#ifndef MW_MAZE_NETWORK_H
#define MW_MAZE_NETWORK_H

#include "maze/routing/forest.h"
#include "maze/routing/hierarchy.h"

typedef struct MwNetwork {
    MwForest forest;
    MwHierarchy *loops;
    MwAccess *roots; // working room for both ends of a query
} MwNetwork;

// `most_ways` is the most accesses that an end will have. What queries need is kept in `pool`.
bool mw_network_build(MwNetwork *network, const MwGraph *graph, int32_t most_ways, MwPool *pool,
                      MwPool *scratch, MwError *error);

// Writes the names along a shortest path between two ends and returns how many, or 0 if there is
// none. `target` is the goal's name.
size_t mw_network_find(MwNetwork *network, MwEnd start, MwEnd goal, int32_t target, int32_t *path);

#endif
