// Stripping dead ends until none is left splits a graph into its loops and a forest of trees that
// hang from them. A path within a tree needs no search. Private to the library.
#ifndef MW_MAZE_FOREST_H
#define MW_MAZE_FOREST_H

#include "maze/routing/router_graph.h"

// Each tree is cut into chains that follow the heavier branch, so that any path in it
// is a few runs of `names`.
typedef struct MwBranch {
    int64_t distance; // to the root
    int32_t depth;    // the same in edges
    int32_t place;    // in `names`
    int32_t top;      // the depth of the chain's first node
    int32_t above;    // that node's parent
    int32_t root;     // as a node of the loops
} MwBranch;

typedef struct MwForest {
    MwBranch *branches; // by node
    int32_t *names;
} MwForest;

// Splits a graph. The forest is kept in `pool`, and the loops in `scratch`.
bool mw_forest_build(MwForest *forest, MwGraph *loops, const MwGraph *graph, MwPool *pool,
                     MwPool *scratch, MwError *error);

// The node where the ways up from two nodes of one tree meet.
const MwBranch *mw_forest_meeting(const MwForest *forest, int32_t a, int32_t b);

// Both write the names of a node and those above it, as far as the one at `depth` + 1, and return
// the end of what they wrote. One goes upward and the other downward.
int32_t *mw_forest_climb(const MwForest *forest, int32_t node, int32_t depth, int32_t *path);
int32_t *mw_forest_descend(const MwForest *forest, int32_t depth, int32_t node, int32_t *path);

#endif
